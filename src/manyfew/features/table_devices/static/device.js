// A table's device: a slim bar for the lesson, and under it the table or what is done in turn.
import { post } from "../../../web/static/js/api.js";
import { errorBanner, hint } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { button, factsOf, named } from "../../../web/static/js/parts.js";
import { list, say, sayAs } from "../../../web/static/js/words.js";
import { readingButton } from "../../../web/static/reading/menu.js";
import { barClock } from "../../lesson/static/eras.js";
import { fairnessScale, systemChoice } from "../../lesson/static/polls.js";
import { mountTable } from "../../table/static/table.js";
import { closing } from "./closing.js";
import { openMenu } from "./menu.js";

/** @import { Context, Device, Facts } from "./types.js" */

const root = byId("lesson");
/** @type {Facts} */
const facts = factsOf(root);
/** The final standings stay until the table goes on from them, to this address. */
const afterGame = { href: `/devices/${facts.id}?closing=1`, label: say("Next: write and hand in") };

/** @type {Context["send"]} */
const send = (route, body) => post(`/api/devices/${facts.id}/${route}`, body);
/** @param {Device} device as it was seen */
const moveOn = ({ stage, era }) => send("next", { stage, era });

/** @type {{device: Device, fault: string | null} | undefined} */
let view;
let received = 0;
/** @type {(() => void) | null} */
let unmount = null;

function draw() {
  if (!view) return;
  const { device, fault } = view;
  /** @type {Context} */
  const context = { facts, device, send, redraw: draw };
  const atTable = device.stage !== "lobby" && !facts.closing;
  const main = atTable ? notices(device) : awayFromTable(context);
  render(root, bar(context), fault && errorBanner(fault), main);
  if (atTable) unmount ??= mountTable(byId("game"), facts.id, afterGame);
}

/** @param {Context} context */
function bar(context) {
  const { number, people, stage, ending } = context.device;
  const underWay = stage === "playing" || stage === "between";
  return h(
    "header",
    { class: "lesson-bar" },
    h("h1", {}, number ? say("Table {number}", { number }) : named(people[0].name)),
    h("p", { role: "status" }, stage === "playing" && ending && say("Last turn of this era")),
    underWay && barClock(context.device, (Date.now() - received) / 1000),
    underWay && button(say("Menu"), () => openMenu(context), "small"),
    readingButton(),
  );
}

/** @param {Context} context */
function awayFromTable(context) {
  const { device } = context;
  if (!device.poll && device.stage === "finished") return closing(context);
  const start = button(sayAs("lesson", "Start"), () => moveOn(device), "primary large");
  const ready = [
    h("p", { class: "whose-go" }, named(list(device.people.map(({ name }) => name)))),
    device.number > 0 && h("p", {}, say("Start when your teacher starts the clock.")),
    start,
  ];
  const card = device.poll
    ? h("section", { key: "poll", class: "card stack tight" }, pollInTurn(device, device.poll))
    : h("section", { key: "ready", class: "card stack center" }, ready);
  return h("div", { key: "waiting", class: "waiting-room" }, card);
}

/**
 * The vote or the rating whose turn it is. No answer stays on the screen for the next to see.
 * @param {Device} device
 * @param {{topic: string, seat: number}} poll
 */
function pollInTurn({ people, eras, skipped }, { topic, seat }) {
  const answer = (/** @type {unknown} */ answer) => send("polls", { topic, seat, answer });
  const name = people.find((each) => each.seat === seat)?.name ?? "";
  const choices = eras.filter((era) => !skipped.includes(era)).map((era) => facts.eras[era]);
  const form =
    topic in facts.eras
      ? fairnessScale(facts.eras[topic], null, answer)
      : systemChoice(topic, choices, null, answer);
  const pass = button(say("No answer"), () => answer(null), "small");
  return [
    people.length > 1 && h("p", { class: "whose-go", "aria-live": "polite" }, named(name)),
    h("div", { key: `${topic} ${seat}` }, form),
    h("p", { key: `pass ${topic} ${seat}` }, pass),
  ];
}

/** @param {Device} device */
function notices(device) {
  const { poll, stage, next_era: next, seconds_left: left } = device;
  const rating = poll && stage !== "finished" && pollInTurn(device, poll);
  const between = stage === "between" && next && !(poll && left === null);
  return h(
    "div",
    { key: "notices", class: "notices" },
    rating && h("div", { key: "rating", class: "notice" }, rating),
    between && h("div", { key: "between", class: "notice" }, betweenEras(device, facts.eras[next])),
  );
}

/**
 * @param {Device} device
 * @param {Facts["eras"][string]} next
 */
function betweenEras(device, next) {
  const waits = device.seconds_left === null;
  const inClass = device.number > 0;
  const question = inClass && !device.poll && facts.eras[device.era].questions[0];
  const leaveOut = async () => {
    const why = say("One group is treated worse than the other. Some would rather not play this.");
    if (await confirmed(say("Skip {title}", next), say("Skip it"), why))
      await send("skips", { eras: [next.key] });
  };
  return [
    question && h("p", {}, h("strong", {}, say("Talk it over:")), " ", question),
    waits && inClass && hint(say("Wait for the projector.")),
    waits && button(say("Start {title}", next), () => moveOn(device), "primary"),
    next.sensitive && button(say("Skip {title}", next), leaveOut, "small"),
  ];
}

follow(facts.id, (fresh) => {
  [view, received] = [fresh, Date.now()];
  draw();
});
setInterval(() => root.querySelector("[role=timer]") && draw(), 1000);
