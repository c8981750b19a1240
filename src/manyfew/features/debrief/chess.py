"""Gathers a lesson's chess games for its debrief."""

from dataclasses import replace

from manyfew.debrief.chess import ClassGame, chess_chapters, chess_sheet
from manyfew.debrief.evidence import Evidence
from manyfew.features.chess import ChessGame
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson_boards.results import read_boards


async def with_chess(conductor: Conductor, facts: Evidence) -> Evidence:
    games = [*filter(None, await read_boards(conductor, _class_game))]
    sheets = {**facts.sheets, "chess": list(chess_sheet(games))} if games else facts.sheets
    return replace(facts, chapters=[*facts.chapters, *chess_chapters(games)], sheets=sheets)


def _class_game(game: ChessGame) -> ClassGame | None:
    """A board's game, unless only the computer sat there and moved."""
    if all(seat.bot and not game.own_moves(index) for index, seat in enumerate(game.seats)):
        return None
    names = [seat.name for seat in game.seats]
    return ClassGame(game.board.copy(), game.outcome, bool(game.computer_plies), names)
