// The engine's opinions of a tree's positions, fetched one at a time. Every best move that the page
// names comes from a position's latest close look, so it never disagrees with itself.

import { sleep } from "../../../web/static/js/api.js";
import { insist, SETTLE_MS } from "./asking.js";
import { turningPoints } from "./review.js";

const EVALUATION = "/api/chess/evaluation";
/** A busy server gives each look little time, and is not to be asked for ever. */
const MOST_LOOKS = 15;

let busy = false;

/**
 * Fetch the opinion that the sheet's tree most needs, and redraw. Call it after every drawing.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {() => void} redraw
 */
export async function askForOpinion(sheet, redraw) {
  const next = !busy && mostWanted(sheet.tree);
  if (!next) return;
  busy = true;
  const { step, quick } = next;
  const asked = { ...sheet.tree.question(step), quick };
  const wanted = () => mostWanted(sheet.tree)?.step === step;
  if (!quick) await sleep(SETTLE_MS);
  const found = await insist(EVALUATION, asked, wanted, redraw).finally(() => (busy = false));
  if (quick) step.glance = found;
  else if (found) step.looks.unshift(found);
  redraw();
}

/**
 * First the position on show, then the graph, its turning points, and an ending's exact result.
 * @param {import("./tree.js").Tree} tree
 */
function mostWanted(tree) {
  const [{ at }, main] = [tree, tree.onward()];
  if (!at.looks.length) return { step: at, quick: false };
  const unseen = main.length > 1 && main.find((step) => !step.glance);
  if (unseen) return { step: unseen, quick: true };
  const doubt = turningPoints(main).find(({ parent }) => !parent?.looks.length)?.parent;
  const step = doubt ?? (at.looks[0].solving && at.looks.length < MOST_LOOKS && at);
  return step ? { step, quick: false } : undefined;
}
