"""The search, as Python calls it."""

from collections.abc import Callable, Sequence

import numpy as np

from manyfew.chess import Board, Move, Side
from manyfew.chess.engine.analysis import Analysis, Limits
from manyfew.chess.engine.compiled import jit, styles
from manyfew.chess.engine.compiled.encoding import decode, encode
from manyfew.chess.engine.compiled.layout import Array, State
from manyfew.chess.engine.compiled.position import load_board, set_up
from manyfew.chess.engine.compiled.search import deepen
from manyfew.chess.engine.compiled.table import MAX_DEPTH
from manyfew.chess.engine.pacing import Pacer

BUCKET_BYTES = 16
UNLIMITED = 2**62


def load(*, may_compile: bool) -> None:
    jit.load(set_up, deepen, may_compile=may_compile)


class Searcher:
    """One search's memory, and the calls that start, run and stop it."""

    def __init__(self, megabytes: int, full: styles.Style = styles.FULL) -> None:
        self.state, self._full = State.zeros(), full
        self._style: styles.Style | None = None
        # A view of the same memory, whose fields are far quicker to reach from Python.
        self._fields: Array = np.asarray(self.state)
        buckets = 1 << (megabytes * 2**20 // BUCKET_BYTES).bit_length() - 1
        self._table = np.zeros(2 * buckets, np.int64)
        self.state.table, self.state.table_mask = self._table.ctypes.data, buckets - 1

    def forget(self) -> None:
        self._table[:] = 0
        np.asarray(self.state.history).reshape(1).view(np.uint8)[:] = 0
        self.state.frames["killer"] = self.state.age = 0

    def stop(self) -> None:
        self._fields["stop"] = 1

    def begin(self, board: Board, limits: Limits) -> None:
        fields, style = self._fields, styles.BASIC if limits.basic else self._full
        if style is not self._style:
            self._style = style
            styles.adopt(self.state, style)
            self.forget()
        load_board(self.state, board)
        fields["age"] += 1
        fields["noise"], fields["seed"] = limits.noise, limits.seed % 2**63
        fields["node_limit"] = min(limits.nodes, jit.MOST_NODES) if limits.nodes else UNLIMITED
        fields["stop"] = fields["nodes"] = fields["depth"] = 0
        fields["score"] = fields["line_length"] = 0
        fields["candidate_count"] = len(limits.moves)
        fields["candidates"][: len(limits.moves)] = [encode(move) for move in limits.moves]

    def run(
        self, board: Board, limits: Limits, on_info: Callable[[Analysis], None] | None
    ) -> Analysis:
        fields, last_depth = self._fields, min(limits.depth or MAX_DEPTH, MAX_DEPTH)
        pacer, most = limits.seconds and Pacer(limits.seconds), int(fields["node_limit"])
        while (on_info or pacer) and fields["depth"] < last_depth - 1 and not fields["stop"]:
            deepen(self.state, int(fields["depth"]) + 1)
            if on_info and not fields["stop"]:
                on_info(self._analysis(board, limits))
            if pacer:
                fields["node_limit"] = int(min(most, pacer.affordable(int(fields["nodes"]))))
        deepen(self.state, last_depth)
        return self._analysis(board, limits)

    def _analysis(self, board: Board, limits: Limits) -> Analysis:
        fields = self._fields
        line: Sequence[Move] = [*map(decode, fields["line"][: fields["line_length"]].tolist())]
        line = line or limits.moves[:1] or board.legal_moves[:1]
        score, depth, nodes = int(fields["score"]), int(fields["depth"]), int(fields["nodes"])
        score *= 1 if board.turn is Side.SOCIALISTS else -1
        weakened = min(limits.nodes or UNLIMITED, UNLIMITED) > jit.MOST_NODES
        return Analysis(line[0], score, tuple(line), depth, nodes, jit.COMPILES, weakened=weakened)
