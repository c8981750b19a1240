"""A lesson's gradebook, and the files that Canvas and Moodle import."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from manyfew.debrief.spreadsheets import CSV, XLSX, to_csv, to_workbook
from manyfew.features.coursework.gradebook import MOODLE_COLUMNS, Gradebook, Row
from manyfew.features.coursework.identities import class_to_grade, identify
from manyfew.features.coursework.routes.visits import Teacher, Teaching
from manyfew.languages import reader
from manyfew.rooms import Conflict
from manyfew.rooms.names import alphabetical
from manyfew.store import Json
from manyfew.web.responses import download, page
from manyfew.words import listing, say, translated, typed

router = APIRouter(prefix="/api/lessons/{id}", tags=["grade files"])


async def _gradebook(teacher: Teacher) -> Gradebook:
    coursework, record = teacher.coursework, teacher.coursework.room.record
    assignment = await coursework.assignment()
    register, people = (await coursework.conductor.lesson()).register, await coursework.roll()
    students, line_ids = class_to_grade(register, await coursework.saved_class())
    day = date.fromtimestamp(record.created).isoformat()
    title = say("Exit ticket: {title}, {day}", title=record.title, day=day).translated(reader())
    # Canvas writes into any column of the same title, and reads a closing "(3)" as a column's id.
    title += f" #{record.id[:6]}"
    identities = identify(people, students, line_ids, assignment.identities)
    return Gradebook(title, assignment, people, students, identities)


Book = Annotated[Gradebook, Depends(_gradebook)]


@router.get("/gradebook.csv", response_class=Response)
async def gradebook_csv(teacher: Teacher, book: Book) -> Response:
    """A row for each student, absent ones too, with participation, answers and marks."""
    content = await asyncio.to_thread(to_csv, await _rows(teacher, book))
    return await _file(teacher, "gradebook", content)


@router.get("/gradebook.xlsx", response_class=Response)
async def gradebook_xlsx(teacher: Teacher, book: Book) -> Response:
    """The gradebook as a workbook, in which the ID 007 or the answer 1/2 stays as it is."""
    content = await asyncio.to_thread(to_workbook, {"Gradebook": await _rows(teacher, book)})
    return await _file(teacher, "gradebook", content, "xlsx")


@router.get("/canvas.csv", response_class=Response)
async def canvas_csv(teacher: Teacher, book: Book) -> Response:
    """The total of each student whose marking is complete."""
    return await _file(teacher, "Canvas", to_csv(book.canvas_rows(), bom=False))


@router.get("/moodle.csv", response_class=Response)
async def moodle_csv(teacher: Teacher, book: Book) -> Response:
    """The total and the comments of each student whose marking is complete."""
    if not book.moodle_column():
        raise Conflict(
            "Moodle needs each student’s ID or e-mail address. Save the class with its IDs first.",
            code="no_ids",
        )
    return await _file(teacher, "Moodle", to_csv(book.moodle_rows(), bom=False))


@router.get("/scores.csv", response_class=Response)
async def scores_csv(teacher: Teacher, book: Book) -> Response:
    """A column of totals, in the class list's order. A student without one has a blank line."""
    lines = (f"{'' if total is None else total}\r\n" for _, total in book.scores())
    return await _file(teacher, "scores", "".join(lines).encode())


@router.get("/grade-files")
async def grade_files(book: Book) -> Json:
    """What the files hold, whom they leave out, and whom the teacher must place in the class."""
    marked, confirmed = [person for person, _ in book.totals()], book.assignment.identities

    def left_out(rows: dict[str, Row]) -> list[str]:
        return [person.name for person in marked if person.key not in rows]

    identified = any(student.identifiers for student in book.students)
    column = MOODLE_COLUMNS.get(book.moodle_column() or "")
    return {
        "marked": len(marked),
        "class_id": book.assignment.class_id,
        "version": book.assignment.version,
        "students": [{"id": s.id, "name": s.name, "school_id": s.school_id} for s in book.students],
        "to_place": [
            {"key": p.key, "name": p.played_as or p.name, "student": book.entry(p).id}
            for p in marked
            if book.students and (p.key not in book.identities or p.key in confirmed)
        ],
        "scores": [{"name": name, "total": total} for name, total in book.scores()],
        "canvas": {"left_out": left_out(book.for_canvas()), "identified": identified},
        "moodle": {"left_out": left_out(book.for_moodle()), "column": column},
    }


@router.get("/grade-files.html", include_in_schema=False)
async def grade_files_dialog(id: str, teacher: Teacher, book: Book, request: Request) -> Response:
    classes = await teacher.coursework.library.list("class")
    classes.sort(key=lambda saved: alphabetical(saved.title))
    values = await grade_files(book) | {"listing": lambda names: listing(map(typed, names))}
    return page(request, "coursework/grade_files.html", id=id, classes=classes, **values)


async def _rows(teacher: Teaching, book: Gradebook) -> list[Row]:
    figures = await (await teacher.results(book.people)).figures()
    rows: list[Row] = translated(book.rows({k: own.counts for k, own in figures.items()}), reader())
    return rows


async def _file(teacher: Teaching, kind: str, content: bytes, extension: str = "csv") -> Response:
    lesson = await teacher.coursework.conductor.lesson()
    rehearsal = say("Rehearsal").translated(reader()) if lesson.rehearsal else ""
    name = f"{rehearsal} {lesson.title[:30]} {kind}"
    return download(content, name, extension, CSV if extension == "csv" else XLSX)
