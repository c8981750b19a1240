// A change of era: its title card, then who gained and lost what.
import { emblem, icon, token } from "../../../web/static/art/art.js";
import { bulletList, hint, spokenOnly } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { newTabLink } from "../../../web/static/js/parts.js";
import { fill, say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { deedName } from "./cards.js";
import { table } from "./current.js";
import { debriefLink } from "./next.js";
import { dialogButton, onward } from "./prompt.js";
import { classes, dotted, nameOf, playersWithGoal, roleIn, roleOf, signed } from "./words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { GameEvent, Player, Sheet, Square } from "./types.js" */

/** @returns {Sheet} */
export function eraSheet() {
  const { era, eras, game, ui, view } = table;
  const timeline = view.eras.map((key) =>
    h(
      "li",
      { "aria-current": key === era.key && "step" },
      emblem(eras[key]),
      spokenOnly(eras[key].title),
    ),
  );
  const lead = [spokenOnly(`${era.title}. `), bulletList(era.lead), ownRole()];
  const more = [...era.different, ...(view.settings.work ? era.work.rules : [])];
  const summary = h("summary", {}, say("All that is different in this era"));
  const openingSeen = game.round > 0 && !ui.upcoming.includes("changes");
  return {
    title: era.title,
    style: "title-card",
    banner: [
      emblem(era),
      h("p", { class: "aim" }, era.aim),
      h(
        "ol",
        { class: "timeline row plain", "aria-label": say("The eras of this game") },
        timeline,
      ),
    ],
    body: [
      h("div", { class: "stack tight leading", "data-read-aloud": true }, lead),
      h("h3", { class: "eyebrow" }, say("Aims (ours, not the printed game's)")),
      h("ul", { class: "goals plain", "data-read-aloud": true }, Object.keys(era.goals).map(goal)),
      h("details", { key: era.key }, summary, bulletList(more)),
    ],
    buttons: [
      newTabLink(say("Full rules (new tab)"), `/tables/${table.id}/rules#${era.key}`),
      openingSeen && dialogButton("changes", say("The opening")),
      onward(),
    ],
  };
}

/** What the era makes of the one player at this screen. */
function ownRole() {
  const { era, solo: player } = table;
  const role = player && roleIn(player);
  if (!player || !(role || (player.banker && era.office.powerful))) return null;
  const both = player.banker ? say("You are {one}, and the {office}.") : say("You are {one}.");
  const blanks = { one: role?.one, office: era.banker_title };
  const words = fill(role ? both : say("You are the {office}."), blanks);
  return h("p", { class: "banner aligned" }, token(player.seat), h("strong", {}, words));
}

/**
 * What a role is trying to do, with the players who have it.
 * @param {string} who the role, "banker" or "all"
 */
function goal(who) {
  const { era, solo } = table;
  const holders = playersWithGoal(era.goals[who]);
  const name = who === "banker" ? era.banker_title : roleOf({ class: who });
  return h(
    "li",
    { class: classes("aligned", solo && holders.includes(solo) && "mine") },
    h("span", {}, who === "all" ? icon("people") : holders.map(({ seat }) => token(seat))),
    h("span", {}, name && h("strong", {}, `${name}: `), era.goals[who]),
  );
}

/** The first era's opening has nothing before it to compare with. */
export function openingHeading() {
  const first = table.view.eras[0] === table.era.key;
  return { first, title: first ? say("How everyone starts") : say("Who gained and who lost") };
}

/** @returns {Sheet} */
export function changesSheet() {
  const { era, opening } = table;
  const { first, title } = openingHeading();
  const buttons = [!first && debriefLink(), onward(sayAs("verb", "Play"))];
  if (!opening) return { title, body: h("p", {}, say("One moment…")), buttons };
  const { before, after, deeds } = opening;
  const most = Math.max(1, ...[...before.players, ...after.players].map((one) => one.net_worth));
  const rows = after.players.map((now) =>
    change(before.players[now.seat] ?? now, now, deeds, most),
  );
  const note = first
    ? say("Bars show net worth.")
    : say("Net worth as {title} opens. The thin bar is what it was.", era);
  return {
    title,
    style: "broad",
    body: [hint(note), h("ul", { class: "changes plain" }, rows)],
    buttons,
  };
}

/**
 * @param {Player} was the player's standing before the opening
 * @param {Record<string, any> & Player} now and after it
 * @param {GameEvent[]} deeds that the opening moved
 * @param {number} most the greatest net worth, which fills a bar
 */
function change(was, now, deeds, most) {
  const { seat } = now;
  const compared = !openingHeading().first;
  const mine = table.view.you.includes(seat);
  const gain = now.net_worth - was.net_worth;
  const cash = table.sums({ was: was.cash, now: now.cash });
  const facts = dotted(
    now.cash === was.cash ? say("Cash {now}", cash) : say("Cash {was} → {now}", cash),
    sayCount("{count} deed", "{count} deeds", now.deeds),
    was.out && (now.out ? say("still out") : say("back in the game")),
  );
  /** @type {(style: string, standing: Player) => HTMLElement} */
  const bar = (style, { net_worth: worth }) =>
    h("div", { class: style, style: `width: ${(100 * worth) / most}%` });
  const bars = [compared && bar("bar was", was), bar("bar", now)];
  const difference = gain
    ? h("p", { class: gain > 0 ? "gain" : "loss" }, signed(gain))
    : hint(say("no change"));
  return h(
    "li",
    { "data-seat": seat, class: mine && "mine" },
    token(seat),
    h("div", {}, h("strong", {}, nameOf(seat)), hint(roleOf(now))),
    h("div", { class: "detail hint" }, bars, h("div", {}, facts), mine && deedsMoved(deeds, seat)),
    h("div", { class: "number" }, table.money(now.net_worth), compared && difference),
  );
}

/**
 * A deed that was taken and dealt straight back has not moved.
 * @param {GameEvent[]} deeds
 * @param {number} seat
 */
function deedsMoved(deeds, seat) {
  const got = deeds.filter(({ to }) => to === seat).map(({ square }) => table.board[square]);
  const gave = deeds.filter(({ from }) => from === seat).map(({ square }) => table.board[square]);
  /** @type {(verb: string, squares: Square[], unless: Square[]) => Child} */
  function line(verb, squares, unless) {
    const moved = squares.filter((square) => !unless.includes(square));
    return moved.length > 0 && h("div", { class: "moved row" }, `${verb} `, moved.map(deedName));
  }
  return [line(sayAs("deeds", "Gained"), got, gave), line(sayAs("deeds", "Lost"), gave, got)];
}
