// Editing one's own era: keeping, saving, sharing, downloading, using and deleting it.
import { redirectTo } from "../../../web/static/js/addresses.js";
import { ApiError, post, remove } from "../../../web/static/js/api.js";
import { badge, disclosure, hint, inRow } from "../../../web/static/js/blocks.js";
import { saveAsFile } from "../../../web/static/js/copy.js";
import { closeDialog, confirmed, showDialog } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { button, linkButton, tickBox } from "../../../web/static/js/parts.js";
import { onDevice } from "../../../web/static/js/storage.js";
import { copy, same } from "../../../web/static/js/values.js";
import { say } from "../../../web/static/js/words.js";
import { fromLibrary, isUnsaved, keep, LIBRARY, nameFor, shipped, STORED } from "./catalogue.js";
import { eraEditor } from "./editor.js";
import { applyEdit } from "./edits.js";

/** @import { Edit, Era, OwnEra } from "./types.js" */

/**
 * @param {OwnEra} own
 * @param {AbortSignal} leaving
 * @returns {Promise<HTMLElement>}
 */
export async function ownEraEditor(own, leaving) {
  const { teacher, eras } = await shipped();
  let kept = keep(own);

  /** @param {Edit} edit */
  function apply(edit) {
    const follows = own.era.name === nameFor(String(own.era.title), eras);
    applyEdit(own.era, edit);
    if (follows && edit.path[0] === "title") own.era.name = nameFor(own.era.title, eras);
    own.updated = Date.now();
    kept = keep(own);
  }

  /** @param {object} fields of its document in the teacher's library, which may be new */
  async function store(fields) {
    const { id, library } = own;
    const path = library?.mine ? `${LIBRARY}/${id}` : LIBRARY;
    const stored = fromLibrary(await post(path, { ...fields, version: library?.version }));
    onDevice.set(STORED + id, null);
    kept = keep(Object.assign(own, { id: stored.id, library: stored.library }));
  }

  /** Save it, unless it has a fault: in a teacher's library, or else on this device. */
  async function save() {
    const era = await editor.soundEra();
    if (!era) return null;
    const typed = copy(own.era);
    const document = { title: era.title, body: { era, original: own.original } };
    try {
      if (teacher) await store(document);
    } catch (error) {
      if (!(error instanceof ApiError && [404, 409].includes(error.status))) throw error;
      delete own.library;
      await store(document);
      toast(
        say("This era was changed or deleted on another device, so yours is saved as a new one."),
      );
    }
    own.saved = copy(era);
    if (same(own.era, typed)) own.era = copy(era);
    kept = keep(own);
    history.replaceState(null, "", `#${own.id}`);
    editor.refresh();
    return era;
  }

  /** @param {Era} era */
  function uses(era) {
    const { id, library } = own;
    const onchange = (/** @type {any} */ { target }) =>
      store({ shared: target.checked }).finally(() => (target.checked = own.library?.shared));
    const sharing = { checked: library?.shared, onchange };
    const toml = async () =>
      saveAsFile(`${era.name}.toml`, (await post("/api/eras/toml", { era })).text);
    const json = () => saveAsFile(`${era.name}.json`, `${JSON.stringify(era, null, 2)}\n`);
    const command = `manyfew economy simulate --games 1000 --era-file ${era.name}.toml --eras ${era.name}`;
    const advice = say(
      "It is saved only in this browser. A file keeps it safe, and can go to your teacher.",
    );
    return [
      inRow(
        linkButton(say("Play it"), `/economy?era=${id}`, "primary"),
        teacher && linkButton(say("Use it in a lesson"), `/host?era=${id}`, "primary"),
        linkButton(say("Study it in the lab"), `/lab?era=${id}`, "primary"),
      ),
      library?.shareable &&
        tickBox(say("Share it with the other teachers on this server"), sharing),
      h("h3", {}, say("Share it as a file")),
      !teacher && hint(advice),
      inRow(button(say("Download (TOML)"), toml), button(say("Download (JSON)"), json)),
      disclosure(say("On the command line"), h("code", { class: "era-command" }, command)),
      inRow(button(say("Delete this era"), discard, "small danger")),
    ];
  }

  async function discard() {
    const question = say("Delete “{title}”? Games that have played it keep their copy.", own.era);
    if (!(await confirmed(question, say("Delete")))) return;
    if (own.library) await remove(`${LIBRARY}/${own.id}`);
    onDevice.set(STORED + own.id, null);
    closeDialog();
    redirectTo("#");
  }

  async function use() {
    const era = await save();
    if (era) showDialog(say("Use this era"), uses(era));
  }

  const actions = () => [
    !kept && badge(say("This browser keeps nothing. Download your era."), "error"),
    isUnsaved(own) ? button(say("Save"), save, "primary") : button(say("Saved"), save),
    button(say("Use or share…"), use),
  ];

  /** @param {StorageEvent} event */
  function followOtherTab({ key, newValue }) {
    if (key !== STORED + own.id || !newValue) return;
    Object.assign(own, JSON.parse(newValue));
    editor.refresh();
  }

  const editor = await eraEditor(
    { era: () => own.era, original: own.original, apply },
    { actions },
  );
  addEventListener("storage", followOtherTab, { signal: leaving });
  return editor.node;
}
