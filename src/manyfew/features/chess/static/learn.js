// The five-minute course: a few tasks for each piece. chess/course.py says what a task holds.

import { byId, h } from "../../../web/static/js/dom.js";
import { linkButton } from "../../../web/static/js/parts.js";
import { say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { button } from "./buttons.js";
import { exercises, groups, markSolved, nextUnsolved, showGroups, showTask } from "./exercises.js";
import { picture, placement, seatOf } from "./pieces.js";
import { Practice } from "./practice.js";
import { sound, soundOf } from "./sounds.js";

/** Long enough to read the praise. After a promotion there is more to see. */
const PAUSE_MS = 900;
const PROMOTION_PAUSE_MS = 2200;

const practice = new Practice(sayAs("chess", "Board"), moved);
/** The task on show, or `exercises.length` once the course is over. */
let at = 0;
/** @type {string[]} the moves made in it */
let moves = [];
let solved = false;
let timer = 0;

function begin(index = exercises.length) {
  clearTimeout(timer);
  [at, moves, solved] = [index, [], false];
  draw();
  const { fen, pieces, stars } = exercises[at] ?? exercises[at - 1];
  if (exercises[at] || !practice.board.scene.reach) {
    practice.start(fen, pieces.slice(1, 3), {}, stars.match(/\w+/g) ?? []);
  }
}

/** @param {import("./types.js").Ply} ply */
function moved(ply) {
  const task = exercises[at];
  if (!task || solved) return;
  moves.push(ply.uci);
  const promoted = moves.filter((uci) => uci[4]).length >= task.promotions;
  const sides = new Set(Object.values(placement(ply.fen)).map(seatOf));
  solved = sides.size === 1 && !practice.board.scene.stars?.length && promoted;
  if (solved) {
    markSolved(task);
    const next = exercises[at + 1]?.group === task.group ? at + 1 : nextUnsolved(at);
    timer = setTimeout(() => begin(next), task.promotions ? PROMOTION_PAUSE_MS : PAUSE_MS);
    sound("notice");
  } else {
    soundOf(ply);
  }
  draw();
}

function draw() {
  if (exercises[at]) instruct();
  else sayFarewell();
  showGroups(exercises[at]?.group, (piece, [first], left) => {
    const tick = h(
      "span",
      { class: "tick", role: "img", "aria-label": sayAs("task", "done") },
      "✓",
    );
    return [[picture(piece), groups[piece], !left.length && tick], () => begin(first)];
  });
}

function instruct() {
  const { group, text, par } = exercises[at];
  const note = say("{number} of {count}", { number: at + 1, count: exercises.length });
  const shorter = sayCount(
    "Done! It can be done in {count} move.",
    "Done! It can be done in {count} moves.",
    par,
  );
  const praise = h("span", { class: "gain" }, moves.length > par ? shorter : say("Well done!"));
  const again = button(say("Start again"), () => begin(at), "", !moves.length);
  showTask({ piece: group, title: groups[group], note }, solved ? praise : text, again);
}

function sayFarewell() {
  showTask(
    { title: say("You know every piece") },
    say("To win a game, take every enemy piece. There is no check, so guard your own."),
    linkButton(say("Play a small game"), "/chess?preset=small", "small primary"),
    linkButton(say("Try the puzzles"), "/chess/puzzles", "small"),
  );
}

byId("task").after(practice.board.element);
begin(nextUnsolved(0));
