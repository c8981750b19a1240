// A student comes in: by typing a name, finding theirs on the list, or asking for their seat back.
import { redirectTo } from "../../../web/static/js/addresses.js";
import { ApiError, get, post } from "../../../web/static/js/api.js";
import { inRow, labelled } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { say, sayWith } from "../../../web/static/js/words.js";
import { button, changed, factsOf, named, submitted } from "../../../web/static/js/parts.js";

/**
 * @typedef {object} Door
 * @property {string} id
 * @property {boolean} member
 * @property {boolean} open
 * @property {boolean} under_way
 * @property {boolean} nicknames
 * @property {boolean} has_list
 * @property {boolean} has_students
 * @property {Line[]} lines the free lines of the class list that fit what was typed
 * @property {{id: string, name: string}[]} students those who have joined, and fit what was typed
 */
/** @typedef {{line: number, name: string, hint: string}} Line */
/** @import { Child } from "./types.js" */

const TYPING_MS = 200;

const root = byId("door");
const code = root.dataset.code;
/** @type {(name?: string) => Promise<Door>} */
const look = (name = "") => get(`/api/codes/${code}/lesson?${new URLSearchParams({ name })}`);
/** @type {Door} */
let door = factsOf(root);
let entering = false;

/** @param {Child[]} content */
function show(...content) {
  root.replaceChildren();
  render(root, content);
  /** @type {HTMLElement | null} */ (root.querySelector("input, h2"))?.focus();
}

/** @type {(route: "join" | "claims", who: object) => Promise<void>} */
async function enter(route, who) {
  if (entering) return;
  entering = true;
  try {
    await post(`/api/${route}`, { code, ...who });
    redirectTo(`/lessons/${door.id}`);
  } catch (error) {
    entering = false;
    throw error;
  }
}

/** @param {string} name */
async function submitName(name) {
  door = await look(name);
  const { member, lines, students } = door;
  if (member) return redirectTo(`/lessons/${door.id}`);
  const isWhole = (/** @type {{name: string}} */ one) =>
    !one.name.localeCompare(name.trim(), undefined, { sensitivity: "base" });
  if (lines.length === 1 && !students.length && isWhole(lines[0])) return joinAs(lines[0]);
  if (!door.has_list || (!lines.length && students.some(isWhole))) return join(name);
  return show(
    heading(lines.length ? say("Pick your name") : say("That name is not on the class list")),
    freeLines(door),
    students.length > 0 && button(say("I had a seat"), returning),
    button(say("Try again"), welcome, lines.length ? "" : "primary"),
    button(say("I am not on the list"), () => (lines.length ? unlisted(name) : join(name))),
  );
}

/**
 * Join under a name. The server knows which names look alike, so it refuses one that is in use.
 * @param {string} name
 */
function join(name) {
  return enter("join", { name, namesake: false }).catch((error) => {
    if (!(error instanceof ApiError && error.code === "name_in_use")) throw error;
    namesake(name);
  });
}

/** @param {{line: number}} picked */
async function joinAs({ line }) {
  await enter("join", { line }).catch(async (error) => {
    door = await look();
    if (door.member) return redirectTo(`/lessons/${door.id}`);
    welcome();
    throw error;
  });
}

/** @type {(text: Child) => HTMLElement} */
const heading = (text) => h("h2", { tabindex: -1 }, text);

/** @type {(label: string, pick: () => unknown) => HTMLElement} */
const nameButton = (label, pick) => h("li", { key: label }, button(named(label), pick));

/** @type {(items: HTMLElement[]) => Child} */
const nameList = (items) => items.length > 0 && h("ul", { class: "plain pick" }, items);

/** @param {Line} line */
function labelOf({ name, hint }) {
  return hint ? `${name} (…${hint})` : name;
}

/** @param {Door} found */
function freeLines({ lines }) {
  return [
    lines.some(({ hint }) => hint) &&
      h("p", {}, say("The brackets hold the end of your student ID, login or e-mail name.")),
    nameList(lines.map((line) => nameButton(labelOf(line), () => confirmName(line)))),
  ];
}

/**
 * A field for a name, with what `offer` makes of the names that fit the letters typed so far.
 * @type {(label: string, action: string, use: (name: string) => unknown, offer?: (found: Door) => Child) => HTMLElement}
 */
function nameForm(label, action, use, offer) {
  const offered = h("div", { class: "stack tight", "aria-live": "polite" });
  let timer = 0;
  const oninput = changed((typed) => {
    /** @param {Door} found */
    const showIfCurrent = (found) => typed === input.value && render(offered, offer?.(found));
    clearTimeout(timer);
    if (offer) timer = setTimeout(() => look(typed).then(showIfCurrent, () => {}), TYPING_MS);
  });
  const limits = { required: true, maxlength: 60, autocomplete: "off", autofocus: true };
  const input = h("input", { name: "name", ...limits, oninput });
  return h(
    "form",
    { class: "stack", onsubmit: submitted(() => use(input.value)) },
    labelled(label, input),
    offered,
    h("button", { class: "primary large" }, action),
  );
}

function welcome() {
  if (!door.open) return returning();
  const back =
    door.has_students && button(say("I had a seat"), returning, door.under_way ? "gold" : "");
  const picking = say("Your name: type three letters, and pick it");
  if (door.has_list) return show(nameForm(picking, say("Join"), submitName, freeLines), back);
  if (!door.nicknames) return show(nameForm(say("Your name"), say("Join"), submitName), back);
  const comeIn = button(say("Join"), () => enter("join", {}), "primary large");
  return show(h("p", {}, say("You will be given a nickname.")), comeIn, back);
}

/**
 * Ask for the whole name of somebody whose first letters fit only other students.
 * @param {string} typed
 */
function unlisted(typed) {
  if (door.nicknames) return join(typed);
  return show(nameForm(say("Your name"), say("Join"), join), button(say("Back"), welcome));
}

/** @param {Line} picked */
function confirmName(picked) {
  show(
    heading(sayWith("Are you {name}?", { name: named(labelOf(picked)) })),
    inRow(
      button(say("Yes, join"), () => joinAs(picked), "primary large"),
      button(say("No, go back"), welcome),
    ),
  );
}

/** @param {string} name */
function namesake(name) {
  show(
    heading(sayWith("{name} has joined already", { name: named(name) })),
    button(say("That is me: ask for my seat back"), () => enter("claims", { name }), "primary"),
    button(say("I am someone else with that name"), () => enter("join", { name })),
    button(say("Back"), welcome, "quiet"),
  );
}

function returning() {
  const closed = !door.open && [say("This lesson is closed to new students."), " "];
  const ask = (/** @type {string} */ name) => enter("claims", { name });
  const offer = (/** @type {Door} */ { students }) =>
    nameList(
      students.map(({ id, name }) => nameButton(name, () => enter("claims", { student: id }))),
    );
  show(
    heading(say("Get your seat back")),
    h("p", {}, closed, say("Your teacher will be asked to approve this device.")),
    nameForm(say("The name you had"), say("Ask for my seat"), ask, offer),
    door.open && button(say("Back"), welcome),
  );
}

welcome();
