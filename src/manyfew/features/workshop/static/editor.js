// The era editor: a tab for each block of rules, beside the era's title card and its changes.
import { emblem, theme } from "../../../web/static/art/art.js";
import { get, post } from "../../../web/static/js/api.js";
import {
  badge,
  hint,
  inRow,
  remark,
  spokenOnly,
  spreadRow,
  warningBanner,
} from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { button, named } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { shipped } from "./catalogue.js";
import { checker } from "./checking.js";
import { inWords } from "./controls.js";
import { EditHistory } from "./edits.js";
import { faultInWords, fieldView, undoButton } from "./fields.js";
import { keyRule } from "./key-rules.js";
import { idOf, Place } from "./place.js";
import { trialStep } from "./trial.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Checked, Draft, Era, EraCard, Field, Form, Path, Section, Step } from "./types.js" */

export const LAST_TAB = "era editor";
const FIRST = { id: "key", title: say("The rules that matter most") };

/**
 * @param {Draft} draft
 * @param {object} page
 * @param {() => Child} page.actions buttons for the bar at the top
 * @param {Step[]} [page.steps] more tabs, after "Try it"
 * @param {Record<string, unknown>} [page.houseRules] fixed ones for "Try it", as in a lesson
 * @param {string[]} [page.without] the keys of fields that are not to be changed
 */
