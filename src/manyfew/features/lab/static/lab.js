// The lab's form: starts one run or two, and goes to the page of their results.
import { goTo } from "../../../web/static/js/addresses.js";
import { keepFresh } from "../../debrief/static/refresh.js";
import { ApiError, post, remove } from "../../../web/static/js/api.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { factsOf } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { list, say } from "../../../web/static/js/words.js";
import { copy } from "../../../web/static/js/values.js";
import { eraPicker } from "../../workshop/static/picker.js";
import { addEra, runForm, runOf, settingsOf } from "./run-form.js";

/** @import { EraCard } from "../../workshop/static/types.js" */
/** @import { Run } from "./run-form.js" */

const LETTERS = ["A", "B"];

const form = /** @type {HTMLFormElement} */ (byId("lab"));
const comparing = /** @type {HTMLInputElement} */ (byId("comparing"));
/** @type {{forms: Record<string, any>[], runs: string[]} & import("./run-form.js").Facts} */
const { forms, runs: ids, ...facts } = factsOf(form);
/** What is typed belongs to this page's runs, whatever `?era=` has added. */
const KEPT = `lab ${ids}`;

/** @type {Run[]} */
let runs = [];
/** The run whose "Add an era" was pressed. */
let adding = 0;
/** An era from the workshop, and its original. @type {(EraCard | undefined)[]} */
let arrived = [];

const picker = eraPicker({
  onPick(era) {
    addEra(runs[adding], era);
    edited();
  },
  onArrive: (era, original) => (arrived = [original, era]),
});

const playing = () => runs.slice(0, comparing.checked ? 2 : 1);

function draw() {
  byId("runs").classList.toggle("single", !comparing.checked);
  const fieldsets = playing().map((run, index) =>
    runForm(run, LETTERS[index], { ...facts, picker, edited, onAdd: () => (adding = index) }),
  );
  render(byId("runs"), fieldsets);
}

/** @param {string} [news] for a screen reader */
function edited(news) {
  if (news) byId("moved").textContent = news;
  const documents = picker.options(runs.flatMap(({ rows }) => rows.map(({ era }) => era)));
  inTab.set(KEPT, { runs, comparing: comparing.checked, ...documents });
  draw();
}

/** @param {string} message */
function refuse(message) {
  byId("refusal").textContent = message;
  byId("refusal").hidden = !message;
}

async function start() {
  const kept = inTab.get(KEPT);
  for (const settings of kept ? [kept, ...forms] : forms) await picker.show(settings);
  await picker.ready;
  runs = kept?.runs ?? forms.map((settings) => runOf(settings, facts, picker));
  comparing.checked = kept?.comparing ?? forms.length > 1;
  const gone = forms.flatMap(({ eras }) => eras).filter((era) => !picker.era(era));
  const eras = list(gone);
  if (eras)
    refuse(
      say("This device does not have these eras: {eras}. Add them from their files.", { eras }),
    );
  if (!arrived.length) return draw();
  runs = arrived.flatMap((era) => (era ? alone(era) : []));
  comparing.checked = runs.length > 1;
  return edited();
}

/** @param {EraCard} era a run of it alone, otherwise like the first */
function alone(era) {
  const run = copy(runs[0]);
  run.rows = run.rows
    .filter((row) => row.era !== era.name)
    .map((row) => ({ ...row, played: false }));
  addEra(run, era);
  return run;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const query = new URLSearchParams();
  for (const [index, run] of playing().entries()) {
    try {
      query.append("run", (await post("/api/lab/runs", settingsOf(run, picker))).id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const cause = { letter: LETTERS[index], cause: error.message };
      return refuse(comparing.checked ? say("Run {letter}: {cause}", cause) : error.message);
    }
  }
  return goTo(`/lab?${query}`);
});

comparing.addEventListener("change", () => {
  // The second run starts as a copy of the first, so that only what is changed differs.
  if (runs.length === 1) runs.push(copy(runs[0]));
  edited();
});

async function cancel() {
  await Promise.all(ids.map((id) => remove(`/api/lab/runs/${id}`)));
  render(byId("story"), h("p", { class: "banner", role: "status" }, say("The run is cancelled.")));
  byId("settings").setAttribute("open", "");
}

keepFresh(byId("story"), () => {
  if (document.getElementById("summary")) byId("news").textContent = say("The results are ready.");
  if (document.getElementById("lost")) byId("settings").setAttribute("open", "");
});
document.getElementById("cancel")?.addEventListener("click", cancel);
await start();
