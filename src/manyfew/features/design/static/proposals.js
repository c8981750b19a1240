// The proposals, side by side: on the console, the projector and the students' devices.
import { emblem, theme } from "../../../web/static/art/art.js";
import { ApiError, get, sleep } from "../../../web/static/js/api.js";
import { badge, bulletList, disclosure, hint } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { say, sayCount } from "../../../web/static/js/words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Design, Prediction, Proposal } from "./types.js" */

const RETRY_MS = 2000;

/** What a table can predict, and the sentence for each answer. */
export const CLAIMS = {
  gini: {
    ask: say("Inequality"),
    lower: say("Inequality will fall."),
    same: say("Inequality will stay about the same."),
    higher: say("Inequality will rise."),
  },
  total_wealth: {
    ask: say("Everyone’s wealth together"),
    lower: say("Everyone’s wealth together will fall."),
    same: say("Everyone’s wealth together will stay about the same."),
    higher: say("Everyone’s wealth together will rise."),
  },
  poorest: {
    ask: say("The poorest player’s wealth"),
    lower: say("The poorest player’s wealth will fall."),
    same: say("The poorest player’s wealth will stay about the same."),
    higher: say("The poorest player’s wealth will rise."),
  },
  bankruptcies: {
    ask: say("The number of bankruptcies, compared with the era before"),
    lower: say("There will be fewer bankruptcies than in the era before."),
    same: say("There will be about as many bankruptcies as in the era before."),
    higher: say("There will be more bankruptcies than in the era before."),
  },
};

/** @type {Proposal[]} */
let known = [];
let asked = "";

/**
 * The current proposals that this viewer may see. They are fetched again when those change.
 * @param {{facts: {id: string}, redraw: () => unknown}} context
 * @param {Design} design
 */
function proposalsOf({ facts, redraw }, { stage, teams }) {
  const isDrafting = stage === "drafting";
  const versions = teams.map((team) => (isDrafting ? team.handed_in : team.approved));
  const wanted = JSON.stringify([isDrafting, versions]);
  async function fetchThem() {
    try {
      const fresh = await get(`/api/lessons/${facts.id}/design/proposals`);
      if (asked === wanted) known = fresh;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await sleep(RETRY_MS);
      asked = "";
    }
    redraw();
  }
  if (asked !== wanted) {
    asked = wanted;
    fetchThem();
  }
  return known.filter(({ team, version }) => versions[team] === version);
}

/**
 * The cards of the proposals: all that were handed in, or once drafting is over the approved.
 * @param {{facts: {id: string}, redraw: () => unknown}} context
 * @param {Design} design
 * @param {(proposal: Proposal) => Child} footOf
 * @param {number} [most] so many sentences of each are shown before a fold
 */
export function proposalCards(context, design, footOf, most = Infinity) {
  const cards = proposalsOf(context, design).map((one) => cardOf(one, design, footOf(one), most));
  return cards.length > 0 && h("div", { key: "proposals", class: "proposals" }, cards);
}

/**
 * The teams with the most votes, once the vote is closed.
 * @param {Design} design
 */
export function leaders({ tally }) {
  const counts = Object.entries(tally ?? {});
  const most = Math.max(...counts.map(([, votes]) => votes));
  return counts.filter(([, votes]) => votes === most).map(([team]) => Number(team));
}

/**
 * @param {Proposal} proposal
 * @param {Design} design
 * @param {Child} foot
 * @param {number} most
 */
function cardOf(proposal, design, foot, most) {
  const { team, card, original, gone } = proposal;
  const [shown, more] = [proposal.new.slice(0, most), proposal.new.slice(most)];
  const votes = design.tally?.[team];
  const first = leaders(design);
  const isAhead = Boolean(votes) && first.includes(team);
  const result = isAhead && badge(first.length > 1 ? say("Tied for first") : say("The winner"));
  const origin = hint(say("Table {number}, from {era}", { number: team + 1, era: original }));
  const nothingNew = gone.length ? say("It only takes rules away.") : say("No rule has changed.");
  const folded = sayCount("{count} more rule", "{count} more rules", more.length);
  const look = { class: "card proposal", ...theme(card), "data-ahead": isAhead };
  return h(
    "article",
    { key: team, ...look, "aria-label": card.title },
    h("header", {}, emblem(card), h("div", {}, h("h3", {}, named(card.title)), origin)),
    votes !== undefined &&
      h("p", { class: "vote-count" }, sayCount("{count} vote", "{count} votes", votes), result),
    card.aim && h("p", { class: "proposal-aim" }, card.aim),
    h("h4", {}, say("What is new")),
    shown.length ? bulletList(shown) : h("p", {}, nothingNew),
    more.length > 0 && disclosure(folded, bulletList(more)),
    gone.length > 0 &&
      h("div", { class: "gone" }, disclosure(say("What no longer holds"), bulletList(gone))),
    h("h4", {}, say("They expect")),
    expectation(proposal.prediction),
    foot && h("footer", { class: "stack tight" }, foot),
  );
}

/** @param {Prediction} prediction */
function expectation({ text, claims }) {
  /** @type {[string, Record<string, string>][]} */
  const measures = Object.entries(CLAIMS);
  const said = measures.map(([measure, sentences]) => sentences[claims[measure]]).filter(Boolean);
  return [h("p", {}, said.join(" ")), text && h("p", {}, h("q", {}, named(text)))];
}
