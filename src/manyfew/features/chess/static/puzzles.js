// The puzzles: find the only move, see the reply, and go on until the line ends.

import { sleep } from "../../../web/static/js/api.js";
import { remark } from "../../../web/static/js/blocks.js";
import { byId, h } from "../../../web/static/js/dom.js";
import { linkButton } from "../../../web/static/js/parts.js";
import { say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { insist, POSITION, trouble } from "./asking.js";
import { Board } from "./board.js";
import { button } from "./buttons.js";
import { exercises, groups, markSolved, nextUnsolved, showGroups, showTask } from "./exercises.js";
import { query } from "./options.js";
import { announce, mover, SIDE_IDS, SIDES, tell } from "./pieces.js";
import { sound, soundOf } from "./sounds.js";

const REPLY_MS = 500;
const VERDICTS = { gain: say("Right! Keep going."), loss: say("That is not the move. Try again.") };

const board = new Board({ onMove: (uci) => attempt.answer(uci) });

/** One go at one puzzle. Once another has begun, whatever this one was waiting for is dropped. */
class Attempt {
  played = 0;
  /** Whether the solver may move now. */
  yours = false;
  /** @type {keyof VERDICTS | null} of the solver's last move */
  verdict = null;
  shown = false;

  /** @param {number} index */
  constructor(index) {
    this.index = index;
    /** @type {{fen: string, goal: "material" | "finish", line: string, group: string}} */
    this.puzzle = exercises[index];
    this.line = this.puzzle.line.split(" ");
    /** @type {import("./board.js").Scene} */
    this.scene = { fen: this.puzzle.fen };
  }

  get over() {
    return this.played === this.line.length;
  }

  /** @param {string} [play] the next move of the line */
  async advance(play) {
    this.yours = false;
    draw();
    const asked = { fen: this.puzzle.fen, moves: this.line.slice(0, this.played), play };
    const position = await insist(POSITION, asked, () => attempt === this, draw);
    if (attempt !== this) return;
    if (play) {
      this.played += 1;
      announce(tell(this.scene.fen, position.ply));
      soundOf(position.ply);
    }
    if (this.over && !this.shown) {
      markSolved(this.puzzle);
      sound("end");
    }
    this.scene = { ...position, last: position.ply };
    this.yours = this.played % 2 === 0 && !this.shown;
    draw();
    if (this.yours || this.over) return;
    await sleep(REPLY_MS);
    await this.advance(this.line[this.played]);
  }

  /** @param {string} uci */
  async answer(uci) {
    const right = uci === this.line[this.played];
    [this.verdict, this.scene.sent] = [right ? "gain" : "loss", uci];
    if (right) return this.advance(uci);
    this.yours = false;
    draw();
    await sleep(REPLY_MS);
    [this.yours, this.scene.sent] = [true, ""];
    draw();
  }

  reveal() {
    [this.verdict, this.shown] = [null, true];
    return this.advance(this.line[this.played]);
  }

  words() {
    if (this.over) return this.shown ? say("That was the solution.") : say("Solved!");
    if (this.verdict) return VERDICTS[this.verdict];
    if (this.puzzle.goal === "material")
      return say("Find the best move. It wins a piece, now or soon.");
    return sayCount(
      "Take every enemy piece in {count} move.",
      "Take every enemy piece in {count} moves.",
      Math.ceil(this.line.length / 2),
    );
  }
}

/** @type {Attempt} */
let attempt;

/** @param {number} index */
function begin(index) {
  attempt = new Attempt(index);
  history.replaceState(null, "", `?number=${index + 1}`);
  board.choose("");
  return attempt.advance();
}

function draw() {
  const { index, puzzle, yours, over, verdict, scene, line, played } = attempt;
  const seat = mover(puzzle.fen);
  board.show({ ...scene, flipped: seat === 1, moves: yours ? scene.moves : [] });
  const title = say("Puzzle {number}", { number: index + 1 });
  const side = !over && `${say("You play the {side}.", { side: SIDES[seat] })} `;
  const analysis = new URLSearchParams({ fen: puzzle.fen, side: SIDE_IDS[seat] });
  const next = () => begin(nextUnsolved(index + 1) ?? (index + 1) % exercises.length);
  showTask(
    { piece: seat ? "k" : "M", title, note: groups[puzzle.group] },
    [side, h("span", { class: verdict }, trouble() ?? attempt.words())],
    !over && button(say("Hint"), () => board.select(line[played].slice(0, 2)), "", !yours),
    !over && button(say("Show the solution"), () => attempt.reveal(), "", !yours),
    over ? button(say("Next puzzle"), next, "primary") : button(sayAs("puzzle", "Skip"), next),
    over && linkButton(say("Analyse"), `/chess/analysis?${analysis}`, "small"),
  );
  showGroups(puzzle.group, (grade, all, left) => {
    const tally = { count: all.length - left.length, all: all.length };
    const label = [groups[grade], remark(say("{count} of {all} solved", tally))];
    return [label, () => begin(left[0] ?? all[0])];
  });
}

byId("task").after(board.element);
byId("progress").after(board.guide);
const asked = Number(query().number) - 1;
begin(asked in exercises ? asked : (nextUnsolved(0) ?? 0));
