// The printable pack: the ticked pages are the ones shown and printed.
import { byId } from "../../../web/static/js/dom.js";
import "../../../web/static/js/print.js";

const form = byId("chosen");

function show() {
  for (const box of form.querySelectorAll("input")) byId(box.value).hidden = !box.checked;
}

form.addEventListener("change", show);
addEventListener("pageshow", show);
