"""Mine the puzzles from the computer's games against itself, under the printed rules.

python -m benchmarks.chess_puzzles --out src/manyfew/chess/data/puzzles.json
"""

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from manyfew.chess import Board, Move, Rules
from manyfew.chess.engine import Engine, warm_up
from manyfew.chess.engine.levels import within
from manyfew.chess.engine.selfplay import varied_opening
from manyfew.chess.fen import format_fen
from tests.chess.engine.proving import WON_ANYWAY, Goal, Puzzle, finishing, winning_material

LEVEL = 3
ARMIES = range(11, 17)
FIRST_PLY, LAST_PLY = 12, 160
CARELESS_MOVES = 2
NEARLY_OVER = 2
"""A side with at most this many pieces may be about to be finished off."""
GLANCE, SECOND_LOOK = 1500, 20_000  # nodes: most positions are dropped long before the proof
PUZZLES_A_GAME = 3
PLIES_APART = 10


def positions(engine: Engine, dice: random.Random) -> Iterator[tuple[int, Board]]:
    """One game's, and those after a few careless moves, while it is open or about to end."""
    rules = Rules(order="random", proletarians=dice.choice(ARMIES))
    board = varied_opening(engine, rules, dice)
    seed = dice.getrandbits(31)
    for ply in range(LAST_PLY):
        if board.outcome():
            return
        found = engine.play(board, LEVEL, seed=seed + ply)
        ending = board.position.army(board.turn) <= NEARLY_OVER and found.win_in
        if ply >= FIRST_PLY and (abs(found.score) < WON_ANYWAY or ending):
            moves = board.legal_moves
            for move in [found.move, *dice.sample(moves, min(len(moves), CARELESS_MOVES))]:
                position = board.position.after(move, rules)
                if position.clock:  # after a capture, the reply is too plain
                    yield ply, Board(format_fen(position._replace(clock=0, move_number=1)))
        board.push(found.move)


def grade(board: Board, goal: Goal, line: list[Move]) -> int:
    """As the table in docs/programmers/chess-puzzles.md has it."""
    moves = (len(line) + 1) // 2
    if moves > 2:
        return 4
    if goal == "finish":
        return 2
    if moves == 2 or not board.piece_at(line[0].to_square):
        return 3
    captures = {move[:2] for move in board.legal_moves if board.piece_at(move.to_square)}
    return 1 if len(captures) < 3 else 2


class Mine:
    """Keeps up to `each` puzzles for each side, goal and grade."""

    def __init__(self, each: int) -> None:
        self.each = each
        self.quick, self.deep = Engine(megabytes=1), Engine()
        self.puzzles: dict[str, Puzzle] = {}
        self.counts: Counter[tuple[str, Goal, int]] = Counter()

    def dig(self, dice: random.Random) -> None:
        found: list[int] = []
        for ply, board in positions(self.quick, dice):
            if len(found) == PUZZLES_A_GAME:
                return
            if found and ply < found[-1] + PLIES_APART:
                continue
            if board.fen() not in self.puzzles and (puzzle := self.prove(board)):
                self.puzzles[puzzle.fen] = puzzle
                self.counts[board.turn, puzzle.goal, puzzle.grade] += 1
                found.append(ply)

    def prove(self, board: Board) -> Puzzle | None:
        if board.position.army(board.turn.other) <= NEARLY_OVER:
            self.quick.forget()
            found = self.quick.think(board, within(GLANCE))
            plies = abs(found.win_in or 0)
            if plies not in (3, 5) or not self.wanted(board, "finish", [found.move] * plies):
                return None
            line = finishing(board.position, board.rules, (plies + 1) // 2)
            return self.wanted(board, "finish", line)
        for nodes in (GLANCE, SECOND_LOOK):
            if not self.wanted(board, "material", winning_material(self.quick, board, nodes)):
                return None
        return self.wanted(board, "material", winning_material(self.deep, board))

    def wanted(self, board: Board, goal: Goal, line: list[Move] | None) -> Puzzle | None:
        if not line:
            return None
        puzzle = Puzzle(board.fen(), goal, " ".join(map(str, line)), grade(board, goal, line))
        return puzzle if self.counts[board.turn, goal, puzzle.grade] < self.each else None


def write(puzzles: list[Puzzle], path: Path) -> None:
    """By grade, and mixed within a grade, since the rarer kinds are found last."""
    random.Random(0).shuffle(puzzles)
    lines = (json.dumps(puzzle._asdict()) for puzzle in sorted(puzzles, key=lambda p: p.grade))
    path.write_text("[\n  " + ",\n  ".join(lines) + "\n]\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--each", type=int, default=30, help="for each side, goal and grade")
    parser.add_argument("--games", type=int, default=700)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not warm_up(wait=True):
        sys.exit("The compiled engine is needed.")
    mine = Mine(arguments.each)
    for number in range(arguments.games):
        mine.dig(random.Random(f"{arguments.seed} {number}"))
        write(list(mine.puzzles.values()), arguments.out)  # so that it can be stopped at any time
        print(f"\r{number + 1} games, {len(mine.puzzles)} puzzles", end="", file=sys.stderr)
    for (side, goal, level), count in sorted(mine.counts.items()):
        print(side, goal, f"grade {level}: {count}")


if __name__ == "__main__":
    main()
