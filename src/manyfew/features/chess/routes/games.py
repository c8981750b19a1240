"""Playing socialists vs CAPITALISTS. Views come through the routes that all rooms share."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Response
from pydantic import BaseModel, Field

from manyfew.chess import Board, Side
from manyfew.chess.engine import LEVELS
from manyfew.chess.presets import setting
from manyfew.features.chess import ChessGame, Clock, Computer, seat_names, study
from manyfew.features.chess.offers import Proposal
from manyfew.features.chess.queues import think
from manyfew.features.chess.routes.bodies import MoveText, Start, by_the_rules, typed_move
from manyfew.features.chess.state import SIDES
from manyfew.rooms import OWNER, Conflict, Forbidden, Seat, server_clock
from manyfew.rooms.names import clean_name
from manyfew.store import Json
from manyfew.web.bodies import InBody
from manyfew.web.callers import Anyone, Visit, visiting
from manyfew.web.responses import download
from manyfew.words import ENGLISH

router = APIRouter(prefix="/api/chess/games", tags=["chess"])

ChessVisit = Annotated[Visit[ChessGame], Depends(visiting(ChessGame))]
OfferId = Annotated[int, Body(embed=True, description="Its `id` in the view's `offers`.")]


class TimeControl(BaseModel):
    seconds: int = Field(ge=1, le=3 * 3600)
    increment: int = Field(0, ge=0, le=180)


class NewGame(Start):
    preset: str | None = Field(None, max_length=40, examples=["fair-fight", "small"])
    opponent: Literal["computer", "friend", "screen"] = "computer"
    side: Literal["socialists", "capitalists", "random"] = "socialists"
    name: str = seat_names.FIRST_PLAYER.translated(ENGLISH)
    level: int = Field(1, ge=min(LEVELS), le=max(LEVELS))
    clock: TimeControl | None = None
    seed: int | None = Field(None, ge=0, lt=2**31, description="Repeats the computer's choices.")

    def game(self) -> ChessGame:
        side = secrets.choice(SIDES) if self.side == "random" else Side(self.side)
        other = {
            "computer": Seat(seat_names.COMPUTER_AT[self.level], "computer", bot=True),
            "friend": Seat(seat_names.UNCLAIMED[side.other], "friend", open=True),
            "screen": Seat(seat_names.SECOND_PLAYER, OWNER),
        }[self.opponent]
        seats = [Seat(clean_name(self.name), OWNER), other]
        if side is Side.CAPITALISTS:
            seats.reverse()
        seed = secrets.randbits(31) if self.seed is None else self.seed
        with by_the_rules():
            rules, start = setting(self.preset, self.rules)
            fen = start if self.fen is None else self.fen
            game = ChessGame(seats, Board(fen, rules))
        game.clock = Clock.of(self.clock.seconds, self.clock.increment) if self.clock else None
        game.computer = Computer(self.level, seed) if other.bot else None
        game.arranging = seats[1].open and fen is None and rules.order != "random"
        return game


class Play(BaseModel):
    move: MoveText
    ply: int = Field(ge=0, description="How many plies came before it.")


class Propose(BaseModel):
    kind: Proposal
    ply: int | None = Field(None, description="If given, the offer is made only at that ply.")


@router.post("")
async def create(body: NewGame, caller: Anyone) -> Json:
    """Set up a game. A friend takes the open seat with the `code`, as spectators do."""
    caller.site.limits.new_games.spend(caller.spender)
    game = body.game().begun(server_clock.now())
    token, grants = caller.admit(OWNER)
    room = await caller.create(game, grants=grants)
    page = caller.site.registry.page(room.record)
    return {"id": room.id, "code": room.record.code, "token": token, "page": page}


@router.post("/{id}/moves")
async def play(body: Play, visit: ChessVisit) -> None:
    """Play a move, written in UCI or SAN."""

    def move(game: ChessGame, seat: int) -> None:
        if body.ply != game.ply or seat != game.mover:
            raise Conflict("It is not your move.", code="not_your_move")
        game.require_play()
        game.play(typed_move(game.board, body.move), server_clock.now())

    await _as_player(visit, move)


@router.post("/{id}/order")
async def arrange(order: InBody[str], visit: ChessVisit) -> None:
    """Put the CAPITALISTS in order, such as `rbnkqlig`, while the game's phase is `arranging`."""

    def place(game: ChessGame, _: int) -> None:
        game.require(visit.viewer, 1)
        with by_the_rules():
            game.arrange(order)

    await _as_player(visit, place)


