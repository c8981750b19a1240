// Economic Systems on the projector: the era and what happens at the tables, and then the finale.
import { emblem, theme } from "../../../web/static/art/art.js";
import { bulletList } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { facts } from "../../lesson/static/context.js";
import { bigClock, eraCard, presentEras, timeline } from "../../lesson/static/eras.js";
import { ending, figures, inequality } from "../../lesson/static/parts.js";
import { currentMoment, tally } from "./moments.js";

/** @import { Era, ProjectorPanel, Shared, TableSummary } from "../../lesson/static/types.js" */

const TABLES_IN_A_COLUMN = 10;
const SECONDS_FOR_A_RULE = 15;

/** @type {ProjectorPanel} */
export const projectorPanel = {
  game: "economy",

  scene({ view }) {
    const { stage, paused, next_era: next } = view;
    if (stage === "lobby" || paused === "restart") return null;
    if (stage === "finished") return { main: finale(view) };
    const eras = presentEras(facts, view);
    const card =
      stage === "between" && next
        ? eraCard([facts.eras[next]], bulletList(facts.eras[next].lead), sayAs("era", "Next"))
        : eraCard(eras, news(view, eras));
    return {
      header: [timeline(facts, view), !paused && bigClock(view)],
      main: h("div", { key: "play", class: "play" }, card, standings(view, eras)),
    };
  },
};

/**
 * What has just happened at a table. While nothing has, the eras' main rules take turns.
 * @type {(view: Shared, eras: Era[]) => HTMLElement}
 */
function news(view, eras) {
  const moment = currentMoment(view);
  const rules = eras.flatMap(({ title, lead }) => lead.map((rule) => ({ title, rule })));
  const { title, rule } =
    rules[Math.floor(view.seconds_played / SECONDS_FOR_A_RULE) % rules.length] ?? {};
  const whose = eras.length > 1 && h("strong", {}, named(title));
  const shown = !moment && rule && h("p", { key: rule, class: "rule" }, whose, " ", rule);
  return h("div", { class: "news" }, h("div", { role: "status" }, moment), shown);
}

/** @type {(view: Shared, eras: Era[]) => HTMLElement} */
function standings(view, eras) {
  const row = (/** @type {TableSummary} */ table) => {
    if (!table.era || !table.era_key) return null;
    const era = facts.eras[table.era_key];
    return h(
      "li",
      { key: table.number, ...theme(era) },
      h("strong", {}, say("Table {number}", table)),
      eras.length > 1 && [emblem(era), h("span", { class: "visually-hidden" }, era.title)],
      inequality(table.gini),
    );
  };
  const after =
    eras.length > 1 ? say("Inequality at the end") : say("Inequality after {title}", eras[0]);
  const style = view.tables.length > TABLES_IN_A_COLUMN ? "plain many" : "plain";
  const ends = [say("0: all equal"), say("1: one has all")].map((text) => h("span", {}, text));
  return h(
    "section",
    { key: "tables", class: "card by-table" },
    h("h2", {}, view.stage === "playing" ? say("Inequality now") : after),
    h("ul", { class: style }, view.tables.map(row)),
    h("p", { class: "row spread muted" }, ends),
  );
}

/** @param {Shared} view */
function finale(view) {
  const question = say("Which system would you choose, if you did not know your role in it?");
  return ending(
    facts,
    timeline(facts, view),
    h("h2", {}, say("The game is over")),
    figures(tally(view)),
    h("p", { class: "question" }, h("strong", {}, say("Vote again")), " ", question),
  );
}
