"""A lesson's chess boards: making them, and keeping them in line with the lesson."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from manyfew.chess import Board, Rules, presets
from manyfew.features.chess import ChessGame, Clock, Computer
from manyfew.features.chess.seat_names import COMPUTER
from manyfew.features.lesson.games import Step, setting
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.pairing import Match, Pair
from manyfew.features.table import NOBODY
from manyfew.rooms import Seat

COMPUTER_LEVEL = 2


def new_board(lesson: Lesson, pair: Pair, now: float) -> ChessGame:
    match = _match_of(lesson, pair)
    seats = [_seat(lesson, student or NOBODY) for student in pair.seats]
    clock = Clock.of(match.minutes * 60) if match.minutes else None
    rules, fen = _opening(match, match.pairs.index(pair))
    game = ChessGame(seats, Board(fen, rules), clock=clock, computer=_computer_for(seats))
    return game.begun(now)


def board_steps(lesson: Lesson, pair: Pair, game: ChessGame) -> Iterator[Step]:
    match = _match_of(lesson, pair)
    put_away = not lesson.at_chess or match is not lesson.matches[-1]
    if put_away and match.judged and not game.adjourned:
        yield game.adjourn
    if game.paused != (paused := put_away or bool(lesson.paused)):
        yield partial(game.pause, paused)
    # A game that is over belongs to those who played it: only their names can still change.
    settled = put_away or game.finished
    seats = [_renamed(lesson, one) if settled else _seat(lesson, one.member) for one in game.seats]
    if game.seats != seats:
        yield setting(game, seats=seats, computer=_computer_for(seats))


def _match_of(lesson: Lesson, pair: Pair) -> Match:
    return next(match for match in reversed(lesson.matches) if pair in match.pairs)


def _opening(match: Match, board: int) -> tuple[Rules, str | None]:
    """The rules of a board, counted from 0, and its FEN unless that is their opening."""
    army = {"proletarians": match.armies[board % len(match.armies)]} if match.armies else {}
    return presets.setting(match.preset, {**match.rules, **army})


def _seat(lesson: Lesson, member: str) -> Seat:
    if student := lesson.students.get(member):
        return Seat(student.name, member, bot=student.handed_over or student.pretend)
    return Seat(COMPUTER, member, bot=True)  # a removed student keeps the moves that they made


def _renamed(lesson: Lesson, seat: Seat) -> Seat:
    student = lesson.students.get(seat.member)
    return replace(seat, name=student.name) if student else seat


def _computer_for(seats: list[Seat]) -> Computer | None:
    needed = any(seat.bot for seat in seats)
    return Computer(COMPUTER_LEVEL, random.getrandbits(32)) if needed else None
