// One page's stay at a table: it takes each view, opens the dialogs that are due, and draws.
import { theme } from "../../../web/static/art/art.js";
import { get } from "../../../web/static/js/api.js";
import { h, render } from "../../../web/static/js/dom.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";
import { board, track } from "./board.js";
import { centre } from "./centre.js";
import { setTable, table } from "./current.js";
import { DAY_PAY, seatToChoose } from "./day.js";
import { dialog } from "./dialog.js";
import { keepFocus, keepTokenInSight } from "./focus.js";
import { later } from "./later.js";
import { storedEvents } from "./log.js";
import { skewOf, TableModel } from "./model.js";
import { Playback } from "./playback.js";
import { side } from "./side.js";
import { classes } from "./words.js";

/** @import { Layout, Rules, Ui, View } from "./types.js" */

const LINES_SPOKEN = 5;
const NUDGE = `${say("Your move")} · `;

function playersScreen() {
  return [h("div", { class: "arena" }, centre(), board(), track()), side(), dialog()];
}

export class Sitting {
  voice = h("div", { class: "visually-hidden", "aria-live": "polite" });
  /** The last event that has arrived. */
  arrived = 0;
  /** The last event that has been read out. */
  spoken = 0;
  /** The era whose title card this page has said it is done with. */
  readyFor = "";
  finished = false;
  /** @type {Set<string>} */
  moments = new Set();
  /** @type {Ui["dialog"]} */
  shownDialog;

  /**
   * @param {{id: string, rules: Rules, view: View, afterGame: TableModel["afterGame"]}} game
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Layout} [layout]
   */
  constructor({ id, rules, view, afterGame }, root, signal, layout = playersScreen) {
    setTable(new TableModel(id, rules, view, () => this.draw(), afterGame));
    this.root = root;
    this.layout = layout;
    this.signal = signal;
    this.playback = new Playback(root, () => this.markMoments());
    root.after(this.voice);

    const clock = setInterval(() => root.querySelector(".timer") && this.draw(), 1000);
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      nudge(false);
      this.playback.stop();
    });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, touch, { signal });
    for (const type of ["resize", "announce"]) addEventListener(type, table.draw, { signal });

    const { events, owner, seats } = view;
    this.arrived = this.spoken = events.slice(-1)[0]?.seq ?? 0;
    events.forEach((event) => table.note(event));
    if (owner && seats.some((seat) => seat.open)) this.once("invited", "company");
    this.markMoments();
    this.draw();
    this.findOpening();
  }

  /** @type {(view: View, rules: Rules) => void} */
  receive(view, { eras }) {
    const rewound = view.epoch !== table.view.epoch;
    Object.assign(table, { view, eras, skew: skewOf(view) });
    const [first] = view.events;
    if (rewound || first?.seq > this.arrived + 1) {
      this.playback.stop();
      table.clear();
      table.answered.clear();
      table.log.restart(first?.seq).then(() => this.findOpening(), table.draw);
    }
    this.arrived = view.events.slice(-1)[0]?.seq ?? this.arrived;
    this.playback.add(view);
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    if (offline !== Boolean(table.ui.offline)) table.show({ offline });
  }

  /** An opening can have more events than a view brings. */
  async findOpening() {
    if (table.view.round > 1) return;
    await table.log.findOpening();
    if (!this.signal.aborted) this.markMoments();
    this.draw();
  }

  /** Open the dialogs that an era's start and the game's end call for, and speak the new lines. */
  markMoments() {
    const { finished, at_gate: atGate, era_key: era, round, you } = table.settled;
    const { log, ui } = table;
    if (finished && !this.finished) {
      this.finished = true;
      Object.assign(ui, { dialog: "standings", upcoming: [] });
      this.shownDialog = undefined;
    } else if (!finished && !atGate) {
      // The new era's card comes before whatever was left open from the last.
      if (this.once(era, "era") && ui.dialog !== "company")
        Object.assign(ui, { dialog: "era", upcoming: [] });
      // An opening that the log has only gone back to must not interrupt a later round.
      const { opening } = table;
      if (opening && (round <= 1 || opening.after.seq > this.spoken))
        this.once(`${era} opened`, "changes");
    }
    const fresh = log.lines
      .filter(({ seq }) => seq > this.spoken)
      .filter(({ event }) => !DAY_PAY.includes(event.reason) || you.includes(event.to))
      .slice(-LINES_SPOKEN);
    if (!fresh.length) return;
    this.spoken = fresh[fresh.length - 1].seq;
    this.voice.replaceChildren(...fresh.map(({ text }) => h("p", {}, text)));
  }

  /**
   * Queue a dialog, unless this tab has already shown it for this moment.
   * @param {string} moment
   * @param {string} dialog
   */
  once(moment, dialog) {
    const key = `${table.id} ${moment}`;
    if (this.moments.has(key) || inTab.get(key)) return false;
    this.moments.add(key);
    inTab.set(key, true);
    table.queue(dialog);
    return true;
  }

  draw() {
    if (this.signal.aborted) return;
    const { root } = this;
    later.reviseDraft?.();
    const { "data-era": era, style } = theme(table.era);
    if (root.dataset.era !== era) root.style.cssText += style;
    root.dataset.era = era;
    root.className = classes("table felt laid", table.meeting && "in-meeting");
    render(root, this.layout());
    keepFocus(root);
    keepTokenInSight(root);
    nudge(Boolean(table.question));
    if (table.ui.dialog !== this.shownDialog) fetchFor((this.shownDialog = table.ui.dialog));
    this.reportReady();
    playQueuedRoll();
  }

  /** The table waits for each player to put the new era's cards away. */
  reportReady() {
    const { settled, ui, view } = table;
    const reading = ["era", "changes"].some((name) => [ui.dialog, ...ui.upcoming].includes(name));
    const era = view.era_key;
    if (!view.reading || reading || settled.era_key !== era || this.readyFor === era) return;
    this.readyFor = era;
    table.send("ready").catch(() => (this.readyFor = ""));
  }
}

/** Any touch of the page takes a seat back from the bot that covers for it. */
function touch() {
  const { seats, you, finished } = table.view;
  if (!finished && you.some((seat) => seats[seat].covered)) table.send("here");
}

/** Only an ordinary roll is played from the queue: anything else needs the player's eyes. */
function playQueuedRoll() {
  const { question, ui, view } = table;
  if (!ui.rollQueued || !question || question.seat !== view.turn || view.paused) return;
  if (seatToChoose() !== undefined) return;
  ui.rollQueued = false;
  if (question.kind === "roll") table.answer(question, true, true);
}

/** @param {Ui["dialog"]} dialog which may need more than a view holds */
async function fetchFor(dialog) {
  if (dialog === "standings") table.show({ standings: await storedEvents({ type: "standings" }) });
  if (dialog === "changes") await table.log.findOpening();
  if (dialog === "company")
    table.show({ joinUrl: (await get(`/api/codes/${table.view.code}`)).join_url });
}

/** @param {boolean} asked which the tab's title tells a player who is in another */
function nudge(asked) {
  const title = (asked ? NUDGE : "") + document.title.replace(NUDGE, "");
  if (title !== document.title) document.title = title;
}
