// "Design a system" on the teacher's console and on the projector.
import {
  badge,
  bulletList,
  inRow,
  labelled,
  spreadRow,
  warningBanner,
} from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { button, named } from "../../../web/static/js/parts.js";
import { showForm, submitButton } from "../../lesson/static/parts.js";
import { leaders, proposalCards } from "./proposals.js";

/** @import { ConsoleContext, ProjectorContext } from "../../lesson/static/types.js" */
/** @import { Design, Proposal, Team } from "./types.js" */

const ROUNDS_FIELD = { type: "number", min: 1, max: 1000, value: 6, required: true };
const LONGEST_NOTE = 300;
/** A projector has room for a row of four, or for two rows with fewer rules. */
const PROJECTED = { inRow: 4, rules: 5, fewerRules: 3 };
const PROGRESS = {
  waiting: say("Handed in"),
  approved: say("Approved"),
  returned: say("Sent back"),
};

/** @param {Team} team */
const progressOf = ({ verdict, version }) =>
  verdict ? PROGRESS[verdict] : version ? say("Drafting") : say("Not started");

/** @param {Design} design */
const turnout = ({ voters, students }) =>
  say("Votes so far: {voters} of {students}", { voters, students });

/** @param {Team[]} teams */
function teamList(teams) {
  const items = teams.map((team, index) => {
    const name = h("strong", {}, say("Table {number}", { number: index + 1 }));
    return team.size > 0 && h("li", {}, name, h("span", {}, progressOf(team)));
  });
  return h("ul", { class: "plain design-teams" }, items);
}

/**
 * @param {ConsoleContext} context
 * @param {Design} design
 * @param {boolean} hidden whether the students' devices show a game instead
 */
export function section(context, design, hidden) {
  const { stage, teams } = design;
  const advice = say(
    "Read each proposal as it arrives. The class sees only those that you approve.",
  );
  return h(
    "section",
    { key: "design", class: "card stack design-console", "aria-label": say("Design a system") },
    spreadRow(h("h2", {}, say("Design a system")), inRow(stageControls(context, design))),
    hidden &&
      warningBanner(say("Students see this once the game is paused, between eras or over.")),
    stage === "drafting"
      ? [h("p", { class: "muted" }, advice), teamList(teams)]
      : h("p", { role: "status" }, stage === "voting" ? turnout(design) : outcome(design)),
    proposalCards(context, design, (proposal) => proposalControls(context, design, proposal)),
  );
}

/** @param {Design} design */
function outcome(design) {
  if (!design.voters) return say("Nobody voted. Open the vote again, or choose one yourself.");
  return leaders(design).length > 1
    ? say("It is a tie. Vote again, or choose one yourself.")
    : say("The class has chosen.");
}

/**
 * @param {ConsoleContext} context
 * @param {Design} design
 */
function stageControls({ send }, { stage, teams }) {
  /** @type {(label: string, to: string, more?: object) => HTMLElement} */
  const go = (label, to, more) =>
    h("button", { key: label, onclick: () => send("/design", { stage: to }), ...more }, label);
  const ready = teams.filter((team) => team.approved).length;
  const opening = ready
    ? sayCount("Open the vote on {count} proposal", "Open the vote on {count} proposals", ready)
    : say("Open the vote");
  return [
    stage === "drafting" && go(opening, "voting", { class: "primary", disabled: !ready }),
    stage === "voting" && go(say("Close the vote"), "decided", { class: "primary" }),
    stage === "decided" && go(say("Open the vote again"), "voting"),
    stage !== "drafting" && go(say("Back to drafting (clears the votes)"), "drafting"),
    button(say("Put it away"), () => send("/design", { shown: false })),
  ];
}

/**
 * @param {ConsoleContext} context
 * @param {Design} design
 * @param {Proposal} proposal
 */
function proposalControls({ send }, design, { team, version, words, card }) {
  const { verdict } = design.teams[team];
  const judge = (/** @type {object} */ said) =>
    send("/design/verdicts", { team, version, ...said });
  function sendBack() {
    const box = h("input", { name: "note", maxlength: LONGEST_NOTE });
    const fields = [labelled(say("A note for the table"), box), submitButton(say("Send it back"))];
    showForm(card.title, ({ note }) => judge({ verdict: "returned", note }), fields);
  }
  function play() {
    const box = h("input", { name: "rounds", ...ROUNDS_FIELD });
    const fields = [labelled(say("Rounds"), box), submitButton(say("Add it to the lesson"))];
    showForm(card.title, ({ rounds }) => send("/design/winner", { team, rounds: +rounds }), fields);
  }
  if (design.stage === "decided")
    return button(say("Play this one…"), play, leaders(design).includes(team) ? "primary" : "");
  const typed = h("summary", {}, say("Everything that they typed into the era"));
  const isToRead = verdict !== "approved" && words.length > 0;
  const verdicts = [
    verdict === "approved"
      ? badge(say("Approved"))
      : button(say("Approve"), () => judge({ verdict: "approved" }), "primary"),
    verdict === "returned" ? badge(say("Sent back"), "error") : button(say("Send back…"), sendBack),
  ];
  return [
    isToRead && h("details", { open: true }, typed, bulletList(words.map(named))),
    h("div", { key: `${version} ${verdict}`, class: "row" }, verdicts),
  ];
}

/**
 * The class sees how far each table is, and no proposal until the vote.
 * @param {ProjectorContext} context
 * @param {Design} design
 */
export function projected(context, design) {
  const { stage, teams } = design;
  const frame = { key: "design", class: "design-projected" };
  if (stage === "drafting") return h("section", frame, brief(teams));
  const many = teams.filter((team) => team.approved).length > PROJECTED.inRow;
  const heading =
    stage === "voting"
      ? spreadRow(h("h2", {}, say("Which system should we play?")), h("p", {}, turnout(design)))
      : spreadRow(h("h2", {}, say("The vote is closed")));
  const most = many ? PROJECTED.fewerRules : PROJECTED.rules;
  const cards = proposalCards(context, design, () => null, most);
  return h("section", { ...frame, "data-many": many }, heading, cards);
}

/** @param {Team[]} teams the class is not told whose proposal was sent back */
function brief(teams) {
  const steps = [
    say("Pick an era, and change its rules."),
    say("Say what you expect."),
    say("Try it with the bots."),
    say("Hand it in."),
  ].map((step) => h("li", {}, step));
  return h(
    "div",
    { class: "card brief" },
    h("h2", {}, say("Design a system")),
    h("p", {}, say("Which rules would you choose, if you did not know who you would be?")),
    h("ol", {}, steps),
    teamList(
      teams.map((team) => (team.verdict === "returned" ? { ...team, verdict: null } : team)),
    ),
  );
}
