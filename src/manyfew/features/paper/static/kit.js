// The paper kit: shows the sheets that were chosen, each in the largest type that fits its page.
import { byId } from "../../../web/static/js/dom.js";
import { keepForm } from "../../../web/static/js/drafts.js";
import { sayCount } from "../../../web/static/js/words.js";
import "../../../web/static/js/print.js";

const LARGEST_POINTS = 12;
/** A sheet that is too long even in this type runs on to a second page, and loses nothing. */
const SMALLEST_POINTS = 7;
const STEP_POINTS = 0.25;

const form = /** @type {HTMLFormElement} */ (byId("chosen"));
const sheets = [...document.querySelectorAll("article")];

/** @param {HTMLElement} sheet */
function fit(sheet) {
  const page = Math.ceil(parseFloat(getComputedStyle(sheet).minHeight));
  for (let points = LARGEST_POINTS; points >= SMALLEST_POINTS; points -= STEP_POINTS) {
    sheet.style.fontSize = `${points}pt`;
    if (parseFloat(getComputedStyle(sheet).height) <= page) return;
  }
}

function show() {
  const parts = String(new FormData(form).get("parts")).split(" ");
  for (const sheet of sheets) sheet.hidden = !parts.includes(sheet.dataset.part ?? "");
  byId("count").textContent = sayCount(
    "{count} sheet, on Letter or A4.",
    "{count} sheets. Print a copy for each table, on one side of Letter or A4.",
    sheets.filter((sheet) => !sheet.hidden).length,
  );
}

sheets.filter((sheet) => sheet.classList.contains("fitted")).forEach(fit);
keepForm(form);
form.addEventListener("change", show);
show();