export async function eraEditor(draft, { actions, steps: more = [], houseRules, without = [] }) {
  /** @type {[Section[], {squares: any[]}, Checked]} */
  const [sections, { squares }, first] = await Promise.all([
    get("/api/era-fields"),
    shipped(),
    post("/api/eras/check", { era: draft.original }),
  ]);
  const translations = new Map(Object.entries(first.wording));
  const said = (/** @type {string} */ text) => translations.get(text) ?? text;
  const node = h("div", { class: "era-editor" });
  const check = checker(draft.era, first, draw);
  const trial = trialStep(draft, { soundEra, redraw: draw, said, houseRules });
  const steps = [trial, ...more];
  const history = new EditHistory(draft);
  /** The folds that were opened or closed. @type {Map<string, boolean>} */
  const opened = new Map();
  let tab = [...sections, ...steps].find(({ id }) => id === inTab.get(LAST_TAB))?.id ?? FIRST.id;

  /** @type {Omit<Form, "era" | "rules" | "fault">} */
  const lasting = {
    original: draft.original,
    originalRules: first.rules,
    squares,
    said,
    edit(...edits) {
      history.apply(edits, document.activeElement?.matches("input:not([type=checkbox]), textarea"));
      refresh();
    },
    // What is inside an open fold starts open.
    isOpen: (path) => opened.get(path.join()) ?? path.length > 2,
    setOpen(path, open) {
      opened.set(path.join(), open);
      draw();
    },
  };

  /** @param {Field[]} fields those of the era's that the place is to hold */
  function eraWith(fields) {
    const form = { ...lasting, era: draft.era(), rules: check.sound.rules, fault: check.fault };
    const free = fields.filter(({ key }) => !without.includes(key));
    const table = { key: "", kind: "table", label: "", fields: free };
    return new Place(form, table, [], { value: draft.original });
  }

  function undo() {
    if (!history.undo()) toast(say("Somebody has changed that rule since. Look again."));
    refresh();
  }

  /** @param {string} to a tab's id */
  function goTo(to) {
    inTab.set(LAST_TAB, (tab = to));
    draw();
    if (node.getBoundingClientRect().top < 0) node.scrollIntoView();
  }

  /** @param {Path} path a place to unfold and to focus */
  function reveal(path) {
    const ways = path.map((_, index) => path.slice(0, index + 1));
    for (const way of ways) opened.set(way.join(), true);
    goTo(sections.find(({ fields }) => fields.some(({ key }) => key === path[0]))?.id ?? tab);
    const places = ways.map((way) => document.getElementById(idOf(way))).filter(Boolean);
    places.pop()?.focus();
  }

  const showFault = () => reveal(check.fault?.field.split(".") ?? []);

  /** @returns {Promise<Era | void>} the complete era. If it has a fault, this shows where instead. */
  async function soundEra() {
    await check.now();
    return check.fault ? showFault() : check.sound.era;
  }

  /** The draft has changed, here or elsewhere. */
  function refresh() {
    check.soon();
    draw();
  }

  function draw() {
    const { card } = check.sound;
    const era = eraWith(sections.flatMap(({ fields }) => fields));
    const brief = tab === FIRST.id;
    const style = `editor ${check.fault ? "faulty" : ""} ${brief ? "brief" : ""}`;
    const parts = [bar(era), !brief && tabs(), openTab(era), aside(card, era.changes(), reveal)];
    render(node, h("div", { ...theme(card), class: style }, parts));
    // `render` cannot set what a text area holds.
    for (const area of node.querySelectorAll("textarea")) {
      if (area.value !== area.dataset.text) area.value = area.dataset.text ?? "";
    }
  }

  /** @param {Place} era */
  function bar(era) {
    const { sound, fault, unanswered } = check;
    const origin = hint(say("Copied from {era}", { era: said(draft.original.title) }));
    const title = h("div", {}, h("h1", {}, named(sound.card.title)), origin);
    const tryIt = () => {
      goTo(trial.id);
      return trial.start();
    };
    const undoing = { key: "undo", "data-repeat": true, onclick: undo };
    const where = era.towards(fault?.field ?? "").map(({ label }) => label);
    const problem = h("span", {}, h("strong", {}, where.join(" › ")), " ", faultInWords(era.form));
    const showMe = button(say("Show me"), showFault, "small");
    const buttons = inRow(
      history.changes.length > 0 && h("button", undoing, say("Undo")),
      button(say("Try it"), tryIt, "gold"),
      actions(),
    );
    const status = [
      unanswered &&
        warningBanner(say("The server cannot check your rules just now. Your changes are kept.")),
      fault && h("p", { class: "banner error row spread" }, problem, showMe),
    ];
    const top = spreadRow(h("div", { class: "row heading" }, emblem(sound.card), title), buttons);
    return h("header", {}, top, h("div", { role: "status" }, status));
  }

  function tabs() {
    /** @param {{id: string, title: string, fields?: Field[]}} part */
    function tabButton({ id, title, fields = [] }) {
      const count = eraWith(fields).changes().length;
      const marked = { key: id, "aria-current": id === tab && "true", "data-repeat": true };
      const changes = count > 0 && badge([count, spokenOnly(sayAs("rules", "changed"))], "warning");
      return h("button", { ...marked, onclick: () => goTo(id) }, title, changes);
    }
    const rules = [{ ...FIRST, title: say("Key rules") }, ...sections].map(tabButton);
    return h(
      "nav",
      { "aria-label": say("Parts of the era") },
      rules,
      h("hr"),
      steps.map(tabButton),
    );
  }

  /** @param {Place} era */
  function openTab(era) {
    const section = sections.find(({ id }) => id === tab);
    const step = steps.find(({ id }) => id === tab);
    const keyRules = () => [
      first.key_rules.map((path) => keyRule(era, path)),
      button(say("All the rules"), () => goTo(sections[0].id)),
    ];
    return h(
      "section",
      { key: tab, class: "card rules-form", "aria-labelledby": "editor-part" },
      h("h2", { id: "editor-part" }, (section ?? step ?? FIRST).title),
      section ? eraWith(section.fields).inside().map(fieldView) : (step?.draw ?? keyRules)(),
    );
  }

  check.soon(0);
  draw();
  return { node, draw, refresh, soundEra, goTo };
}

/**
 * @param {EraCard} card
 * @param {Place[]} changes
 * @param {(path: Path) => void} reveal
 */
function aside(card, changes, reveal) {
  const lines = changes.map((place) => {
    const short = ["number", "flag", "choice", "who"].includes(place.field.kind);
    const [from, to] = short ? [place.was?.value, place.value].map((v) => inWords(place, v)) : [];
    const words = [place.label, short && remark(say("{from} → {to}", { from, to }))];
    const link = button(words, () => reveal(place.path), "link");
    return h("li", { key: place.dotted }, link, undoButton(place, place.label));
  });
  const titleCard = [emblem(card), h("h2", {}, named(card.title)), h("p", {}, card.aim)];
  const none = hint(say("None yet. Change one rule, then try it."));
  return h(
    "aside",
    { class: "stack", "aria-label": say("Your era") },
    h("div", { class: "era-preview" }, titleCard),
    h(
      "section",
      { class: "card change-list", "aria-labelledby": "editor-changes" },
      h("h2", { id: "editor-changes" }, say("Your changes")),
      lines.length ? h("ul", { class: "plain" }, lines) : none,
    ),
  );
}
