"""The Universal Chess Interface. One thread reads commands while another searches, in order."""

import random
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from manyfew.chess import OPTIONS, Board, Rules, Side
from manyfew.chess.engine import warming
from manyfew.chess.engine.analysis import Analysis
from manyfew.chess.engine.engine import DEFAULT_MEGABYTES, Engine
from manyfew.chess.engine.levels import LEVELS, at_level
from manyfew.chess.engine.uci_commands import Go, read_go, read_number, read_option, read_position

LONGEST_LINE = 100_000  # characters; the longest possible game takes under half of that
MOST_MEGABYTES = 4096
FULL_STRENGTH = len(LEVELS)


@dataclass
class _Search:
    """One `go` command, from when it is read until it has been answered."""

    words: list[str]
    board: Board | None
    go: Go
    stopped: threading.Event = field(default_factory=threading.Event)
    answers: bool = True
    """False once `ponderhit` has put another search in its place."""


class Session:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._write, self._writing = say, threading.Lock()
        self._engine = self._thinking = Engine()
        self._worker = ThreadPoolExecutor(1)
        self._searches: dict[Future[None], _Search] = {}
        self._rules, self._level, self._seed = Rules(), FULL_STRENGTH, random.getrandbits(32)
        self._suggests_reply = False
        self._game: list[str] = []
        self._board: Board | None = None
        """None after a faulty `position`: a move for the one before would be a wrong answer."""
        self._position(["startpos"])
        self._commands: dict[str, Callable[[list[str]], object]] = {
            "uci": self._introduce,
            "isready": self._answer_ready,
            "setoption": self._set_option,
            "ucinewgame": self._new_game,
            "position": self._position,
            "go": lambda words: self._go(words, self._board),
            "stop": lambda _: self._stop(),
            "ponderhit": self._ponder_hit,
            "debug": lambda _: None,
            "register": lambda _: None,
        }

    def run(self, lines: Iterable[str]) -> None:
        """Obey `lines` until `quit`. If they simply end, a search with a limit may finish."""
        warming.warm_up()
        try:
            if all(map(self._obey, lines)):
                self._stop(only_endless=True)
                for answered in self._searches:
                    answered.result()
        finally:
            self._stop()
            self._worker.shutdown()
        warming.compiling()  # however short the session, the compiler gets started

    def _obey(self, line: str) -> bool:
        """Carry out one command. Returns False for `quit`."""
        words = line.split()
        # The protocol skips unknown words until it meets a command.
        start = next((i for i, w in enumerate(words) if w in self._commands or w == "quit"), None)
        try:
            if len(line) > LONGEST_LINE:
                if start is not None and words[start] == "position":
                    self._board, self._game = None, []
                raise ValueError(f"the line is longer than {LONGEST_LINE} characters")
            if start is not None:
                if words[start] == "quit":
                    return False
                self._commands[words[start]](words[start + 1 :])
            elif words:
                raise ValueError(f"unknown command {words[0][:20]!r}")
        except ValueError as error:
            self._say(f"info string error: {error}")
        return True

    def _say(self, line: str) -> None:
        with self._writing:
            self._write(line.encode("ascii", "backslashreplace").decode())

    def _introduce(self, _: list[str]) -> None:
        self._say("id name Many or Few")
        self._say("id author the Many or Few project")
        for name, option in OPTIONS.items():
            if name == "order":
                self._say(f"option name order type string default {option.choices[0]}")
            else:
                ordered = sorted(option.choices, key=lambda choice: choice.zfill(2))
                choices = " ".join(f"var {choice}" for choice in ordered)
                self._say(f"option name {name} type combo default {option.choices[0]} {choices}")
        spin = "option name {} type spin default {} min 1 max {}"
        self._say(spin.format("Hash", DEFAULT_MEGABYTES, MOST_MEGABYTES))
        self._say(spin.format("Level", FULL_STRENGTH, FULL_STRENGTH))
        self._say("option name Ponder type check default false")
        self._say("uciok")

    def _answer_ready(self, _: list[str]) -> None:
        if all(map(Future.done, self._searches)):
            warming.compiling()  # loading from the cache should not be charged to the first move
        self._say("readyok")

    def _set_option(self, words: list[str]) -> None:
        name, value = read_option(words)
        if name == "hash":
            self._engine = Engine(read_number("Hash", value, MOST_MEGABYTES))
        elif name == "level":
            self._level = read_number("Level", value, FULL_STRENGTH)
        elif name == "ponder":
            if value.lower() not in ("true", "false"):
                raise ValueError(f"Ponder must be true or false, not {value[:20]!r}")
            self._suggests_reply = value.lower() == "true"
        else:
            self._rules = Rules.from_options(self._rules.options() | {name: value})
            self._worker.submit(self._engine.forget)
            self._position(self._game)

    def _new_game(self, _: list[str]) -> None:
        self._worker.submit(self._engine.forget)
        self._seed = random.getrandbits(32)
        self._position(["startpos"])

    def _position(self, words: list[str]) -> None:
        last, self._board, self._game = self._board, None, words
        self._board = read_position(words, self._rules, self._seed, last)
        if self._rules.order == "random" and words == ["startpos"]:
            self._say(f"info string startpos is {self._board.fen()}")

    def _go(self, words: list[str], board: Board | None) -> None:
        go = read_go(words, board or Board())
        if not board:
            self._say("info string error: there is no position, since the last one was refused")
        elif self._level < FULL_STRENGTH:
            go = go._replace(limits=at_level(board, self._level, self._seed, go.limits))
        self._stop(only_endless=True)
        search = _Search(words, board, go)
        self._searches = {key: other for key, other in self._searches.items() if not key.done()}
        self._searches[self._worker.submit(self._search, self._engine, search)] = search

    def _ponder_hit(self, _: list[str]) -> None:
        """Search on under the limits that `go ponder` gave, with all that the table has learnt."""
        for search in list(self._searches.values()):
            if "ponder" in search.words and not search.stopped.is_set():
                search.answers = False
                self._go([word for word in search.words if word != "ponder"], search.board)

    def _stop(self, *, only_endless: bool = False) -> None:
        for search in self._searches.values():
            if search.go.endless or not only_endless:
                search.stopped.set()
        self._thinking.heed()

    def _search(self, engine: Engine, search: _Search) -> None:
        board, go, stopped = search.board, search.go, search.stopped
        move = "(none)"  # 0000 would be a pass
        try:
            if board and all(map(board.position.army, Side)):
                self._await_compiler(go, stopped)
                began, self._thinking = time.monotonic(), engine

                def report(analysis: Analysis) -> None:
                    self._say(_info(analysis, board.turn, time.monotonic() - began))

                line = engine.think(board, go.limits, report, stopped).pv
                move = " ponder ".join(map(str, line[: 1 + self._suggests_reply]))
        except MemoryError:
            self._say("info string error: there is not enough memory for Hash")
        if go.endless:
            stopped.wait()
        if search.answers:
            self._say(f"bestmove {move}")

    def _await_compiler(self, go: Go, stopped: threading.Event) -> None:
        """Make a search that has no time limit wait for the compiler, so that it is repeatable."""
        if warming.compiling() and not (go.endless or go.limits.seconds):
            self._say("info string compiling the engine, once; `stop` gives a weaker move now")
            while warming.compiling() and not stopped.wait(0.05):
                pass
        if not warming.ready():
            why = "is still compiling" if warming.compiling() else "is not available"
            self._say(f"info string the compiled engine {why}, so this move is weaker")


def _info(analysis: Analysis, turn: Side, seconds: float) -> str:
    sign = 1 if turn is Side.SOCIALISTS else -1
    if analysis.win_in is None:
        score = f"cp {sign * analysis.score}"
    else:
        plies = sign * analysis.win_in
        score = f"mate {(plies + 1) // 2 if plies > 0 else plies // 2}"
    speed = round(analysis.nodes / max(seconds, 1e-3))
    return (
        f"info depth {analysis.depth} score {score} nodes {analysis.nodes} nps {speed} "
        f"time {round(1000 * seconds)} pv {' '.join(map(str, analysis.pv))}"
    )
