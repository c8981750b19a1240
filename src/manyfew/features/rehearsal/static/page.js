// A rehearsal: the real console, projector, debrief and marking, beside one student's screen.
import { redirectTo } from "../../../web/static/js/addresses.js";
import { get, post, remove } from "../../../web/static/js/api.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import {
  button,
  changed,
  factsOf,
  linkButton,
  select,
  tickBox,
} from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { gamesWithoutEras } from "../../lesson/static/parts.js";
import { runPlan } from "../../library/static/library.js";
import "./panels.js";

/** Of the five minutes, the rest is for the debrief and the marking. */
const MINUTES_OF_PLAY = 3;
const FASTEST = 100;
const READING_MS = 2500;
const TITLE_CARDS = "dialog[open]:is([data-sheet=era], [data-sheet=changes])";

const { id } = factsOf(byId("rehearsal"));
const path = `/api/lessons/${id}`;
const plan = await get(`${path}/plan`);
// In a game without eras the computer sets the pace.
const hasEras = !gamesWithoutEras()[plan.game];
/** @type {{minutes: number[]}} */
const { minutes } = await post("/api/estimates", plan);
const planned = minutes.reduce((sum, each) => sum + each);
const usualSpeed = Math.min(FASTEST, Math.max(1, Math.round(planned / MINUTES_OF_PLAY)));
/** @type {{playing: boolean, speed: number}} */
let state = await post(`${path}/rehearsal`);
await change(state.speed ? {} : { speed: usualSpeed });
byId("speed").hidden = !hasEras;

/** @param {object} fields */
async function change(fields) {
  state = await post(`${path}/rehearsal`, fields);
  const speeds = [...new Set([1, 4, usualSpeed, FASTEST, state.speed])].sort((a, b) => a - b);
  const onchange = changed((speed) => change({ speed }));
  const field = select(
    { onchange },
    speeds.map((speed) => [speed, labelOf(speed)]),
    state.speed,
  );
  render(byId("speed"), say("Speed"), field);
  const box = { checked: state.playing, onchange: changed((playing) => change({ playing })) };
  render(byId("playing"), tickBox(say("Play this seat myself"), box));
}

/** @param {number} speed */
function labelOf(speed) {
  if (speed === usualSpeed) return say("All in five minutes");
  return speed === 1 ? say("Real speed") : say("{speed} times as fast", { speed });
}

/** @type {(parent: string, title: string, src: string) => HTMLIFrameElement} */
function addFrame(parent, title, src) {
  // The site's own links would lead the frame away from the rehearsal.
  const onload = () =>
    frame.contentDocument?.querySelector(".site-header")?.setAttribute("hidden", "");
  const frame = h("iframe", { title, src, allow: "fullscreen", onload });
  return byId(parent).appendChild(frame);
}

/** @param {import("../../lesson/static/types.js").Common} view */
function hintFor({ stage, under_way: underWay, paused, seconds_left: left }) {
  if (paused) return say("Resume on the console.");
  if (!hasEras)
    return underWay
      ? say("Put the boards away when you have seen enough.")
      : say("Pair the class, or look at the Debrief and the Marking.");
  if (stage === "lobby") return say("Press Start on the console.");
  if (stage === "finished") return say("Now try the Debrief and the Marking.");
  if (stage === "between" && left === null) return say("Start the next era on the console.");
  return say("Try Pause, a message, or the Projector.");
}

byId("finish").onclick = () => {
  const run = () => get(`${path}/plan`).then(runPlan);
  const destroy = () => remove(`/api/rooms/${id}`).then(() => redirectTo("/host"));
  const choices = inRow(
    button(say("Run it with a real class"), run, "primary"),
    button(say("Delete the rehearsal"), destroy, "danger"),
    linkButton(say("Keep it, and leave"), "/host"),
  );
  showDialog(say("Finish the rehearsal"), choices);
};

// Each screen is loaded when it is first wanted, and then keeps its place.
const tabs = [...byId("screens").querySelectorAll("button")];
for (const tab of tabs) {
  /** @type {HTMLIFrameElement | undefined} */
  let own;
  tab.onclick = () => {
    own ??= addFrame("teacher", tab.textContent ?? "", tab.value);
    for (const frame of byId("teacher").querySelectorAll("iframe")) frame.hidden = frame !== own;
    for (const each of tabs) each.setAttribute("aria-pressed", String(each === tab));
  };
}
tabs[0].click();

const phone = addFrame("student", say("A student’s screen"), `/lessons/${id}`);
/** @type {Element | null | undefined} */
let card;
// The pretend student closes a title card after a look at it, unless the teacher is reading it.
setInterval(() => {
  const open = phone.contentDocument?.querySelector(TITLE_CARDS);
  if (open && open === card && !state.playing && !phone.matches(":hover"))
    open.dispatchEvent(new Event("cancel"));
  card = open;
}, READING_MS);
follow(id, (view) => render(byId("hint"), hintFor(view)));
