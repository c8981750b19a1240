// The host's page: a new lesson, and the earlier ones.
import { goTo, NETWORKED } from "../../../web/static/js/addresses.js";
import { get, post } from "../../../web/static/js/api.js";
import { badge } from "../../../web/static/js/blocks.js";
import { answerTo, openDialog } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { keepForm } from "../../../web/static/js/drafts.js";
import { factsOf, named, submitted } from "../../../web/static/js/parts.js";
import { dateAndTime, say, sayCount } from "../../../web/static/js/words.js";
import { classList } from "../../class_lists/static/class-list.js";
import { bellWarning, timeOfDay } from "./bell.js";
import { equipmentQuestion } from "./equipment.js";
import { loadPanels, PANELS, slot } from "./panels.js";
import { onFileChosen, rehearsalBadge } from "./parts.js";
import { planForm } from "./plan-form.js";

await loadPanels("setUp");

/** @typedef {{id: string, title: string, created: number, students: number, finished: boolean, rehearsal: boolean, by: string | null}} Earlier */

const form = /** @type {HTMLFormElement} */ (byId("set-up"));
const button = /** @type {HTMLButtonElement} */ (byId("open"));
let estimates = 0;

/** @type {import("./types.js").Equipment} */
const deviceEach = {
  name: "devices",
  label: say("A device each"),
  about: say("They join with a code."),
  action: say("Open the lesson"),
  begin: () => open(),
};
const others = PANELS.flatMap((panel) => panel.equipment ?? []);
const equipment = equipmentQuestion(NETWORKED ? [deviceEach, ...others] : others);
const plan = planForm(form, factsOf(form), () => {
  draft.save();
  redraw();
  showEstimate();
});
const list = classList(({ length }) => {
  const count = sayCount("({count} student)", "({count} students)", length);
  byId("list-count").textContent = length ? count : say("(optional)");
  redraw();
});

/** @type {import("./types.js").SetUpContext} */
const context = {
  redraw,
  equipment: () => equipment().name,
  plan: () => Object.assign(plan.read(), ...slot("extend")),
  showPlan: plan.show,
  students: list.students,
  showStudents: list.show,
  open,
};

function redraw() {
  render(button, equipment().action);
  for (const part of form.querySelectorAll("[data-device-each]"))
    part.toggleAttribute("hidden", equipment() !== deviceEach);
  for (const part of document.querySelectorAll("[data-slot]"))
    render(part, slot(/** @type {any} */ (part.getAttribute("data-slot")), context));
}

async function showEstimate() {
  const turn = ++estimates;
  const failed = (/** @type {Error} */ error) => h("p", { class: "error" }, error.message);
  const lines = await post("/api/estimates", plan.read()).then(estimated, failed);
  if (turn === estimates) render(byId("estimate"), lines);
}

/** @param {{minutes: number[], answers: number, bell: import("./types.js").Bell | null}} estimate */
function estimated({ minutes, answers, bell }) {
  const total = Math.round(minutes.reduce((sum, each) => sum + each));
  const length = answers
    ? say("About {total} min of play, at the pace of earlier lessons.", { total })
    : say("About {total} min of play.", { total });
  const warning = bell && bellWarning(bell);
  if (warning) return h("p", { class: "error" }, warning);
  const ends = bell && say("Play will stop by {time}.", { time: timeOfDay(bell.play_until) });
  return h("p", {}, length, " ", ends);
}

async function open(more = {}) {
  const names = (await list.students()).map(({ name }) => name);
  const body = Object.assign(context.plan(), ...(await Promise.all(slot("opening"))));
  const { id } = await post("/api/lessons", { ...body, class_list: names, ...more });
  draft.forget();
  return `/host/${id}`;
}

// Back may bring the page as it was left, with its button still waiting.
addEventListener("pageshow", () => (button.disabled = false));

form.onsubmit = submitted(async () => {
  let page;
  try {
    button.disabled = true;
    page = await equipment().begin(context);
    if (page) goTo(page);
  } finally {
    button.disabled = Boolean(page);
  }
});

onFileChosen("import", async (file) => {
  const imported = await post("/api/imports", file);
  if (imported.already_here?.length) {
    const title = say("These were here already, and were left as they are");
    await answerTo(openDialog(title, h("p", {}, imported.already_here.join(" · "))));
  }
  goTo(imported.page);
});

/** @param {Earlier} earlier */
function lessonRow(earlier) {
  const { id, title, created, students, finished, by } = earlier;
  const count = sayCount("{count} student", "{count} students", students);
  const details = [dateAndTime(created), count, finished && say("finished")].filter(Boolean);
  return h(
    "li",
    { key: id },
    h("a", { href: `/host/${id}` }, named(title)),
    " ",
    rehearsalBadge(earlier),
    by && [" ", badge(named(by))],
    h("div", { class: "hint" }, details.join(" · ")),
    slot("earlier", context, earlier),
  );
}

byId("class-list").append(list.element);
// The class list is left out of the draft, since browsers write drafts to disk.
const draft = keepForm(form, {
  save: () => ({ plan: plan.kept() }),
  restore: (kept) => plan.restore(kept.plan),
});
plan.refresh();
slot("start", context);
get("/api/lessons").then((/** @type {Earlier[]} */ lessons) => {
  render(byId("last-lesson"), lessons.slice(0, 1).map(lessonRow));
  render(byId("lessons"), lessons.map(lessonRow));
  byId("latest").hidden = !lessons.length;
  byId("first-time").hidden = byId("no-lessons").hidden = lessons.length > 0;
});
