// A student's screen during "Design a system": their table's draft, and then the vote.
import { post } from "../../../web/static/js/api.js";
import { hint } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { drafting } from "./drafting.js";
import { proposalCards } from "./proposals.js";

/** @import { StudentContext } from "../../lesson/static/types.js" */
/** @import { Design, Proposal } from "./types.js" */

const RULES_SHOWN = 6;

/** The drafts by team, since a student may be moved. @type {Map<number, ReturnType<typeof drafting>>} */
const drafts = new Map();

/**
 * @param {StudentContext} context
 * @param {Design} design
 */
export function screen(context, design) {
  const { team, stage } = design;
  if (team === null) return null;
  if (stage !== "drafting")
    return h("div", { key: "ballot", class: "design" }, ballot(context, design));
  const draft = drafts.get(team) ?? drafting(context.facts.id, team);
  drafts.set(team, draft);
  return draft(design.teams[team]);
}

/**
 * @param {StudentContext} context
 * @param {Design} design
 */
function ballot(context, design) {
  const open = design.stage === "voting";
  /** @param {Proposal} proposal */
  function foot({ team }) {
    const mine = design.vote === team;
    if (!open) return mine && hint(say("You voted for this one."));
    const onclick = () => post(`/api/lessons/${context.facts.id}/design/votes`, { team });
    const label = mine ? say("✓ Your vote") : say("Vote for this one");
    return h("button", { "aria-pressed": mine, onclick }, label);
  }
  const lead = say("Roles are dealt by lot after the vote, so you could be anyone in it.");
  return [
    h("h2", {}, open ? say("Which system should the class play?") : say("The vote is closed")),
    open && h("p", { class: "lead" }, lead),
    proposalCards(context, design, foot, RULES_SHOWN),
  ];
}
