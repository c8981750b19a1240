// Where the teacher is in the marking: whose answer, to which question, and which way they go.
// It is kept in the address, so that a reload or Back returns to it.

/** @import { Marking, Person, Question } from "./types.js" */
/** @typedef {{person: Person, question: Question, number: number, field: string}} Answer */

const query = new URLSearchParams(location.search);

export class Cursor {
  byQuestion = query.get("by") === "question";
  /** Student by student. @type {Answer[]} */
  answers = [];
  /** @type {Question[]} */
  questions = [];
  /** Undefined if the lesson has nobody. @type {Answer | undefined} */
  at;

  /**
   * A question that was taken away stays for as long as anyone has answered it.
   * @param {Marking} marking
   */
  over({ people, questions }) {
    const key = this.at?.person.key ?? query.get("person");
    const id = this.at?.question.id ?? query.get("question");
    this.questions = questions.filter(
      (question) => !question.withdrawn || people.some((person) => answered({ person, question })),
    );
    this.answers = people.flatMap((person) =>
      this.questions.map((question, index) => {
        return { person, question, number: index + 1, field: `${person.key} ${question.id}` };
      }),
    );
    const person = people.find((each) => each.key === key) ?? people[0];
    const own = this.answers.filter((answer) => answer.person === person);
    this.at = own.find(({ question }) => question.id === id) ?? own[0];
  }

  /** Every answer, in the order of marking. */
  all() {
    return this.byQuestion ? [...this.answers].sort((a, b) => a.number - b.number) : this.answers;
  }

  /** The answers that are shown together. */
  page() {
    const shared = this.byQuestion ? "question" : "person";
    return this.answers.filter((answer) => answer[shared] === this.at?.[shared]);
  }

  /** @param {number} by */
  stepped(by) {
    return this.all()[this.position() + by];
  }

  /** @param {number} by */
  turned(by) {
    const size = this.page().length;
    return this.stepped(by * size - (this.position() % size));
  }

  /** Blank answers need no mark, so they are passed over. */
  nextToMark() {
    const later = this.all().slice(this.position() + 1);
    return later.find((answer) => !answer.question.withdrawn && answered(answer));
  }

  position() {
    return this.all().findIndex((answer) => answer === this.at);
  }

  /** @param {Answer | undefined} answer if there is none, the cursor stays */
  moveTo(answer) {
    this.at = answer ?? this.at;
    const [person, question] = this.at?.field.split(" ") ?? ["", ""];
    const by = this.byQuestion ? "question" : "student";
    try {
      history.replaceState(null, "", `?${new URLSearchParams({ by, person, question })}`);
    } catch {
      // Safari allows 100 of these in 30 seconds, which an arrow key held down passes.
    }
  }
}

/** @param {{person: Person, question: Question}} answer */
export function answered({ person, question }) {
  const writing = person.ticket?.answers[question.id];
  return Boolean(writing && (writing.text.trim() || writing.versions.length));
}
