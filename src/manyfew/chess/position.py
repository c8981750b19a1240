"""A position: where the pieces stand, what may be played, and what a move makes of it."""

from typing import NamedTuple

from manyfew.chess.move import PASS, Move
from manyfew.chess.movement import paths
from manyfew.chess.options import Rules
from manyfew.chess.pieces import (
    CAPITALISTS,
    EMPTY,
    EVERY_MOVEMENT,
    MOVED,
    PROLETARIAT,
    SECRETARIES,
    Side,
)
from manyfew.chess.squares import LAST_RANK, SQUARES


class Position(NamedTuple):
    """A position, whose `squares` has a letter for each square from a1 to h8."""

    squares: str
    turn: Side
    clock: int
    move_number: int

    def army(self, side: Side) -> int:
        """How many pieces a side has."""
        return sum(map(self.squares.count, side.pieces))

    def moves(self, rules: Rules) -> list[Move]:
        if not all(map(self.army, Side)):
            return []
        return self.piece_moves(rules) or [PASS]

    def piece_moves(self, rules: Rules) -> list[Move]:
        """What the side to move can do with its pieces, even with no enemy left."""
        return [move for square in SQUARES for move in self.moves_from(square, rules)]

    def moves_from(self, origin: int, rules: Rules) -> list[Move]:
        piece = self.squares[origin]
        if piece not in self.turn.pieces:
            return []
        movements = CAPITALISTS if rules.secretary == "once" else EVERY_MOVEMENT
        moves: list[Move] = []
        for target in sorted(dict(paths(self.squares, origin, rules))):
            if piece in PROLETARIAT and target in LAST_RANK:
                moves += [Move(origin, target, movement) for movement in movements]
            else:
                moves.append(Move(origin, target))
        return moves

    def allows(self, move: Move, rules: Rules) -> bool:
        if move == PASS:
            return self.moves(rules) == [PASS]
        if move.from_square not in SQUARES or not self.army(self.turn.other):
            return False
        return move in self.moves_from(move.from_square, rules)

    def purges(self, rules: Rules) -> list[int]:
        """The squares of the first secretaries that a promotion would take off the board."""
        if rules.succession == "keep":
            return []
        return [square for square in SQUARES if self.squares[square] in SECRETARIES]

    def after(self, move: Move, rules: Rules) -> "Position":
        """The position that a legal move leads to."""
        number = self.move_number + (self.turn is Side.CAPITALISTS)
        if move == PASS:
            return Position(self.squares, self.turn.other, self.clock + 1, number)
        squares = list(self.squares)
        piece = squares[move.from_square]
        if move.promotion:
            piece = move.promotion.upper()
            for square in self.purges(rules):
                squares[square] = EMPTY
        elif piece in PROLETARIAT:
            piece = MOVED
        clock = 0 if move.promotion or squares[move.to_square] != EMPTY else self.clock + 1
        squares[move.from_square], squares[move.to_square] = EMPTY, piece
        return Position("".join(squares), self.turn.other, clock, number)
