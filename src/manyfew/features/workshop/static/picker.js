// The era picker of the set-up pages and the lab. The page keeps its own rows of eras; this adds
// to them, and remembers the documents behind them.
import { closeDialog, openDialog } from "../../../web/static/js/dialog.js";
import { errorBanner, inRow } from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { same } from "../../../web/static/js/values.js";
import { say } from "../../../web/static/js/words.js";
import { button, linkButton, useStyles } from "../../../web/static/js/parts.js";
import { apartFrom, cardOf, keep, ownEras, shipped } from "./catalogue.js";
import { renamingFold } from "./renaming.js";
import { fileButton, ownTiles, shippedTiles } from "./tiles.js";

/** @import { Era, EraCard, OwnEra } from "./types.js" */

/**
 * @param {object} page
 * @param {(era: EraCard) => void} page.onPick
 * @param {(era: EraCard, original?: EraCard) => unknown} [page.onArrive] for the era that `?era=` names
 * @param {() => void} [page.onChange] the streets or the money were renamed
 */
export function eraPicker({ onPick, onArrive = onPick, onChange = () => {} }) {
  /** @type {EraCard[]} */
  let cards = [];
  /** @type {Map<string, Era>} */
  const documents = new Map();
  const renaming = renamingFold(onChange);
  useStyles(new URL("./picker.css", import.meta.url));

  /**
   * Two different eras may have one name, and a game needs them to differ.
   * @param {Era} era
   */
  function takeIn(era) {
    const known = [...documents.values()].find((one) => same({ ...one, name: era.name }, era));
    const named = known ?? apartFrom(era, [...cards, ...documents.values()]);
    documents.set(named.name, named);
    return cardOf(named);
  }

  /** @param {EraCard} card */
  function pick(card) {
    closeDialog();
    onPick(card);
  }

  /** @param {OwnEra} own */
  const pickOwn = (own) => own.saved && pick(takeIn(own.saved));

  async function open() {
    cards = (await shipped()).eras;
    const own = (await ownEras()).filter(({ saved }) => saved);
    const refusal = h("div", { class: "refusal" });
    /** @param {OwnEra} file */
    function opened(file) {
      if (!own.some(({ saved }) => same(saved, file.saved))) keep(file);
      pickOwn(file);
    }
    const file = fileButton(opened, (message) => render(refusal, errorBanner(message)));
    const tiles = [ownTiles(own, pickOwn, say("As last saved")), shippedTiles(cards, pick)];
    const others = inRow(linkButton(say("Design your own"), "/eras"), file);
    closeDialog();
    openDialog(say("Add an era"), [refusal, others, tiles], "era-picker");
  }

  async function start() {
    cards = (await shipped()).eras;
    const address = new URL(location.href);
    const wanted = address.searchParams.get("era");
    if (!wanted) return;
    // Otherwise a reload would add it once more.
    address.searchParams.delete("era");
    history.replaceState(history.state, "", address);
    const own = (await ownEras()).find(({ id }) => id === wanted);
    // The form may have kept this era as it was before its last edit.
    if (own?.saved) documents.delete(own.saved.name);
    const card = own?.saved ? takeIn(own.saved) : cards.find(({ name }) => name === wanted);
    const original = cards.find(({ name }) => name === own?.original.name);
    if (card) onArrive(card, original);
  }

  return {
    ready: start(),
    button: () => button(say("Add an era…"), open),
    renaming: () => renaming.node,

    /** @param {string} name */
    era(name) {
      const own = documents.get(name);
      return own ? cardOf(own) : cards.find((card) => card.name === name);
    },

    /**
     * The fields that a game of these eras needs in its request.
     * @param {string[]} names
     */
    options(names) {
      const needed = [...documents.values()].filter(({ name }) => names.includes(name));
      return { ...(needed.length ? { era_documents: needed } : {}), ...renaming.options() };
    },

    /**
     * The reverse of `options`. An era that `body.eras` names, and that has no document there, is
     * looked for among the user's own.
     * @param {Record<string, any>} body
     */
    async show(body) {
      for (const era of body.era_documents ?? []) documents.set(era.name, era);
      renaming.show(body);
      cards = (await shipped()).eras;
      /** @type {string[]} */
      const unknown = (body.eras ?? []).filter((/** @type {string} */ name) => !this.era(name));
      for (const { saved } of unknown.length ? await ownEras() : []) {
        if (saved && unknown.includes(saved.name) && !this.era(saved.name)) takeIn(saved);
      }
    },
  };
}
