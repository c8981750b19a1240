"""A move, and how UCI writes it."""

import re
from typing import NamedTuple

from manyfew.chess.pieces import SECRETARIES
from manyfew.chess.squares import SQUARE_NAMES, parse_square
from manyfew.words import complaint, say

UCI = re.compile(rf"([a-h][1-8])(?!\1)([a-h][1-8])([{SECRETARIES.lower()}])?")


class IllegalMoveError(ValueError):
    """A move that is well written but that the position does not allow."""


class UnclearMoveError(IllegalMoveError):
    """Text that fits more than one legal move."""


def illegal(cause: str) -> IllegalMoveError:
    return IllegalMoveError(say("illegal move: {cause}", cause=cause))


class Move(NamedTuple):
    """A move between two squares. `promotion` is the lower-case letter of the movement taken."""

    from_square: int
    to_square: int
    promotion: str | None = None

    @classmethod
    def from_uci(cls, text: str) -> "Move":
        if text == "0000":
            return PASS
        match = UCI.fullmatch(text)
        if not match:
            raise complaint(
                "{text} is not a move such as e2e4, e7e8g or 0000", text=repr(text[:20])
            )
        return cls(parse_square(match[1]), parse_square(match[2]), match[3])

    def uci(self) -> str:
        if self == PASS:
            return "0000"
        squares = SQUARE_NAMES[self.from_square] + SQUARE_NAMES[self.to_square]
        return squares + (self.promotion or "")

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        return f"Move.from_uci({self.uci()!r})"


PASS = Move(0, 0)
