"""A five-minute course: a few tasks for each piece. Only the learner's side moves."""

from typing import NamedTuple

from manyfew.chess.pieces import CAPITALIST_NAMES, EMPTY
from manyfew.chess.squares import format_placement, parse_square
from manyfew.words import say


class Task(NamedTuple):
    """A task is done once every enemy is taken, every star reached, and its `promotions` made."""

    text: str
    pieces: str
    """Each a letter and a square. The first is the learner's."""
    par: int
    """The fewest moves that do it."""
    stars: str = ""
    promotions: int = 0

    @property
    def fen(self) -> str:
        squares = [EMPTY] * 64
        for piece in self.pieces.split():
            squares[parse_square(piece[1:])] = piece[0]
        turn = "w" if self.pieces[0].isupper() else "b"
        return f"{format_placement(''.join(squares))} {turn} - - 0 1"


TITLES = {"P": say("The proletariat"), **CAPITALIST_NAMES, "S": say("The first secretary")}
COURSE = {
    "P": [
        Task(say("Step up, down or sideways. Reach both stars."), "Md3", 3, "c3 c5"),
        Task(say("Its first move can be two squares forward. Reach the star."), "Pe2", 2, "e5"),
        Task(say("It captures only diagonally, backwards too. Take both."), "Md4 ne5 bf4", 2),
    ],
    "r": [
        Task(say("Slide along rows and columns. Reach the star."), "rb7", 1, "b2"),
        Task(say("A slide stops at the first piece. Take both."), "rg7 Mg4 Mc4", 2),
    ],
    "b": [
        Task(say("Slide along diagonals. Reach the star."), "bb7", 1, "g2"),
        Task(say("Take both proletarians."), "bf8 Mb4 Me1", 2),
    ],
    "n": [
        Task(say("Jump in an L, as a knight does. Reach the star."), "nd6", 1, "e4"),
        Task(say("A jump passes over anything. Take both."), "nc7 Md5 Mf4 kc6 id7", 2),
    ],
    "k": [
        Task(say("Step one square in any direction. Reach the star."), "kd5", 1, "e4"),
        Task(say("Take both proletarians."), "kd5 Md4 Me3", 2),
    ],
    "q": [
        Task(say("Slide along rows, columns or diagonals. Reach the star."), "qd7", 1, "h3"),
        Task(say("Take both proletarians."), "qd8 Md2 Mh6", 2),
    ],
    "l": [
        Task(say("Go one or two squares diagonally. Reach the star."), "lc7", 2, "f4"),
        Task(say("Two squares is a jump. Leap over THE TYCOON, and capture."), "lc6 kd5 Me4", 1),
        Task(say("It captures with the step too. Take both."), "ld6 Me5 Mc3", 2),
    ],
    "i": [
        Task(say("Slide one or two squares any way. Reach both stars."), "id7", 2, "d5 f3"),
        Task(say("It captures only one square diagonally. Take the proletarian."), "id6 Me5", 1),
        Task(say("This one is straight ahead. Move first, then take it."), "id6 Md4", 2),
    ],
    "g": [
        Task(say("Jump two squares sideways and one up or down. Reach the star."), "gc6", 1, "e5"),
        Task(say("It may then slide on diagonally. Only that slide captures."), "gb7 Mg3", 1),
        Task(say("The jump needs an empty square. Go round THE TYCOON."), "gc6 ke5 Mh4", 1),
    ],
    "S": [
        Task(say("Reach the top row, and choose a CAPITALIST's moves."), "Md7", 1, promotions=1),
        Task(
            say("Reach the top row. Choose moves that can take THE TYCOON."),
            "Mc7 kh3",
            2,
            promotions=1,
        ),
        Task(
            say("There is only ever one. Make another, and see what happens to the old one."),
            "Mf7 Qb5",
            1,
            promotions=1,
        ),
    ],
}
