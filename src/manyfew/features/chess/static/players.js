// The bar for each player: name, army, the pieces taken and the time left.

import { badge } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { clock as minutesAndSeconds, say, sayAs, sayWith } from "../../../web/static/js/words.js";
import { mover, picture, PIECES, placement, seatOf, SIDES } from "./pieces.js";

const HURRY_SECONDS = 20;

/**
 * @param {import("./types.js").Game} game
 * @param {number} seat
 * @param {import("./tree.js").Tree} tree
 */
export function player(game, seat, tree) {
  const { name, open } = game.seats[seat];
  const army = Object.values(placement(tree.at.ply.fen)).filter((piece) => seatOf(piece) === seat);
  const captures = tree.path().flatMap(({ ply }) => ply.captures?.replace("P", "M") ?? []);
  const toMove = game.phase === "playing" && mover(game.position.fen) === seat;
  const away = game.away.includes(seat) && !game.mine.includes(seat);
  const who = named(open ? say("Empty seat") : name);
  const you = game.mine.length === 1 && game.mine[0] === seat;
  return h(
    "div",
    { class: `player-bar${toMove ? " to-move" : ""}`, "data-side": seat },
    picture(seat ? "k" : "M"),
    h("strong", { class: "who" }, you ? sayWith("{name} (you)", { name: who }) : who),
    h(
      "div",
      { class: "army" },
      h("span", null, say("{side}: {count}", { side: SIDES[seat], count: army.length })),
      away && badge(sayAs("player", "Away"), "warning"),
      taken(captures.filter((piece) => seatOf(piece) !== seat)),
    ),
    game.clock && h("span", { class: "time", role: "timer", "data-keep": true }),
  );
}

/**
 * @param {import("./types.js").Game} game
 * @param {number} heard when that view came, by `performance.now`
 */
export function showTimes({ clock, now }, heard) {
  clock?.left.forEach((seconds, seat) => {
    const face = document.querySelector(`.player-bar[data-side="${seat}"] .time`);
    const spent = now - clock.since + (performance.now() - heard) / 1000;
    const left = Math.max(0, clock.running === seat ? seconds - spent : seconds);
    const tenths = left < 10 ? `.${Math.floor((left % 1) * 10)}` : "";
    const text = minutesAndSeconds(Math.floor(left)) + tenths;
    if (face && face.textContent !== text) face.textContent = text;
    face?.classList.toggle("hurry", left < HURRY_SECONDS);
  });
}

/** @param {string[]} pieces */
function taken(pieces) {
  const kinds = [...new Set(pieces)];
  const count = (/** @type {string} */ kind) => pieces.filter((piece) => piece === kind).length;
  const names = kinds.map((kind) => `${count(kind)} × ${PIECES[kind].name}`).join(", ");
  const label = names ? say("Taken: {pieces}.", { pieces: names }) : say("Nothing taken yet.");
  const pile = kinds.map((kind) => [
    picture(kind),
    count(kind) > 1 && h("span", null, count(kind)),
  ]);
  return h("div", { class: "taken", role: "img", "aria-label": label, title: label }, pile);
}
