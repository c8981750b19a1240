"""Quick games between two styles of our engine, played wholly in compiled code."""

import random
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from manyfew.chess import Board, Rules
from manyfew.chess.engine.analysis import DECIDED, Limits
from manyfew.chess.engine.compiled import jit
from manyfew.chess.engine.compiled.endings import UNDECIDED, verdict
from manyfew.chess.engine.compiled.intrinsics import copy_record
from manyfew.chess.engine.compiled.layout import Array, Short, State, Variant
from manyfew.chess.engine.compiled.position import is_quiet, play, set_up, variant_of
from manyfew.chess.engine.compiled.records import Record
from manyfew.chess.engine.compiled.search import deepen
from manyfew.chess.engine.compiled.searcher import Searcher
from manyfew.chess.engine.compiled.table import MAX_DEPTH
from manyfew.chess.fen import format_fen
from manyfew.chess.outcome import DRAW_CLOCK
from manyfew.chess.pieces import EMPTY
from manyfew.chess.squares import LAST_RANK

LONGEST = 600  # plies, after which a game counts as drawn
STALE_CLOCK, LEVEL = 60, 40  # the last plies before a draw teach little, so a level game ends early
HOPELESS = 1800
GLANCE = Limits(300)
EVEN, NEARLY_WON = range(-150, 100), range(150, 450)


class Sample(Record):
    """A position of a game. `score` and `result`, in half points, are the socialists'."""

    squares: Annotated[Array, np.int8, 64]
    variant: Annotated[Array, np.int8, len(Variant.dtype.names)]
    turn: Annotated[int, np.int8]
    clock: Annotated[int, np.int8]
    quiet: Annotated[int, np.int8]
    score: Short
    result: Short
    plies_left: Short


class Game(Record):
    samples: Annotated[Array, Sample, LONGEST]
    length: int
    shared: int  # if not 0, the nodes that the two sides share so as to take equal time
    nodes: Annotated[Array, int, 2]
    cycles: Annotated[Array, int, 2]


@intrinsic
def _cycles(_):
    """The processor's own clock."""

    def generate(context, builder, signature, values):
        shape = ir.FunctionType(ir.IntType(64), [])
        counter = cgutils.get_or_insert_function(builder.module, shape, "llvm.readcyclecounter")
        return builder.call(counter, [])

    return types.int64(), generate


@jit.kernel
def _think(mover: State, game: Game, side: int) -> None:
    if game.shared and game.cycles[0] and game.cycles[1]:
        speed = game.nodes[side] / game.cycles[side]
        other = game.nodes[1 - side] / game.cycles[1 - side]
        mover.node_limit = int(game.shared * speed / (speed + other))
    mover.age += 1
    mover.stop = mover.nodes = mover.depth = mover.score = mover.line_length = 0
    began = _cycles()
    deepen(mover, MAX_DEPTH)
    game.nodes[side] += mover.nodes
    game.cycles[side] += _cycles() - began


@jit.kernel
def _follow(state: State, move: int) -> None:
    root, spare = state.frames[0].position, state.frames[1].position
    for ply in range(DRAW_CLOCK - 1):
        state.keys[ply] = state.keys[ply + 1]
    state.keys[DRAW_CLOCK - 1] = root.key
    play(state, root, spare, move)
    copy_record(root, spare)


@jit.entry
def _play(socialists: State, capitalists: State, game: Game) -> int:
    """Returns the socialists' half points. Both states start at the same root."""
    position, before = socialists.frames[0].position, 0
    for ply in range(LONGEST):
        sign, ended = 1 - 2 * int(position.turn & 1), verdict(socialists, 0)
        if ended != UNDECIDED:
            return 1 + sign * ((ended > 0) - (ended < 0))
        mover = capitalists if position.turn else socialists
        _think(mover, game, position.turn)
        move, score, sample = mover.line[0], sign * mover.score, game.samples[ply]
        for square in range(64):
            sample.squares[square] = position.squares[square]
        sample.turn, sample.clock, sample.score = position.turn, position.clock, score
        sample.quiet = is_quiet(position, move) and abs(score) < DECIDED
        game.length = ply + 1
        if min(abs(score), abs(before)) > HOPELESS and score * before > 0:
            return 2 * (score > 0)
        if position.clock >= STALE_CLOCK and max(abs(score), abs(before)) < LEVEL:
            break
        before = score
        _follow(socialists, move)
        if capitalists.table != socialists.table:
            _follow(capitalists, move)
    return 1


