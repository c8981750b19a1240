// Economic Systems on the projector: the lobby, then the board with the step that the class is at.
import { token } from "../../../web/static/art/art.js";
import { h, render } from "../../../web/static/js/dom.js";
import { clock, say } from "../../../web/static/js/words.js";
import { board } from "../../table/static/board.js";
import { deedCard, squareCard } from "../../table/static/cards.js";
import { eraBar } from "../../table/static/centre.js";
import { table } from "../../table/static/current.js";
import { lastRoll } from "../../table/static/dice.js";
import { troubleOf } from "../../table/static/side.js";
import { mountTable } from "../../table/static/table.js";
import { ownership, roleOf } from "../../table/static/words.js";
import { closedStep, lobbyStep, openingStep, titleStep } from "./era-steps.js";
import { keysLegend } from "./keys.js";
import { lesson, pausedStep, screen } from "./lesson.js";
import { withNews } from "./news.js";
import { inFront, stepForm, wholeScreen } from "./steps.js";
import { turnStep } from "./turn-steps.js";

/** @import { Player } from "../../table/static/types.js" */
/** @import { Step } from "./steps.js" */

let mounted = false;

addEventListener("step", () => {
  const [theirs] = lesson.tables;
  if (mounted) return table?.draw();
  if (!theirs?.era) return render(screen, wholeScreen(inFront(lobbyStep())));
  mounted = true;
  mountTable(screen, theirs.id, null, layout);
});

function layout() {
  const step = inFront(stepAt());
  if (step.wide) return wholeScreen(step);
  const { ending, seconds_left: left } = lesson;
  const time = ending ? say("Last turn") : left !== null && clock(left);
  const middle = h(
    "div",
    { class: "centre" },
    eraBar(time && h("strong", { class: "time", role: "timer" }, time), lastRoll()),
    (step.brief || !(step.fields || step.rows)) &&
      h("div", { key: "seen", class: "seen" }, squareInPlay(step), step.news),
    stepForm(step),
  );
  const tiles = table.game.players.map(teamTile);
  const teams = h("ul", { class: "plain", "aria-label": say("Players") }, tiles);
  return [
    h("div", { key: "arena", class: "arena" }, middle, board()),
    h("div", { key: "teams", class: "teams" }, teams, keysLegend()),
  ];
}

/** @returns {Step} */
function stepAt() {
  const { settled, ui, view } = table;
  if (view.paused) return pausedStep();
  if (ui.dialog === "era") return titleStep();
  if (ui.dialog === "changes") return openingStep();
  if (settled !== view) return { key: "moving" };
  return withNews(view.at_gate || view.finished ? closedStep() : turnStep());
}

/**
 * The square that is asked about, or else the one on which the last mover stands.
 * @param {Step} step
 */
function squareInPlay({ brief, news }) {
  const { board: squares, dice, game, question } = table;
  const asked = !news && squares[question?.square];
  if (asked && asked.price) return deedCard(asked, true);
  const square = squares[game.players[(brief || news ? dice?.seat : null) ?? game.turn]?.at];
  return square && squareCard(square, square.price > 0 && h("p", {}, ownership(square)));
}

/** @type {(player: Player) => HTMLElement} */
function teamTile(player) {
  const { seat, name, cash } = player;
  return h(
    "li",
    { key: seat, "data-seat": seat, "aria-current": seat === table.game.turn },
    token(seat),
    h("bdi", {}, name),
    h("strong", { "data-account": seat }, table.money(cash)),
    h("span", { class: "role" }, troubleOf(player) || roleOf(player)),
  );
}
