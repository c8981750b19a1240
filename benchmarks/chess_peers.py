"""UCI engines as other processes: ours, and Fairy-Stockfish on the part of the game it knows."""

import re
import subprocess
import sys
import time
from pathlib import Path

from manyfew.chess import Board, Move, Rules
from manyfew.chess.fen import format_fen

# Fairy-Stockfish has no BOURGEOISIE, no double step and no succession. Its P is our M.
SHARED_RULES = Rules(succession="keep")
SHARED_START = "rbnkqlin/8/8/8/8/8/MMMMMMMM/MMMMMMMM w - - 0 1"
VARIANT_FILE = Path(__file__).with_name("fairy-stockfish.ini")


def shared_moves(board: Board) -> list[Move]:
    return [move for move in board.legal_moves if move.promotion != "g"]


class UciEngine:
    """Also keeps count of the nodes and time that its moves took."""

    def __init__(self, command: list[str], options: dict[str, object]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.nodes = self.moves = self.seconds = 0
        self.ask("uci", "uciok")
        for name, value in options.items():
            self.tell(f"setoption name {name} value {value}")
        self.new_game()

    def __enter__(self) -> "UciEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate("quit\n")

    def tell(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, last: str) -> str:
        """The reply, up to the line that starts with `last`."""
        self.tell(command)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(last):
                return "".join(lines)
        raise RuntimeError(f"the engine quit after {command!r}")

    def new_game(self) -> None:
        self.tell("ucinewgame")
        self.ask("isready", "readyok")

    def spell(self, fen: str) -> str:
        return fen

    def show(self, board: Board) -> None:
        """From the last capture or promotion, so that both engines count the same clock."""
        plies = min(board.clock, len(board.move_stack))
        moves = board.move_stack[len(board.move_stack) - plies :]
        fen = self.spell(format_fen(board.history[-1 - plies]))
        self.tell(f"position fen {fen} moves {' '.join(map(str, moves))}")

    def move(self, board: Board, milliseconds: int, allowed: list[Move] | None = None) -> Move:
        self.show(board)
        allowed = allowed or shared_moves(board)
        only = "" if allowed == board.legal_moves else f" searchmoves {' '.join(map(str, allowed))}"
        began = time.perf_counter()
        reply = self.ask(f"go movetime {milliseconds}{only}", "bestmove")
        self.seconds += time.perf_counter() - began
        self.nodes += int(re.findall(r" nodes (\d+)", reply)[-1])
        self.moves += 1
        return Move.from_uci(re.search(r"bestmove (\S+)", reply)[1])


class Ours(UciEngine):
    """`python` may be another environment's, to play an earlier release."""

    def __init__(self, rules: Rules = SHARED_RULES, python: str = sys.executable) -> None:
        super().__init__([python, "-m", "manyfew", "chess", "uci"], rules.options())
        self.ask("go depth 1", "bestmove")  # which waits for the compiler

    def best_move(self, board: Board, milliseconds: int) -> Move:
        return self.move(board, milliseconds, board.legal_moves)


class FairyStockfish(UciEngine):
    def __init__(self, program: str) -> None:
        options = {"VariantPath": VARIANT_FILE, "UCI_Variant": "shared_rules"}
        super().__init__([program], options | {"Threads": 1, "Hash": 16})

    def spell(self, fen: str) -> str:
        return fen.replace("M", "P")
