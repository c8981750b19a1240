"""FEN: a position on one line, with the socialists as White."""

import re

from manyfew.chess.pieces import CAPITALISTS, EMPTY, LARGEST_ARMY, PROLETARIAT, SOCIALISTS, Side
from manyfew.chess.position import Position
from manyfew.chess.squares import LAST_RANK, RANKS, SQUARE_NAMES, format_placement
from manyfew.words import complaint, say

TURNS = {"w": Side.SOCIALISTS, "b": Side.CAPITALISTS}
LONGEST_FEN = 1000
USUAL_FIELDS = ["", "w", "-", "-", "0", "1"]


def parse_fen(fen: str) -> Position:
    try:
        position = _read(fen)
        _check(position)
    except ValueError as error:
        raise complaint("bad FEN: {cause}", cause=str(error)) from None
    return position


def complete_fen(text: str) -> str:
    """A FEN that stops early, as EPD and people do, with the usual values for the rest."""
    fields = text.split()
    return " ".join(fields + USUAL_FIELDS[len(fields) :])


def format_fen(position: Position) -> str:
    placement = format_placement(position.squares)
    turn = "w" if position.turn is Side.SOCIALISTS else "b"
    return f"{placement} {turn} - - {position.clock} {position.move_number}"


def _read(fen: str) -> Position:
    if len(fen) > LONGEST_FEN:
        raise complaint("it is longer than {most} characters", most=LONGEST_FEN)
    fields = fen.lstrip("\ufeff").split()
    if len(fields) != 6:
        raise complaint(
            "it needs 6 fields (pieces, w or b, -, -, clock, move), not {found}", found=len(fields)
        )
    placement, turn, castling, en_passant, clock, number = fields
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise complaint("it needs 8 ranks, not {found}", found=len(ranks))
    squares = "".join(map(_read_rank, reversed(ranks), RANKS))
    if turn not in TURNS:
        raise complaint("the side to move must be w or b, not {found}", found=repr(turn[:20]))
    for name, field in ((say("castling"), castling), (say("en passant"), en_passant)):
        if field != "-":
            raise complaint(
                "this game has no {rule}: that field must be -, not {found}",
                rule=name,
                found=repr(field[:20]),
            )
    plies, move = _count(clock, say("the clock")), _count(number, say("the move number"))
    return Position(squares, TURNS[turn], plies, move or 1)  # some programs start from move 0


def _read_rank(text: str, rank: str) -> str:
    squares = ""
    for letter in text:
        if letter in RANKS:
            squares += EMPTY * int(letter)
        elif letter in SOCIALISTS + CAPITALISTS:
            squares += letter
        else:
            raise complaint(
                "rank {rank} has {found}, which is no piece of this game",
                rank=rank,
                found=repr(letter),
            )
    if len(squares) != 8:
        raise complaint("rank {rank} has {found} squares, not 8", rank=rank, found=len(squares))
    if re.search(r"\d\d", text):
        raise complaint("rank {rank} has two digits in a row", rank=rank)
    return squares


def _count(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise complaint(
            "{field} must be a whole number of up to 9 digits, not {found}",
            field=name,
            found=repr(text[:20]),
        )
    return int(text)


def _check(position: Position) -> None:
    for square in LAST_RANK:
        if position.squares[square] in PROLETARIAT:
            raise complaint(
                "the proletarian on {square} would have been promoted on rank 8",
                square=SQUARE_NAMES[square],
            )
    for side, most in LARGEST_ARMY.items():
        if position.army(side) > most:
            raise complaint(
                "it has {found} {side}; the most is {most}",
                found=position.army(side),
                side=side.label,
                most=most,
            )
    if not any(map(position.army, Side)):
        raise complaint("the board is empty")
