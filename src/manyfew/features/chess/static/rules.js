// The rules page's diagrams.

import { byId } from "../../../web/static/js/dom.js";
import { fill, query, readRules } from "./options.js";
import { Practice } from "./practice.js";

const form = /** @type {HTMLFormElement} */ (byId("house-rules"));

fill(form, query());
for (const figure of document.querySelectorAll("figure")) {
  const { fen = "", square = "", label } = figure.dataset;
  const practice = new Practice(label);
  const reset = () => practice.start(fen, square, readRules(form));
  figure.prepend(practice.board.element);
  figure.querySelector("figcaption button")?.addEventListener("click", reset);
  form.addEventListener("change", reset);
  reset();
}
