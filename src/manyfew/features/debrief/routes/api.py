"""The debrief's downloads, and what it is compared with: the bots' games and other classes.

With `?with=ID`, a lesson's downloads also hold the teacher's other lessons.
"""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from manyfew.debrief import exports
from manyfew.debrief.spreadsheets import CSV, XLSX
from manyfew.features.debrief import bot_games, reports, sections
from manyfew.features.debrief.viewings import Viewing, Whole, whole_viewing
from manyfew.features.lesson import Lesson
from manyfew.features.lesson.routes.visits import Hosted
from manyfew.rooms import Forbidden, NotFound
from manyfew.store import Json
from manyfew.web.callers import AnyVisit, Host
from manyfew.web.responses import download
from manyfew.web.site import TheSite
from manyfew.words import listing, say

router = APIRouter(tags=["debrief"])

SheetName = Literal["eras", "wealth", "ledger", "choices", "polls", "work", "chess"]


@router.get("/api/debriefs/{id}/report.html", response_class=Response)
async def report(viewing: Whole, names: bool = False, bots: bool = True) -> Response:
    """The debrief of a game, a table or a lesson, as one file that opens offline. Without
    `bots`, it starts no bot games."""
    make = partial(reports.debrief_report, named=viewing.naming(names))
    subject = bot_games.with_class_births(viewing.subject, viewing.asker if bots else None)
    html = await subject.made(make, viewing.asker, ledger=False)
    return download(html, f"{subject.facts.title} debrief", "html", "text/html")


@router.get("/api/debriefs/{id}/workbook.xlsx", response_class=Response)
async def workbook(viewing: Whole) -> Response:
    """Every sheet that the caller may have."""
    make = partial(exports.workbook, sheets=viewing.sheets)
    book = await viewing.subject.made(make, viewing.asker)
    return download(book, viewing.subject.facts.title, "xlsx", XLSX)


@router.get("/api/debriefs/{id}/{sheet}.csv", response_class=Response)
async def sheet_csv(viewing: Whole, sheet: SheetName) -> Response:
    """One sheet. `choices`, `polls`, `work` and `chess` are for the host."""
    if sheet == "polls" and not viewing.in_lesson:
        raise NotFound("Only a lesson has polls.", code="no_polls")
    if sheet not in viewing.sheets and not viewing.may_name:
        raise Forbidden("Only the teacher can see who chose or answered what.", code="host_only")
    name = f"{viewing.subject.facts.title} {sheet}"
    return download(await _csv(viewing, sheet), name, "csv", CSV)


@router.get("/api/lessons/{id}/wealth.csv", response_class=Response)
async def lesson_wealth(_: Host, visit: AnyVisit) -> Response:
    """A row for each player and round played so far."""
    if visit.room.kind is not Lesson:
        raise NotFound("There is no such lesson.")
    return download(await _csv(await whole_viewing(visit, []), "wealth"), "wealth", "csv", CSV)


@router.delete("/api/debriefs/{id}/bot-games")
async def stop_bot_games(viewing: Whole) -> None:
    """Stop every comparison that the caller is waiting for, unless somebody else is too."""
    viewing.subject.site.jobs.bots.cancel_all(viewing.asker, about=bot_games.COMPARISON)


@router.get("/api/lessons/{id}/sections")
async def other_sections(hosted: Hosted) -> list[Json]:
    """The same teacher's other lessons that this one can be compared with, the latest first."""
    records = await sections.candidates(hosted.host, hosted.conductor.room)
    return [{"id": r.id, "title": r.title, "created": r.created} for r in records]


@router.get("/api/lab/progress")
async def progress(job: Annotated[list[str], Query(max_length=128)], site: TheSite) -> Json:
    """How far these runs or comparisons are, from 0 to 1. One that is unknown counts as done."""
    jobs = [site.jobs.bots.find(id) for id in job]
    return {
        "share": sum(found.share if found else 1 for found in jobs) / len(jobs),
        "done": all(found is None or found.result.done() for found in jobs),
    }


async def _csv(viewing: Viewing, sheet: str) -> bytes:
    subject, added = viewing.subject, viewing.subject.facts.sheets
    if sheet not in added and (sheet not in exports.SHEETS or (added and not subject.tables)):
        refusal = say("This debrief’s sheets are {sheets}.", sheets=listing(viewing.sheets))
        raise NotFound(refusal, code="no_sheet")
    make = partial(exports.sheet_csv, sheet=sheet)
    return await subject.made(make, viewing.asker, ledger=sheet == "ledger")
