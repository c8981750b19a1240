"""The course and the puzzles. What has been solved stays in the browser."""

from fastapi import APIRouter, Request, Response

from manyfew.chess.course import COURSE, TITLES
from manyfew.chess.puzzles import GRADES, puzzles
from manyfew.web.responses import page

router = APIRouter(prefix="/chess", include_in_schema=False)


@router.get("/learn")
async def learn(request: Request) -> Response:
    tasks = [
        task._asdict() | {"fen": task.fen, "group": piece}
        for piece, stage in COURSE.items()
        for task in stage
    ]
    facts = {"key": "manyfew chess course", "exercises": tasks, "groups": TITLES}
    return page(request, "chess/exercise.html", script="learn", facts=facts)


@router.get("/puzzles")
async def solve(request: Request) -> Response:
    every = [puzzle._asdict() | {"group": str(puzzle.grade)} for puzzle in puzzles()]
    facts = {"key": "manyfew chess puzzles", "exercises": every, "groups": GRADES}
    return page(request, "chess/exercise.html", script="puzzles", facts=facts)
