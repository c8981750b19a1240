// Beside the board: your aim, the players, the tools, and the log, which is folded away.
import { icon, theme, token } from "../../../web/static/art/art.js";
import { badge, spokenOnly } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named } from "../../../web/static/js/parts.js";
import { say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { newsOnShow } from "./centre.js";
import { table } from "./current.js";
import { conduct, seatToChoose } from "./day.js";
import { rollsForAllSwitch } from "./dice.js";
import { classes, goalOf, nameOf, roleOf, signed } from "./words.js";

/** @import { Line, Player } from "./types.js" */

/** @type {Record<string, string>} */
const OUT = { dead: say("Dead"), bankrupt: say("Bankrupt"), waiting: say("Joins next era") };
const CONDUCT = { worked: say("worked"), plot: say("own plot"), free_rider: say("free rider") };

export function side() {
  const tiles = table.game.players.map(playerTile);
  const players = h("ul", { class: "players plain", "aria-label": say("Players") }, tiles);
  return h("div", { class: "side" }, aim(), players, tools(), rollsForAllSwitch(), log());
}

function aim() {
  const { game, shared } = table;
  const seat = seatToChoose() ?? table.me;
  const goal = seat !== undefined && game.players[seat] && goalOf(game.players[seat]);
  if (!goal) return null;
  const title = shared ? say("Aim for {who}", { who: nameOf(seat) }) : say("Your aim");
  return h("section", { key: "aim", class: "goal" }, h("h2", {}, title), h("p", {}, goal));
}

/** @param {Player} player */
function playerTile(player) {
  const { seat, name, cash } = player;
  const active = seat === table.game.turn && !table.settled.finished && !table.settled.at_gate;
  const trouble = troubleOf(player);
  const role = trouble ? h("strong", { class: "loss" }, trouble) : roleOf(player);
  const bot = (player.bot || player.covered) && [icon("bot"), spokenOnly(say("a bot"))];
  const yours = table.solo?.seat === seat && name !== sayAs("default name", "You");
  return h(
    "li",
    { class: classes("player", player.out && "out"), "data-seat": seat, "aria-current": active },
    token(seat),
    h("span", { class: "who aligned" }, named(name), bot, yours && badge(say("you"))),
    h("span", { class: "cash number", "data-account": seat }, table.money(cash)),
    h("span", { class: "hint role" }, role),
    h("span", { class: "hint number" }, lastDay(seat)),
  );
}

/**
 * What a player who had to pay did on the last working day.
 * @param {number} seat
 */
function lastDay(seat) {
  const { settled } = table;
  const last = (settled.working_day ?? settled.meeting)?.last;
  const earnings = last?.players.find((row) => row.seat === seat);
  return last?.payers.includes(seat) && earnings && CONDUCT[conduct(last, earnings)];
}

/** @param {Player} player */
export function troubleOf({ open, out, jail, skips }) {
  if (out) return OUT[out];
  if (open) return say("Open seat");
  if (jail) return say("In jail");
  return skips ? sayCount("Loses {count} turn", "Loses {count} turns", skips) : "";
}

function tools() {
  const { me, view } = table;
  /** @type {(picture: string, label: string, onclick: () => void) => HTMLElement} */
  const tool = (picture, label, onclick) =>
    h("button", { key: picture, onclick }, icon(picture), label);
  const trade = async (/** @type {number} */ seat) => (await import("./trade.js")).startTrade(seat);
  return h(
    "nav",
    { class: "tools", "aria-label": say("Table") },
    tool("deed", say("Deeds"), () => table.show({ dialog: "deeds", seat: me ?? 0 })),
    me !== undefined && tool("trade", sayAs("button", "Trade"), () => trade(me)),
    tool("book", say("This era"), () => table.show({ dialog: "era" })),
    tool("chart", say("Wealth"), () => table.show({ dialog: "standings" })),
    view.code && tool("people", say("Seats"), () => table.show({ dialog: "company" })),
  );
}

function log() {
  const { lines, hasEarlier } = table.log;
  const { more } = newsOnShow();
  return h(
    "details",
    { key: "log", class: "log" },
    h("summary", {}, say("What happened"), more > 0 && badge(say("{more} unread", { more }))),
    h(
      "div",
      { tabindex: 0, role: "group", "aria-label": say("What happened, latest first") },
      h("ol", { class: "plain" }, lines.map(logLine).reverse()),
      hasEarlier && button(say("Show earlier"), () => table.log.showEarlier(), "small"),
    ),
  );
}

/**
 * What a line did to the reader's own cash stands in its margin.
 * @param {Line} line
 */
function logLine({ seq, event, seat, text, cash }) {
  const change = table.solo && cash[table.solo.seat];
  const colours = event.type.startsWith("era_") ? theme(table.eraOf(event)) : {};
  const data = {
    "data-type": event.type,
    "data-seat": seat,
    "data-change": change ? signed(change) : null,
  };
  return h("li", { key: seq, ...data, ...colours }, text);
}
