// The standings, and a chart of net worth across the eras.
import { token } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { linkButton, named } from "../../../web/static/js/parts.js";
import { list, say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { debriefLink } from "./next.js";

/** @import { GameEvent, Player, Sheet } from "./types.js" */

const NARROW_PX = 704;

/** @returns {Sheet} */
export function standingsSheet() {
  const { finished, parent } = table.settled;
  const ranked = table.game.players.filter(dealtIn).sort((a, b) => b.net_worth - a.net_worth);
  const richest = ranked.filter((player) => player.net_worth === ranked[0].net_worth);
  const history = (table.ui.standings ?? []).filter(({ moment }) => moment !== "start");
  const closes = history.filter(({ moment }) => moment === "close");
  const verdict = sayCount(
    "{who} ended richest, at {sum}. Was it skill, luck or the rules?",
    "{who} tied for richest, at {sum} each. Was it skill, luck or the rules?",
    richest.length,
    { who: list(richest.map(({ name }) => name)), sum: table.money(ranked[0].net_worth) },
  );
  return {
    title: finished ? say("Final standings") : say("Net worth so far"),
    style: "broad",
    body: [
      finished && h("p", { class: "verdict" }, verdict),
      history.slice(-1).map(chart),
      ranking(ranked, finished ? closes.slice(0, -1) : closes),
    ],
    buttons: [
      finished && !parent && linkButton(say("New game"), "/economy"),
      closes.length > 0 && debriefLink(),
    ],
  };
}

/**
 * @param {Player[]} ranked
 * @param {GameEvent[]} earlier the standings at the close of each earlier era
 */
function ranking(ranked, earlier) {
  /** @type {(label: string, style?: string) => HTMLElement} */
  const heading = (label, style) => h("th", { scope: "col", class: style }, label);
  const headings = [
    heading(sayAs("ranking", "Place")),
    heading(say("Player")),
    earlier.map((close) => heading(table.eraOf(close).label, "number earlier")),
    heading(table.settled.finished ? say("At the end") : say("Now"), "number"),
  ];
  /** @param {Player} [then] */
  const past = (then) =>
    h("td", { class: "number earlier" }, then && dealtIn(then) ? table.money(then.net_worth) : "–");
  const rows = ranked.map(({ seat, name, net_worth: worth }) =>
    h(
      "tr",
      { key: seat },
      h("td", {}, 1 + ranked.findIndex((player) => player.net_worth === worth)),
      h("th", { scope: "row" }, token(seat), " ", named(name)),
      earlier.map(({ players }) => past(players[seat])),
      h("td", { class: "number" }, h("strong", {}, table.money(worth))),
    ),
  );
  return h(
    "table",
    { class: "ranking" },
    h("caption", { class: "visually-hidden" }, say("Net worth at the end of each era")),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {GameEvent} latest the last standings that it shows */
function chart({ seq }) {
  const src = `/api/tables/${table.id}/standings.svg?before=${seq + 1}&narrow=${innerWidth < NARROW_PX}`;
  const alt = say("Net worth across the eras. The table below has the figures.");
  return h("img", { class: "chart", src, alt });
}

/** @param {Player} standing a latecomer's counts for nothing until they come in */
function dealtIn({ out }) {
  return out !== "waiting";
}
