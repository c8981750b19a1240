"""Questions about any position or game. Nothing here is stored, so nothing needs a token."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from manyfew.chess import Board, Game, Move, Rules
from manyfew.chess.variations import Branch
from manyfew.features.chess import study
from manyfew.features.chess.queues import apply_rules, think
from manyfew.features.chess.routes.bodies import Line, MoveText, Start, by_the_rules, typed_move
from manyfew.features.chess.views import ply_view, position_view
from manyfew.store import Json
from manyfew.web.callers import Anyone
from manyfew.web.guards import BODY_LIMIT, read_upload
from manyfew.web.responses import plain_json
from manyfew.web.uploads import parse_upload


async def paced(caller: Anyone) -> None:
    caller.site.limits.positions.spend(caller.spender)


router = APIRouter(prefix="/api/chess", tags=["chess analysis"], dependencies=[Depends(paced)])

TEXT_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Try(Line):
    play: MoveText | None = Field(None, description="One more move, in UCI or SAN.")


class Exercise(Start):
    play: MoveText | None = Field(None, description="A move, in UCI.")


class Question(Line):
    quick: bool = Field(False, description="A fifth of the effort: enough for a graph.")


class SideMove(BaseModel):
    after: int = Field(ge=0, description="0 is the start; then `moves` count, and then `branches`.")
    move: MoveText


class Sheet(Line):
    branches: list[SideMove] = Field([], max_length=study.PLIES_A_GAME)
    moves: list[MoveText] = Field([], max_length=study.PLIES_A_GAME)
    tags: dict[str, str] = Field({}, max_length=100)


@router.post("/position")
async def position(body: Try) -> Response:
    """The legal moves, every piece's reach and any ending. `ply` describes the move in `play`."""
    return plain_json(await apply_rules(lambda: _describe(body)))


@router.post("/practice")
async def practice(body: Exercise) -> Json:
    """Describe a position in which one side stays to move, with or without an enemy."""
    with by_the_rules():
        board = Board(body.fen, Rules.from_options(body.rules))
        move = Move.from_uci(body.play) if body.play else None
        return await apply_rules(lambda: study.practise(board, move))


@router.post("/evaluation")
async def evaluation(body: Question, caller: Anyone) -> Response:
    """The best move, the line that follows and who stands better."""
    nodes = study.GRAPH_NODES if body.quick else study.BEST_MOVE_NODES
    search = partial(study.evaluate, await apply_rules(body.board), nodes)
    return plain_json(await think(caller.site.jobs.chess_study, search))


@router.post("/read", openapi_extra=TEXT_BODY)
async def read(request: Request, caller: Anyone, game: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Read the body as a FEN or a PGN file, in any usual encoding. `game` counts from 0."""
    data = await read_upload(request, BODY_LIMIT)
    with by_the_rules():
        found = await parse_upload(caller, partial(study.read_file, data, game), len(data))
    return plain_json(found)


@router.post("/write")
async def write(body: Sheet) -> Json:
    """A line of play, and any variations, as PGN."""
    with by_the_rules():
        branches = [Branch(side.after, Move.from_uci(side.move)) for side in body.branches]
        return {"pgn": await apply_rules(lambda: Game(body.board(), body.tags).pgn(branches))}


def _describe(body: Try) -> Json:
    board = body.board()
    if body.play is None:
        return position_view(board)
    board.push(typed_move(board, body.play))
    return position_view(board) | {"ply": ply_view(board, len(body.moves))}
