// The analysis board: step through a game, try other moves, and hear the engine.

import { address } from "../../../web/static/js/addresses.js";
import { ApiError, post } from "../../../web/static/js/api.js";
import { errorBanner, warningBanner } from "../../../web/static/js/blocks.js";
import { saveAsFile } from "../../../web/static/js/copy.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { linkButton, submitted } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";
import { POSITION, positionOnShow, positions, trouble, typedMove } from "./asking.js";
import { Board } from "./board.js";
import { button } from "./buttons.js";
import { fitToScreen } from "./fit.js";
import { askForOpinion } from "./opinions.js";
import { fill, query, readRules } from "./options.js";
import { PASS } from "./pieces.js";
import { markOf, showReview, verdict } from "./review.js";
import { Sheet } from "./sheet.js";
import { soundOf, soundSwitch } from "./sounds.js";
import { follow, Tree } from "./tree.js";

const page = byId("analysis");
const rulesForm = /** @type {HTMLFormElement} */ (byId("house-rules"));
const upload = /** @type {HTMLInputElement} */ (byId("upload"));
const games = /** @type {HTMLSelectElement} */ (byId("games"));

const draft = inTab.get(draftKey());
let file = new Blob();
/** Whether there are moves here, in any game of the file, that only this tab holds. */
let worked = Boolean(draft?.worked);

const board = new Board({ onMove: play });
const sheet = new Sheet(new Tree(draft?.tree ?? fromPosition(page.dataset.start ?? "")), {
  onChange() {
    inTab.set(draftKey(), { tree: sheet.tree.flatten(), flipped: sheet.flipped, worked });
    draw();
  },
  async onTyped(text) {
    const { at } = sheet.tree;
    const uci = await typedMove(text, board, sheet.tree.question());
    if (uci && sheet.tree.at === at) await play(uci);
  },
});

/** The address names the game on show, and the tab keeps the work on each game under that name. */
function draftKey() {
  const named = new URLSearchParams(location.search);
  for (const setting of ["side", "quiet"]) named.delete(setting);
  named.sort();
  return `chess analysis ${named}`;
}

/** @param {Record<string, string>} names of the game that is about to be shown */
function setAddress(names) {
  history.replaceState(null, "", `?${new URLSearchParams(names)}`);
}

/** Whether the game on show may give way to another. The user is asked if work would be lost. */
async function mayStartAfresh() {
  const question = say("Leave the moves that you have tried here?");
  const note = say("To keep them, download the PGN first.");
  if (worked && !(await confirmed(question, say("Leave them"), note))) return false;
  worked = false;
  setAddress({ own: Date.now().toString(36), number: "0" });
  return true;
}

/** @param {string} start */
function fromPosition(start) {
  return { start, rules: readRules(rulesForm), plies: [] };
}

/**
 * @param {import("./tree.js").Flat} game to show in place of the last
 * @param {string[]} titles of the games in its file
 */
function open(game, titles = [], number = 0) {
  games.replaceChildren(...titles.map((title, index) => new Option(`${index + 1}. ${title}`)));
  games.selectedIndex = number;
  byId("choose-game").hidden = titles.length < 2;
  sheet.tree = new Tree(game);
  fill(rulesForm, game.rules);
  sheet.go();
}

/** @param {string} uci */
async function play(uci) {
  const { at } = sheet.tree;
  const reply = await post(POSITION, { ...sheet.tree.question(), play: uci });
  if (sheet.tree.at !== at) return;
  soundOf(reply.ply);
  worked ||= !at.next.some(({ ply }) => ply.uci === uci);
  const step = follow(at, reply.ply);
  positions.set(JSON.stringify(sheet.tree.question(step)), reply);
  sheet.go(step);
}

/**
 * @param {Blob} source a FEN, or a PGN file
 * @param {number} [number] which of its games, unless it is a new source
 */
