// A student's device while their table drafts its era, predicts, and hands it in.
import { post } from "../../../web/static/js/api.js";
import { inRow, labelled, warningBanner } from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { list, say } from "../../../web/static/js/words.js";
import { button, changed, named } from "../../../web/static/js/parts.js";
import { shipped } from "../../workshop/static/catalogue.js";
import { chip } from "../../workshop/static/controls.js";
import { eraEditor } from "../../workshop/static/editor.js";
import { put } from "../../workshop/static/edits.js";
import { shippedTiles } from "../../workshop/static/tiles.js";
import { CLAIMS } from "./proposals.js";
import { sharedDraft } from "./shared-draft.js";

/** @import { Draft, EraCard } from "../../workshop/static/types.js" */
/** @import { Stored } from "./shared-draft.js" */
/** @import { Team } from "./types.js" */

const LONGEST_REASON = 400;
const ANSWERS = { lower: say("Goes down"), same: say("Stays the same"), higher: say("Goes up") };
/** @type {Record<string, string>} */
const STATUS = {
  saved: say("Shared with your table"),
  saving: say("Sharing…"),
  waiting: say("No connection. Your changes are kept."),
};

/**
 * @param {string} lesson its id
 * @param {number} number of the team, from 0
 * @returns {(team: Team) => HTMLElement} draws it, given the team's latest state
 */
export function drafting(lesson, number) {
  const route = `/api/lessons/${lesson}/design`;
  // It draws itself, and is given as the whole screen, so that a redraw leaves its focus alone.
  const node = h("div", { key: `drafting ${number}`, class: "design" });
  const draft = sharedDraft(route, `design ${lesson} ${number}`, update);
  /** @type {Team} */
  let team;
  /** @type {Awaited<ReturnType<typeof eraEditor>> | null} */
  let editor = null;
  /** Which draft `editor` is for, or is being made for. */
  let editing = 0;
  let startingAgain = false;

  async function update() {
    const stored = draft.stored();
    if (!stored) return;
    if (!stored.draft || startingAgain) return chooseOriginal(stored);
    if (editing !== stored.begun) {
      [editing, editor] = [stored.begun, null];
      const made = await newEditor(stored).catch((error) => {
        editing = 0;
        throw error;
      });
      if (editing === stored.begun) editor = made;
    }
    if (editor && editor.node.parentNode !== node) node.replaceChildren(editor.node);
    editor?.refresh();
  }

  /** @param {Stored} stored */
  async function chooseOriginal({ version, names }) {
    /** @param {EraCard} card */
    async function begin({ name }) {
      await post(`${route}/draft`, { era: name, version });
      startAgain(false);
    }
    const eras = (await shipped()).eras.filter((era) => !era.sensitive);
    const keep = button(say("Keep our draft"), () => startAgain(false), "small");
    const warning = say("Choosing an era throws away your whole table’s draft.");
    const lead = say(
      "Agree on an era to start from. One of you picks it, and then you can all change it together.",
    );
    const content = [
      h("h2", {}, say("Table {number}: design a system", { number: number + 1 })),
      h("p", {}, named(list(names))),
      startingAgain
        ? h("p", { class: "banner warning row spread" }, warning, keep)
        : h("p", { class: "lead" }, lead),
      shippedTiles(eras, begin),
    ];
    render(node, h("div", { key: "originals", class: "stack originals" }, content));
  }

  /** @param {boolean} again */
  function startAgain(again) {
    startingAgain = again;
    update();
  }

  /** @param {Stored} stored */
  function newEditor({ original, options }) {
    /** @type {Draft} */
    const era = {
      era: () => draft.content()?.era ?? original,
      original,
      apply: (edit) => draft.apply({ ...edit, path: ["era", ...edit.path] }),
    };
    const steps = [
      { id: "prediction", title: say("What you expect"), draw: prediction },
      { id: "hand-in", title: say("Hand it in"), draw: handingIn },
    ];
    return eraEditor(era, { actions, steps, houseRules: options, without: ["roles_dealt"] });
  }

  function actions() {
    const status = draft.status();
    const sync = h(
      "span",
      { class: status === "waiting" ? "badge error" : "hint" },
      STATUS[status],
    );
    const [text, style] = standing();
    const verdict = text && h("span", { class: `badge ${style}`, role: "status" }, text);
    return [
      button(say("Hand in…"), () => editor?.goTo("hand-in"), "primary"),
      h("span", { class: "standing" }, sync, verdict),
    ];
  }

  function standing() {
    if (team.verdict === "returned") return [say("Sent back by your teacher"), "error"];
    if (!team.handed_in) return [];
    if (!isHandedIn()) return [say("Changed since you handed it in"), "warning"];
    return [team.verdict === "approved" ? say("Approved") : say("Handed in"), ""];
  }

  const isHandedIn = () => team.handed_in === draft.stored()?.version && draft.status() === "saved";

  function prediction() {
    const { text, claims } = draft.content()?.prediction ?? {};
    /** @type {(path: string[], value: string) => void} */
    const set = (path, value) => {
      draft.apply(put(["prediction", ...path], value));
      editor?.draw();
    };
    const questions = Object.entries(CLAIMS).map(([measure, { ask }]) => {
      const chips = Object.entries(ANSWERS).map(([answer, label]) => {
        const radio = { type: "radio", name: measure, checked: claims?.[measure] === answer };
        return chip(answer, label, { ...radio, onchange: () => set(["claims", measure], answer) });
      });
      return h("fieldset", {}, h("legend", {}, ask), h("div", { class: "chips" }, chips));
    });
    const oninput = changed((typed) => set(["text"], typed));
    const box = { rows: 3, maxlength: LONGEST_REASON, "data-text": text ?? "", oninput };
    const reason = labelled(say("Why do you expect that?"), h("textarea", box));
    const lead = say(
      "If the class plays your era, what will happen between its start and its end? The debrief will show whether you were right.",
    );
    return h("div", { class: "stack" }, h("p", {}, lead), questions, reason);
  }

  function handingIn() {
    const { verdict, note } = team;
    const predicted = Object.keys(draft.content()?.prediction.claims ?? {}).length > 0;
    const predict = button(say("Make a prediction"), () => editor?.goTo("prediction"), "small");
    const lead = say(
      "Your teacher reads it first. The class sees it only once it is approved, and then votes. Nobody knows which role they will get.",
    );
    const receipt =
      verdict === "approved"
        ? say("Your teacher has approved it.")
        : say("Your teacher has it. You can still change it and hand it in again.");
    const handing = { class: "primary large", disabled: !predicted, onclick: handIn };
    return h(
      "div",
      { class: "stack" },
      verdict === "returned" &&
        warningBanner(say("Your teacher has sent it back."), " ", note && h("q", {}, named(note))),
      h("p", {}, lead),
      !predicted &&
        h(
          "p",
          { class: "banner row spread" },
          say("First say what you expect to happen."),
          predict,
        ),
      isHandedIn() && verdict !== "returned"
        ? h("p", { class: "banner" }, receipt)
        : h("p", {}, h("button", handing, say("Hand it in"))),
      inRow(button(say("Start again from another era"), () => startAgain(true), "small danger")),
    );
  }

  async function handIn() {
    await draft.settled();
    if (await editor?.soundEra())
      await post(`${route}/hand-in`, { version: draft.stored()?.version });
  }

  return (fresh) => {
    const news = JSON.stringify(fresh) !== JSON.stringify(team);
    team = fresh;
    draft.follow(team.version ?? 0);
    if (news || !editing) update();
    return node;
  };
}
