// The steps round the eras: the teams, the votes, an era's title card, its opening and its close.
import { emblem, token } from "../../../web/static/art/art.js";
import { bulletList } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button, linkButton } from "../../../web/static/js/parts.js";
import { say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { erasToCome } from "../../lesson/static/eras.js";
import { table } from "../../table/static/current.js";
import { openingHeading } from "../../table/static/eras.js";
import { goalOf, playersWithGoal, roleOf } from "../../table/static/words.js";
import { facts, lesson, moreButton, send, ticketLink } from "./lesson.js";
import { backButton, goBack, numbers, stepButton, upTo } from "./steps.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Player } from "../../table/static/types.js" */
/** @import { Step } from "./steps.js" */

const TEAMS = [4, 5, 6];
const SYSTEMS_A_PAGE = 3;
const HANDS = upTo(60);
const SCORES = [1, 2, 3, 4, 5];

/** The votes and ratings that this page has taken. @type {Set<string>} */
const polled = new Set();

/** @returns {Step} */
export function lobbyStep() {
  const { students } = lesson;
  /** @param {number} count */
  const form = (count) =>
    button(sayCount("{count} team", "{count} teams", count), () =>
      send("/teams", { count }).then(goBack),
    );
  const counting = () => ({
    key: "teams",
    title: say("How many teams?"),
    note: say("Teams decide aloud, and the teacher enters what they choose."),
    buttons: [TEAMS.map(form), moreButton()],
  });
  if (!students.length) return counting();
  const start = button(sayAs("lesson", "Start"), () => send("/start"));
  return {
    key: `lobby ${polled.size}`,
    title: say("Sit with your team"),
    fields: grid(students.map(({ name }, seat) => [token(seat), name])),
    buttons: [
      pollThen("before", say("Vote"), voteStep, start),
      stepButton(say("Change the teams"), counting),
      moreButton(),
    ],
  };
}

/** @param {Child[][]} rows the cells of each */
function grid(rows) {
  const cell = (/** @type {Child} */ content) => h("td", {}, content);
  const lines = rows.map((cells) => h("tr", {}, cells.map(cell)));
  return h("table", { class: "figures" }, lines);
}

/**
 * A poll's button, before the others until the poll has been taken.
 * @type {(poll: string, label: string, step: (poll: string) => Step, others: Child) => Child}
 */
function pollThen(poll, label, step, others) {
  const take = stepButton(label, () => step(poll));
  return polled.has(poll) ? [others, take] : [take, others];
}

/** @type {(poll: string, path: string, body: object) => Promise<void>} */
async function sendPoll(poll, path, body) {
  await send(path, body);
  polled.add(poll);
  goBack();
}

/**
 * The systems, a few to a page, and then the count.
 * @type {(when: string, from?: number) => Step}
 */
function voteStep(when, from = 0) {
  const eras = lesson.eras.flatMap((key) => (lesson.skipped.includes(key) ? [] : facts.eras[key]));
  const title = say("Which system would you choose, if you did not know your role in it?");
  const step = { key: `vote ${from}`, wide: true, title };
  const page = eras.slice(from, from + SYSTEMS_A_PAGE);
  if (page.length) {
    const more = stepButton(say("Continue"), () => voteStep(when, from + SYSTEMS_A_PAGE));
    const rows = page.map((era) => [emblem(era), h("strong", {}, era.title), era.description]);
    return { ...step, fields: grid(rows), buttons: [more, backButton()] };
  }
  const rows = eras.map((era) => ({
    name: era.key,
    label: [emblem(era), era.title],
    options: HANDS,
  }));
  return {
    ...step,
    note: say("Hands up, for one only."),
    rows,
    buttons: backButton(),
    submit: (form) => sendPoll(when, "/teams/votes", { when, totals: numbers(form) }),
  };
}

/** @type {(era: string) => Step} */
function ratingStep(era) {
  const rows = lesson.students.map(({ id, name }, seat) => ({
    name: id,
    label: [token(seat), name],
    options: SCORES,
    chosen: 3,
  }));
  return {
    key: "rating",
    wide: true,
    title: say("How fair was {title}?", facts.eras[era]),
    note: say("All teams at once: one finger for very unfair, up to five for very fair."),
    rows,
    buttons: backButton(),
    submit: (form) => sendPoll(era, "/teams/ratings", { era, scores: numbers(form) }),
  };
}

/** @returns {Step} */
export function titleStep() {
  const { era, game } = table;
  const goals = [...new Set(game.players.map(goalOf))].filter(Boolean);
  /** @param {string} goal */
  const holders = (goal) => playersWithGoal(goal).map(({ seat }) => token(seat));
  const aims = () => ({
    key: "aims",
    wide: true,
    title: say("Aims (ours, not the printed game's)"),
    fields: grid(goals.map((goal) => [holders(goal), goal])),
    buttons: button(say("Continue"), table.closeDialog),
  });
  return {
    key: `title ${era.key}`,
    wide: true,
    title: [emblem(era), era.title],
    fields: bulletList(era.lead),
    buttons: stepButton(say("Continue"), aims),
  };
}

/**
 * Each team's net worth, the richest first.
 * @type {(was?: Player[]) => HTMLElement}
 */
function worths(was) {
  const ranked = [...table.game.players].sort((a, b) => b.net_worth - a.net_worth);
  return grid(
    ranked.map((player) => [
      token(player.seat),
      player.name,
      roleOf(player),
      was && `${table.money(was[player.seat].net_worth)} →`,
      h("strong", {}, table.money(player.net_worth)),
    ]),
  );
}

/** @returns {Step} */
export function openingStep() {
  const { first, title } = openingHeading();
  return {
    key: "opening",
    wide: true,
    title,
    note: say("Net worth"),
    fields: worths(first ? undefined : table.opening?.before.players),
    buttons: button(sayAs("verb", "Play"), table.closeDialog),
  };
}

/** @returns {Step} */
export function closedStep() {
  const { stage, era, next_era: next } = lesson;
  if (stage === "playing") return { key: "closing" };
  const moveOn = () => send("/next", { stage, era });
  /** @param {string[]} eras */
  const skip = (eras) => send("/options", { skip: Object.fromEntries(eras.map((e) => [e, true])) });
  async function finish() {
    if (next && !(await confirmed(say("End the game here?"), say("End the game")))) return;
    await skip(erasToCome(facts, lesson).map(({ key }) => key));
    await moveOn();
  }
  const debrief = linkButton(say("Open the debrief"), `/debrief/${facts.id}`);
  const nextEra = next && [
    button(say("On to {title}", facts.eras[next]), moveOn),
    button(say("Skip it"), () => skip([next])),
  ];
  const ways =
    stage === "finished"
      ? pollThen("after", say("Vote"), voteStep, [debrief, ticketLink()])
      : [nextEra, button(say("End the game"), finish)];
  return {
    key: `closed ${stage} ${next} ${polled.size}`,
    wide: true,
    title: say("{title} is over", table.era),
    note: say("Net worth"),
    fields: worths(),
    buttons: [pollThen(table.era.key, say("How fair?"), ratingStep, ways), moreButton()],
  };
}
