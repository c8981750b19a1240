// What a player must know beside the one thing to do next.
import { h } from "../../../web/static/js/dom.js";
import { announced } from "../../../web/static/js/notices.js";
import { button } from "../../../web/static/js/parts.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { OUT } from "./news.js";
import { dialogButton } from "./prompt.js";
import { nameOf } from "./words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Player } from "./types.js" */

export function notices() {
  const { game, view } = table;
  const mine = view.you.flatMap((seat) => game.players[seat] ?? []);
  const back = button(say("I am back"), () => table.send("here"), "small");
  const onlyBots =
    view.owner &&
    view.settings.comeback !== "next-round" &&
    game.players.every((player) => player.bot || player.out);
  const skip = onlyBots && button(say("End this era now"), () => table.endEra(), "small");
  const invite = dialogButton("company", say("Invite"), "small");
  const held = view.inviting && (view.timer || view.minutes);
  return [
    trouble(),
    !view.you.length && banner("watching", "", say("You are watching.")),
    !view.finished && [
      held && banner("inviting", "", say("The clocks wait until every seat is taken."), invite),
      view.ending && banner("ending", "", say("This era ends after this turn.")),
      mine.some((player) => player.covered) &&
        banner("covered", "warning", say("A bot is covering for you."), back),
      openRequest(),
      mine.map((one) => one.out && banner(`out-${one.seat}`, "warning", whyOut(one), skip)),
    ],
  ];
}

/** What must not be hidden behind a dialog. */
export function urgentNotices() {
  const message = announced();
  return [
    message && banner("message", "warning", say("Your teacher: {message}", { message })),
    table.view.paused && banner("paused", "warning", say("Paused. The timers have stopped.")),
    trouble(),
  ];
}

/** A request to build, or else the answer to the last one, for a dialog that hides the news. */
export function requests() {
  const [verdict] = table.log.lines
    .filter(({ event }) => event.type === "permission" && table.isNews(event))
    .slice(-1);
  const tone = verdict?.event.granted ? "" : "warning";
  return openRequest() ?? (verdict && banner("request", tone, verdict.text));
}

function openRequest() {
  const { board, view } = table;
  if (!view.request) return null;
  const blanks = { who: nameOf(view.request.to), place: board[view.request.square].name };
  return banner("request", "", say("Waiting for {who} to let you build on {place}.", blanks));
}

function trouble() {
  const { ui, view } = table;
  return [
    ui.offline &&
      banner("offline", "error", say("The connection is lost. Trying again; your seat is safe.")),
    view.fault && banner("fault", "error", view.fault),
  ];
}

/** @type {(key: string, tone: string, ...content: Child[]) => HTMLElement} */
export function banner(key, tone, ...content) {
  return h("div", { key, class: `banner ${tone}`, role: "status" }, content);
}

/** @param {Player} player */
function whyOut(player) {
  const whose = table.shared ? `${player.name}: ` : "";
  return `${whose}${OUT[player.out ?? ""]} ${whenBack(player)}`;
}

/** @param {Player} player */
function whenBack({ out }) {
  const { eras, game, view } = table;
  const { comeback } = view.settings;
  if (comeback === "next-round" && out !== "waiting") {
    return out === "dead"
      ? say("You play on as your own heir when this round ends (a house rule).")
      : say("You come back on Go when this round ends (a house rule).");
  }
  const coming = eras[view.eras[view.eras.indexOf(game.era) + 1]];
  if (!coming || (comeback === "never" && out !== "waiting"))
    return say("You sit out the rest of the game.");
  const left = view.era_ends ? 0 : (table.settled.era_rounds ?? 0) - game.round;
  if (left <= 0) return say("You come in when {title} opens.", coming);
  return sayCount(
    "You come in when {title} opens, after this round and {count} more round.",
    "You come in when {title} opens, after this round and {count} more rounds.",
    left,
    coming,
  );
}
