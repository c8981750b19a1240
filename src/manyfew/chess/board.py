"""A game in progress: a position, the moves that led to it, and the rules it is played by."""

from copy import copy

from manyfew.chess.drawing import draw
from manyfew.chess.fen import format_fen, parse_fen
from manyfew.chess.move import PASS, Move, illegal
from manyfew.chess.options import Rules
from manyfew.chess.outcome import Outcome, judge, repetitions
from manyfew.chess.pieces import EMPTY, Side, piece_name
from manyfew.chess.position import Position
from manyfew.chess.san import format_san, parse_san
from manyfew.chess.squares import SQUARE_NAMES, SQUARES, parse_square
from manyfew.words import listing, say


class Board:
    """A game that starts from `fen`, or without one from the opening position of `rules`."""

    def __init__(self, fen: str | None = None, rules: Rules | None = None) -> None:
        self.rules = rules or Rules()
        self.move_stack: list[Move] = []
        self.history = [parse_fen(self.rules.start_fen() if fen is None else fen)]

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def clock(self) -> int:
        """Plies since the last capture or promotion."""
        return self.position.clock

    @property
    def legal_moves(self) -> list[Move]:
        """The legal moves. Of the endings, only a side with no pieces leaves none."""
        return self.position.moves(self.rules)

    def piece_at(self, square: int | str) -> str | None:
        """The FEN letter on a square, which is given by number or by name."""
        piece = self.position.squares[parse_square(square) if isinstance(square, str) else square]
        return None if piece == EMPTY else piece

    def push(self, move: Move) -> None:
        self._require(move)
        self.history.append(self.position.after(move, self.rules))
        self.move_stack.append(move)

    def push_uci(self, text: str) -> Move:
        move = Move.from_uci(text)
        self.push(move)
        return move

    def push_san(self, text: str) -> Move:
        move = self.parse_san(text)
        self.push(move)
        return move

    def parse_san(self, text: str) -> Move:
        return parse_san(self.position, text, self.rules)

    def san(self, move: Move) -> str:
        """How a score sheet would write `move`, played now."""
        self._require(move)
        return format_san(self.position, move, self.rules)

    def pop(self) -> Move:
        """Takes back the last move, and returns it."""
        if not self.move_stack:
            raise IndexError("there is no move to take back")
        self.history.pop()
        return self.move_stack.pop()

    def fen(self) -> str:
        return format_fen(self.position)

    def outcome(self) -> Outcome | None:
        return judge(self.history, self.rules)

    def result(self) -> str:
        """The result: `1-0` (socialists win), `0-1` (CAPITALISTS win), `1/2-1/2` or `*`."""
        outcome = self.outcome()
        return outcome.result() if outcome else "*"

    def is_game_over(self) -> bool:
        return self.outcome() is not None

    def repetitions(self) -> int:
        """How many times this position has stood, this time included."""
        return repetitions(self.history)

    def root(self) -> "Board":
        """A new board at the position where this one began."""
        return Board(format_fen(self.history[0]), self.rules)

    def copy(self) -> "Board":
        board = copy(self)
        board.history, board.move_stack = self.history.copy(), self.move_stack.copy()
        return board

    def svg(self, *, flipped: bool = False, size: int = 400) -> str:
        last_move = self.move_stack[-1] if self.move_stack else None
        return draw(self.position, last_move, flipped=flipped, size=size)

    _repr_svg_ = svg

    def __repr__(self) -> str:
        return f"Board({self.fen()!r})"

    def __str__(self) -> str:
        squares = self.position.squares
        return "\n".join(" ".join(squares[start : start + 8]) for start in range(56, -1, -8))

    def _require(self, move: Move) -> None:
        if not self.position.allows(move, self.rules):
            raise illegal(self._fault(move))

    def _fault(self, move: Move) -> str:
        if move.from_square not in SQUARES or move.to_square not in SQUARES:
            return "squares are numbered from 0 to 63"
        side, origin, uci = self.turn.label, SQUARE_NAMES[move.from_square], move.uci()
        if not self.legal_moves:
            return say("{move} comes after the game is won", move=uci)
        if move == PASS:
            return say("0000 passes, but the {side} have a move", side=side)
        piece = self.piece_at(move.from_square)
        if piece is None or piece not in self.turn.pieces:
            return say(
                "{move}: the {side} are to move, and have no piece on {square}",
                move=uci,
                side=side,
                square=origin,
            )
        if meant := [legal.uci() for legal in self.legal_moves if legal[:2] == move[:2]]:
            return say(
                "{move} must be written {meant}", move=uci, meant=listing(meant, either=True)
            )
        return say(
            "{move}: {piece} on {square} cannot go to {target}",
            move=uci,
            piece=piece_name(piece),
            square=origin,
            target=SQUARE_NAMES[move.to_square],
        )
