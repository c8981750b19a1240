// Who waits for the host: latecomers, and devices that ask for a seat back.
import { badge, inRow, spreadRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Child, ConsoleContext, ConsoleView, Student } from "./types.js" */

/** @param {ConsoleContext} context */
export function atTheDoor(context) {
  const attributes = { key: "door", class: "claims-region stack tight", "aria-live": "polite" };
  return h("div", attributes, waitingLatecomers(context), seatsAskedFor(context));
}

/** @type {(title: string, forAll: Child, items: Child[]) => Child} */
function banner(title, forAll, items) {
  const head = spreadRow(h("h2", {}, title), inRow(forAll));
  const attributes = { key: title, class: "banner warning stack tight" };
  return (
    items.length > 0 && h("section", attributes, head, h("ul", { class: "plain claims" }, items))
  );
}

/** @type {(id: string, name: string, ...rest: Child[]) => HTMLElement} */
function item(id, name, ...rest) {
  return h("li", { key: id, class: "row" }, h("strong", {}, named(name)), rest);
}

/** @type {(text: string, label: string, onclick: () => unknown, style?: string) => HTMLElement} */
function choice(text, label, onclick, style = "") {
  return h("button", { class: `small ${style}`, "aria-label": label, onclick }, text);
}

/** @param {ConsoleContext} context */
function waitingLatecomers({ view, send }) {
  /** @type {(verdict: "admit" | "clear", ids: string[]) => () => Promise<void>} */
  const decide = (verdict, ids) => () => send(`/latecomers/${verdict}`, { ids });
  const all = view.latecomers.map(({ id }) => id);
  const items = view.latecomers.map(({ id, name }) => {
    const who = { name: name || say("Somebody") };
    const admit = choice(
      say("Let in"),
      say("Let in {name}", who),
      decide("admit", [id]),
      "primary",
    );
    const refuse = choice(say("Turn away"), say("Turn away {name}", who), decide("clear", [id]));
    return item(id, who.name, admit, refuse);
  });
  const forAll = all.length > 1 && [
    button(say("Let all in"), decide("admit", all), "primary"),
    button(say("Turn all away"), decide("clear", all)),
  ];
  return banner(say("Latecomers"), forAll, items);
}

/**
 * A student's namesakes: those with the same name on the class list, or who differ by a number only.
 * @type {(view: ConsoleView, student: Student) => Student[]}
 */
function namesakes({ students }, student) {
  const stem = (/** @type {Student} */ { name, listed }) => listed ?? name.replace(/ \d+$/, "");
  const twins = students.filter((other) => other !== student && stem(other) === stem(student));
  // "Student 1" to "Student 30" are no namesakes: a twin of the plain name must be among them.
  const plain = [student, ...twins].some((each) => each.listed || each.name === stem(each));
  return plain ? twins : [];
}

/** @param {ConsoleContext} context */
function seatsAskedFor({ view, send, drop }) {
  const asking = view.students.flatMap((student) => {
    const claims = view.claims.filter((claim) => claim.student === student.id);
    const online = student.online && say("old device still online");
    const doubt = claims.length > 1 ? say("several devices ask") : online;
    return claims.sort((a, b) => a.number - b.number).map((one) => ({ ...one, student, doubt }));
  });
  /** @type {(id: string, student?: Student) => () => Promise<void>} Without a student, refuse. */
  const give = (id, student) => () =>
    send(`/claims/${id}`, { approve: Boolean(student), student: student?.id });
  const items = asking.map(({ id, number, student, doubt }) => {
    const who = { name: student.name, number };
    const instead = (/** @type {Student} */ twin) => {
      const label = say("It is {name} who has number {number}", { name: twin.name, number });
      return choice(say("It is {name}", twin), label, give(id, twin));
    };
    return item(
      id,
      student.name,
      h("span", {}, say("number {number}", who)),
      student.listed && !student.name.startsWith(student.listed) && named(`(${student.listed})`),
      doubt && badge(doubt, "error"),
      choice(
        say("Approve"),
        say("Approve {name}, number {number}", who),
        give(id, student),
        "primary",
      ),
      namesakes(view, student).map(instead),
      choice(say("Refuse"), say("Refuse {name}, number {number}", who), give(id)),
    );
  });
  const plain = asking.filter(({ doubt }) => !doubt);
  const some = plain.length < asking.length;
  const approveAll = () => Promise.all(plain.map(({ id, student }) => give(id, student)()));
  const forAll = [
    plain.length > 1 &&
      button(
        some ? say("Approve all without a warning") : say("Approve all"),
        approveAll,
        "primary",
      ),
    asking.length > 1 && button(say("Refuse all"), () => drop("/claims")),
  ];
  return banner(say("Asking for their seat on a new device"), forAll, items);
}
