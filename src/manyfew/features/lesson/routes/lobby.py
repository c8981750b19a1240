"""Seating before Start."""

from fastapi import APIRouter
from pydantic import Field

from manyfew.features.lesson import lobby
from manyfew.features.lesson.options import TableNumber
from manyfew.features.lesson.routes.visits import Body, Hosted, StudentVisit

router = APIRouter(prefix="/api/lessons/{id}", tags=["lessons"])


class TableChoice(Body):
    table: TableNumber | None = Field(description="Its number; with null, Start chooses.")


class TableCount(Body):
    tables: TableNumber | None = Field(None, description="How many; by default, as the plan says.")


@router.post("/table")
async def choose_table(body: TableChoice, at: StudentVisit) -> None:
    """A student changes table."""
    await at.visit.change(lambda lesson: lobby.choose_table(lesson, at.student, body.table))


@router.post("/shuffle")
async def deal(hosted: Hosted, body: TableCount | None = None) -> None:
    """Deal the students to even tables by lot."""
    await hosted.change(lambda lesson: lobby.deal(lesson, body.tables if body else None))


@router.post("/even-out")
async def even_out(hosted: Hosted, body: TableCount | None = None) -> None:
    """Even the tables out, moving as few students as possible."""
    await hosted.change(lambda lesson: lobby.even_out(lesson, body.tables if body else None))
