// The editor's first screen: the few rules that matter most in the era that was copied.
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { fieldView } from "./fields.js";
import { Place } from "./place.js";

/**
 * @param {Place} era
 * @param {string} dotted the rule's path. One that the era no longer has is left out.
 */
export function keyRule(era, dotted) {
  const way = era.towards(dotted).reverse();
  const [place, around] = way;
  if (place?.dotted !== dotted) return null;
  // A field inside a rule has no sentence of its own, so it shows that of the rule.
  const said = way.find(({ rules }) => rules.length)?.rules ?? [];
  const form = { ...era.form, rules: said.map((rule) => ({ ...rule, path: dotted })) };
  const field = { ...place.field, help: said.length ? "" : place.field.help };
  // Out of its fold, a label such as "How many" must say of what.
  const of = around?.field.key ? around.field.label : form.said(around?.value?.name ?? "");
  if (of) field.label = say("{text} ({note})", { text: field.label, note: of });
  return h("div", { key: dotted }, fieldView(new Place(form, field, place.path, place.was)));
}