def play_game(
    board: Board,
    socialists: Searcher,
    capitalists: Searcher,
    nodes: tuple[int, int],
    *,
    timed: bool = False,
) -> np.ndarray:
    """The game's samples. `nodes` is each side's budget for a move.

    If `timed`, the two budgets are shifted until both sides take the same time.
    """
    jit.load(set_up, deepen, _play, may_compile=True)
    for searcher, budget in dict(zip((socialists, capitalists), nodes, strict=True)).items():
        searcher.forget()
        searcher.begin(board, Limits(budget))
    game = Game.zeros()
    game.shared = sum(nodes) * timed
    result = _play(socialists.state, capitalists.state, game)
    samples = game.samples[: game.length].copy()
    samples["variant"], samples["result"] = variant_of(board.rules), result
    samples["plies_left"] = np.arange(len(samples))[::-1]
    return samples


def thinned(opening: Board, proletarians: int, capitalists: int, dice: random.Random) -> Board:
    """An opening position with that many of each taken away."""
    gone = dice.sample(range(8 * opening.rules.rows), proletarians)
    gone += dice.sample(LAST_RANK, capitalists)
    squares = (EMPTY if n in gone else piece for n, piece in enumerate(opening.position.squares))
    return Board(format_fen(opening.position._replace(squares="".join(squares))), opening.rules)


def random_start(dice: random.Random, *, printed: bool = False) -> Board:
    """Thinned armies and random moves, by the default rules or with every option mixed in."""

    def sometimes(share: float, usual: str, other: str) -> str:
        return other if dice.random() < share and not printed else usual

    rules = Rules(
        rows=dice.choices([1, 2, 3, 4], [1, 30, 6, 1])[0],
        order=dice.choice([Rules.order, "random"]),
        first=sometimes(0.2, "socialists", "capitalists"),
        bourgeoisie_jump=sometimes(0.06, "wide", "any"),
        bourgeoisie_slide=sometimes(0.06, "any", "outward"),
        secretary=sometimes(0.1, "once", "each-move"),
        succession=sometimes(0.55, "replace", "keep"),
        last_stand=sometimes(0.15, "off", "on"),
    )
    position = Board(rules.start_fen(dice), rules).position
    squares = list(position.squares.replace("P", sometimes(0.4, "P", "M")))
    if sometimes(0.5, "", "swapped"):
        squares[dice.choice([squares.index("g"), dice.choice(LAST_RANK)])] = dice.choice(
            "rbnnkqlig"
        )
    board = Board(format_fen(position._replace(squares="".join(squares))), rules)
    if dice.random() < 0.6:
        capitalists = dice.choice([0, 0, 0, 1, 1, 1, 2, 2, 3, 4])
        spare = max(8 * rules.rows - 16, 0)
        gone = min(dice.randrange(5 + spare) + capitalists, 8 * rules.rows - 4)
        board = thinned(board, gone, capitalists, dice)
    for _ in range(dice.randrange(2, 10)):
        board.push(dice.choice(board.legal_moves))
    return board


def open_starts(count: int, dice: random.Random, *, printed: bool = False) -> Iterator[Board]:
    """Starts whose result is open, since a foregone one says nothing about the players.

    By the `printed` rules an even game is nearly always drawn, so one side is given a lead.
    Otherwise they are even, and have a house rule that lets the last CAPITALIST be caught.
    """
    jit.load(set_up, deepen, may_compile=True)
    judge = Searcher(1)
    while count:
        board = random_start(dice, printed=printed)
        catchable = board.rules.succession == "keep" or board.rules.last_stand == "on"
        if (printed or catchable) and not board.outcome():
            judge.begin(board, GLANCE)
            score = judge.run(board, GLANCE, None).score
            if abs(score) in NEARLY_WON if printed else score in EVEN:
                count -= 1
                yield board
