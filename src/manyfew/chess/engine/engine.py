"""The engine: whichever search is ready, under limits that any thread can cut short."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from manyfew import runtime
from manyfew.chess import Board, Side
from manyfew.chess.engine import warming
from manyfew.chess.engine.analysis import Analysis, Limits
from manyfew.chess.engine.endgames import has_table
from manyfew.chess.engine.levels import at_level
from manyfew.chess.outcome import DRAW_CLOCK

if TYPE_CHECKING:
    from manyfew.chess.engine.compiled.searcher import Searcher
    from manyfew.chess.engine.endgames.oracle import Oracle

Listener = Callable[[Analysis], None]
DEFAULT_MEGABYTES = 16
NODES_BEFORE_TABLE = 3_000_000


class Engine:
    """An engine thinks about one position at a time. Calls block, but leave other threads free."""

    def __init__(self, megabytes: int = DEFAULT_MEGABYTES) -> None:
        if megabytes < 1:
            raise ValueError(f"the table needs at least 1 megabyte, not {megabytes}")
        self._megabytes = megabytes
        self._repeating = runtime.current().repeating
        self._searcher: Searcher | None = None
        self._compiled = False
        self._busy = threading.RLock()
        self._stopped = threading.Event()
        self._switching = threading.Lock()  # keeps a stop from falling between two searches

    def search(
        self,
        board: Board,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        seconds: float | None = None,
        on_info: Listener | None = None,
    ) -> Analysis:
        """The best move. `on_info` hears of each depth as it is finished."""
        with self._busy:
            self.forget()
            return self.think(board, Limits(nodes, depth, seconds), on_info)

    def play(
        self, board: Board, level: int, *, seed: int = 0, seconds: float | None = None
    ) -> Analysis:
        """A move at one of `LEVELS`. A game and a seed give the same one, if `seconds` allow."""
        with self._busy:
            self.forget()
            return self.think(board, at_level(board, level, seed, Limits(seconds=seconds)))

    def stop(self) -> None:
        """End the search under way, which then answers with what it has."""
        self._stopped.set()
        self.heed()

    def heed(self) -> None:
        """End the search under way if its `stopped` has been set."""
        with self._switching:
            if self._searcher and self._stopped.is_set():
                self._searcher.stop()

    def forget(self) -> None:
        """Drop what earlier searches found, so that the next is repeatable."""
        with self._busy:
            if self._searcher:
                self._searcher.forget()

    def think(
        self,
        board: Board,
        limits: Limits,
        on_info: Listener | None = None,
        stopped: threading.Event | None = None,
    ) -> Analysis:
        """Search, building on earlier searches. To end just this one, set `stopped` and `heed`."""
        if not all(map(board.position.army, Side)):
            raise ValueError("the game is over: one side has no pieces")
        with self._busy:
            with self._switching:
                self._stopped = stopped or threading.Event()
            find = self._solve if has_table(board, limits) else self._search
            analysis = find(board, limits, on_info)
            if on_info:
                on_info(analysis)
            return analysis

    def _search(self, board: Board, limits: Limits, on_info: Listener | None) -> Analysis:
        searcher, began = self._best_searcher(), time.monotonic()
        searcher.begin(board, limits)
        self.heed()

        def finished_depth(analysis: Analysis) -> None:
            if on_info:
                on_info(analysis)
            if limits.enough_seconds and time.monotonic() - began > limits.enough_seconds:
                searcher.stop()

        # In a browser no alarm can ring during a search, so there only its own pacing ends it.
        seconds = limits.seconds and min(limits.seconds, threading.TIMEOUT_MAX)
        with self._repeating(searcher.stop, seconds) if seconds else nullcontext():
            listening = on_info or limits.enough_seconds
            return searcher.run(board, limits, finished_depth if listening else None)

    def _solve(self, board: Board, limits: Limits, on_info: Listener | None) -> Analysis:
        """A search looks for the quickest win first. The table gets the rest of the time."""
        seconds = limits.enough_seconds or limits.seconds
        deadline = time.monotonic() + (seconds or math.inf)
        nodes = min(limits.nodes or NODES_BEFORE_TABLE, NODES_BEFORE_TABLE)
        if seconds and not self._oracle.knows(board):
            limits = replace(limits, seconds=seconds / 2)
        analysis = self._search(board, replace(limits, nodes=nodes), on_info)
        if analysis.win_in and board.clock + abs(analysis.win_in) <= DRAW_CLOCK:
            return replace(analysis, exact=True)

        def go_on() -> bool:
            return time.monotonic() < deadline and not self._stopped.is_set()

        if self._oracle.learn(board, go_on):
            return self._oracle.corrected(board, analysis)
        return replace(analysis, solving=True)

    @cached_property
    def _oracle(self) -> "Oracle":
        from manyfew.chess.engine.endgames.oracle import Oracle

        return Oracle()

    def _best_searcher(self) -> "Searcher":
        if not self._compiled and not warming.compiling() and warming.ready():
            from manyfew.chess.engine.compiled.searcher import Searcher

            self._searcher, self._compiled = Searcher(self._megabytes), True
        elif not self._searcher:
            from manyfew.chess.engine import uncompiled

            self._searcher = uncompiled.load("searcher").Searcher(self._megabytes)
        return self._searcher
