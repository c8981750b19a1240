// Tells the class what has happened, a screenful at a time, before anything more is asked.
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { drawnCard } from "../../table/static/cards.js";
import { table } from "../../table/static/current.js";
import { DAY_PAY } from "../../table/static/day.js";

/** @import { Line } from "../../table/static/types.js" */
/** @import { Step } from "./steps.js" */

const WORDS_A_PAGE = 20;
/** The events that the dice, the board or a step show well enough. */
const SHOWN_ELSEWHERE =
  /^(dice|move|auction|buildings|offer|meeting_.*|era_.*|finished|offer_closed)$/;

/** The last event that the class has read about. @type {number | undefined} */
let read;

/**
 * The step with the unread news above it, or a page of that news first if there is no room.
 * @type {(step: Step) => Step}
 */
export function withNews(step) {
  const { lines } = table.log;
  const last = (read ??= lines.slice(-1)[0]?.seq ?? 0);
  const unread = lines.filter(({ seq, event }) => {
    const shown = SHOWN_ELSEWHERE.test(event.type) || DAY_PAY.includes(event.reason);
    return seq > last && event.round && !shown;
  });
  if (!unread.length || step.key === "deeds") return step;
  const page = unread.filter((_, at) => !at || words(unread.slice(0, at + 1)) <= WORDS_A_PAGE);
  const end = page[page.length - 1].seq;
  const told = page.map(({ event, text }) =>
    event.words?.length ? drawnCard(event) : h("p", {}, text),
  );
  const news = h("div", { key: "news", class: "told" }, told);
  const markRead = () => (read = end);
  if (step.brief && words(unread) <= WORDS_A_PAGE) return { ...step, news, pressed: markRead };
  const onward = button(say("Continue"), () => {
    markRead();
    table.draw();
  });
  return { key: `news ${page[0].seq}`, news, buttons: onward };
}

/** @param {Line[]} lines */
function words(lines) {
  return lines.flatMap(({ text }) => text.split(" ")).length;
}