@router.post("/{id}/offers")
async def propose(body: Propose, visit: ChessVisit) -> None:
    """Offer a draw, takeback or rematch, or accept the opponent's offer of one."""

    def offer(game: ChessGame, seat: int) -> None:
        if body.kind == "rematch" and visit.room.parent:
            raise Forbidden("In a lesson, the teacher starts the next game.")
        if body.ply not in (None, game.ply):
            raise Conflict("The game has moved on since you asked.", code="moved_on")
        both = len(game.held(visit.viewer)) == 2
        game.propose(body.kind, game.last_mover if both else seat, server_clock.now(), agreed=both)

    await _as_player(visit, offer)


@router.post("/{id}/accept")
async def accept(offer: OfferId, visit: ChessVisit) -> None:
    """Accept exactly that offer of the opponent's, if it is still open."""
    await _as_player(visit, lambda game, seat: game.accept(offer, seat, server_clock.now()))


@router.post("/{id}/decline")
async def decline(offer: OfferId, visit: ChessVisit) -> None:
    """Turn down the opponent's offer, or withdraw your own."""
    await _as_player(visit, lambda game, seat: game.decline(seat, offer))


@router.post("/{id}/abort")
async def abort(visit: ChessVisit) -> None:
    """Call a casual game off, with no result, before both sides have moved."""
    if visit.room.parent:
        raise Forbidden("In a lesson, only the teacher can call a game off.", code="in_lesson")
    await _as_player(visit, lambda game, _: game.abort(server_clock.now()))


@router.post("/{id}/resume")
async def resume(visit: ChessVisit) -> None:
    """Go on with a casual game that paused itself because the server slept."""
    if visit.room.parent:
        raise Forbidden("In a lesson, only the teacher can resume play.", code="in_lesson")
    await _as_player(visit, lambda game, _: game.pause(False, server_clock.now()))


@router.post("/{id}/resign")
async def resign(visit: ChessVisit) -> None:
    await _as_player(visit, lambda game, seat: game.resign(seat, server_clock.now()))


@router.post("/{id}/hint")
async def hint(visit: ChessVisit) -> Json:
    """The engine's choice of move, in a game against the computer."""

    def position(game: ChessGame) -> Board:
        if not game.seats[1 - _seat(game, visit)].bot:
            raise Forbidden("Hints are for games against the computer.")
        game.require_play()
        return game.board.copy()

    board = await visit.room.read(position)
    search = partial(study.evaluate, board, study.BEST_MOVE_NODES)
    return await think(visit.caller.site.jobs.chess_study, search) | {"fen": board.fen()}


@router.get("/{id}/pgn")
async def pgn(visit: ChessVisit) -> Response:
    """This game and those before each rematch, as one file."""
    title, latest, count = await visit.room.read(
        lambda game: (game.title, game.pgn(), len(game.earlier))
    )
    events = await asyncio.to_thread(visit.caller.site.registry.store.events, visit.room.id)
    games = [event["pgn"] for event in events[:count]] + [latest]
    return download("\n".join(games), title, "pgn", "application/x-chess-pgn")


@router.get("/{id}/board.svg")
async def picture(visit: ChessVisit) -> Response:
    """The position now, for watching many boards at once."""
    drawing = await visit.room.read(lambda game: game.board.svg())
    return Response(drawing, media_type="image/svg+xml")


async def _as_player(visit: Visit[ChessGame], act: Callable[[ChessGame, int], None]) -> None:
    caller = visit.caller
    caller.site.limits.commands.spend(f"{caller.token_hash} {visit.room.id}")
    await visit.change(lambda game: act(game, _seat(game, visit)))


def _seat(game: ChessGame, visit: Visit[ChessGame]) -> int:
    """The caller's seat: on a shared screen, that of the side to move."""
    held = game.held(visit.viewer)
    if not held:
        raise Forbidden("You are watching this game, not playing it.")
    return game.mover if game.mover in held else held[0]