async function load(source, number) {
  try {
    const game = await post(`/api/chess/read?game=${number ?? 0}`, source);
    if (number !== undefined) setAddress({ ...query(), number: String(number) });
    else if (!(await mayStartAfresh())) return;
    file = source;
    const faults = game.skipped.join("; ");
    const warning = say("Some variations were cut short ({faults}).", { faults });
    render(byId("load-error"), faults && warning);
    const fresh = game.rules ? game : fromPosition(game.start);
    open(inTab.get(draftKey())?.tree ?? fresh, game.games, number);
    if (!faults) scrollTo(0, 0);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    render(byId("load-error"), error.message);
    byId("load-error").scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} id
 * @param {number} number
 */
async function loadPlayed(id, number) {
  const response = await fetch(address(`/api/chess/games/${encodeURIComponent(id)}/pgn`));
  if (!response.ok) throw new ApiError(response.status, (await response.json()).detail);
  await load(await response.blob(), number);
}

async function download() {
  const { start: fen, rules, tags, plies, branches } = sheet.tree.flatten();
  const moves = plies.map(({ uci }) => uci);
  const others = branches.map(({ after, uci }) => ({ after, move: uci }));
  const { pgn } = await post("/api/chess/write", { fen, rules, tags, moves, branches: others });
  saveAsFile("analysis.pgn", pgn);
  if (games.length < 2) worked = false;
  sheet.onChange();
}

function promote() {
  sheet.tree.promote();
  sheet.go();
}

async function remove() {
  const { at } = sheet.tree;
  const question = say("Delete this move and all that follows it?");
  if (!at.parent || (at.next.length && !(await confirmed(question, say("Delete"))))) return;
  at.parent.next = at.parent.next.filter((step) => step !== at);
  sheet.go(at.parent);
}

function draw() {
  const { tree, flipped } = sheet;
  const { at, end } = tree;
  const [{ fen }, fork] = [at.ply, tree.fork()];
  const position = positionOnShow(tree.question(), draw);
  const outage = trouble();
  const playOn = `/chess?${new URLSearchParams({ ...readRules(rulesForm), fen })}`;
  const buttons = [
    position?.moves[0] === PASS && button(say("No move: pass"), () => play(PASS), "primary"),
    button(say("Download the PGN"), download),
    !position?.outcome && linkButton(say("Play from here"), playOn, "small"),
    fork !== at && button(say("Back to the game"), () => sheet.go(fork), "gold"),
    fork !== at && !end && button(say("Make this the main line"), promote),
    // A finished game's own moves are not the user's to delete.
    at.parent && !(end && fork === at) && button(say("Delete from here"), remove),
  ];
  board.show({ ...position, fen, flipped, last: at.ply, best: at.looks[0]?.best });
  render(
    byId("verdict"),
    verdict(at),
    outage && errorBanner(outage),
    position?.warning && warningBanner(position.warning),
    h("div", { class: "row", key: "buttons" }, buttons),
  );
  /** @type {HTMLInputElement} */ (byId("fen")).value = fen;
  sheet.draw(markOf);
  showReview(tree, (step) => {
    sheet.go(step);
    board.element.scrollIntoView({ block: "nearest" });
  });
  askForOpinion(sheet, draw);
}

byId("graph").onpointerdown = byId("graph").onpointermove = ({ buttons, clientX }) => {
  const [{ left, width }, main] = [byId("graph").getBoundingClientRect(), sheet.tree.onward()];
  const step = main[Math.round(((clientX - left) / width) * (main.length - 1))];
  if (buttons && step) sheet.go(step);
};
byId("load").onsubmit = submitted((form) => load(new Blob(form.getAll("pasted"))));
upload.onchange = () => upload.files?.[0] && load(upload.files[0]);
games.onchange = () => load(file, games.selectedIndex);
rulesForm.onchange = async () => {
  if (await mayStartAfresh()) open(fromPosition(sheet.tree.at.ply.fen));
  else fill(rulesForm, sheet.tree.rules);
};

byId("verdict").before(board.element);
byId("welcome").before(board.guide);
byId("review").after(h("p", { class: "sound" }, soundSwitch()));
sheet.flipped = draft?.flipped ?? query().side === "capitalists";
fill(rulesForm, sheet.tree.rules);
fitToScreen(page);
draw();
const { game, number } = query();
if (game) loadPlayed(game, Number(number ?? 0));
