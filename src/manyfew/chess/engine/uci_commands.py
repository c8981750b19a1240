"""Reading the arguments of UCI's `position`, `setoption` and `go`. Faults are ValueErrors."""

import random
import re
from typing import NamedTuple

from manyfew.chess import Board, Rules, Side
from manyfew.chess.engine.analysis import Limits
from manyfew.chess.fen import complete_fen

NUMBERS = ("depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo")
FLAGS = ("infinite", "ponder")
MOVES_TO_EXPECT = 45
OVERHEAD = 0.03  # seconds lost on the way to the GUI
SHORTEST = 0.003
ANSWERING = 0.0013  # about what it takes to start, stop and answer


class Go(NamedTuple):
    """An `endless` search withholds its move until it is stopped."""

    limits: Limits
    endless: bool


def read_position(words: list[str], rules: Rules, seed: int, last: Board | None = None) -> Board:
    """The board of a `position` command. `seed` deals the CAPITALISTS if their order is random.

    A GUI repeats the whole game for each move, so a game that goes on from `last` is not replayed.
    """
    end = words.index("moves") if "moves" in words else len(words)
    start, moves = words[:end], words[end + 1 :]
    if start == ["startpos"]:
        board = Board(rules.start_fen(random.Random(seed)), rules)
    elif start[:1] == ["fen"]:
        board = Board(complete_fen(" ".join(start[1:])), rules)
    else:
        raise ValueError("position needs `startpos` or `fen ...`, and then perhaps `moves ...`")
    if last and (last.rules, last.history[0]) == (rules, board.position):
        played = [move.uci() for move in last.move_stack]
        if moves[: len(played)] == played:
            board, moves = last.copy(), moves[len(played) :]
    for move in moves:
        board.push_uci(move)
    return board


def read_option(words: list[str]) -> tuple[str, str]:
    match = re.fullmatch(r"name (.+?)(?: value ?(.*))?", " ".join(words))
    if not match:
        raise ValueError("setoption needs `name ... value ...`")
    return match[1].lower(), match[2] or ""


def read_number(name: str, text: str, most: int | None = None) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise ValueError(f"{name} needs a whole number, not {text[:20]!r}")
    if most and not 1 <= int(text) <= most:
        raise ValueError(f"{name} must be from 1 to {most}, not {int(text)}")
    return int(text)


def read_go(words: list[str], board: Board) -> Go:
    numbers = {
        name: read_number(name, value)
        for name, value in zip(words, [*words[1:], ""], strict=False)
        if name in NUMBERS
    }
    if "mate" in numbers:
        numbers.setdefault("depth", 4 * numbers["mate"])  # twice the plies, for the reductions
    depth, nodes = (max(numbers[n], 1) if n in numbers else None for n in ("depth", "nodes"))
    seconds, enough = _time_for_move(numbers, board.turn)
    listed = set(words[words.index("searchmoves") :]) if "searchmoves" in words else set()
    moves = tuple(move for move in board.legal_moves if move.uci() in listed) if listed else ()
    if any(flag in words for flag in FLAGS):
        return Go(Limits(moves=moves), endless=True)
    return Go(Limits(nodes, depth, seconds, enough, moves), not (depth or nodes or seconds))


def _time_for_move(numbers: dict[str, int], side: Side) -> tuple[float | None, float | None]:
    """The most to spend, and how much is enough."""
    if "movetime" in numbers:
        return max(numbers["movetime"] / 1000 - ANSWERING, ANSWERING), None
    if "wtime" not in numbers and "btime" not in numbers:
        return None, None
    colour = "w" if side is Side.SOCIALISTS else "b"
    left = numbers.get(f"{colour}time", 0) / 1000 - OVERHEAD
    increment = numbers.get(f"{colour}inc", 0) / 1000
    moves = min(max(numbers.get("movestogo") or MOVES_TO_EXPECT, 1), MOVES_TO_EXPECT)
    share = left / moves + 0.75 * increment
    return max(min(3 * share, left / 2), SHORTEST), max(0.6 * share, SHORTEST)
