"""What coursework adds to the app."""

from manyfew.features.coursework.assignment import Assignment
from manyfew.features.coursework.coursework import Coursework, ticket_sheet
from manyfew.features.coursework.new_lessons import WithTicket
from manyfew.features.coursework.routes import grade_files, marking, pages, tickets
from manyfew.features.coursework.ticket import Ticket
from manyfew.features.lesson.conductor import Conductor
from manyfew.features.lesson.hosting import TIME_GIVEN
from manyfew.features.lesson.new_lesson import ADDITIONS
from manyfew.rooms import Kind
from manyfew.web.feature import Feature


async def _keep_extra_time(conductor: Conductor, student_id: str) -> None:
    await Coursework(conductor.registry, conductor.room).keep_extra_time(student_id)


FEATURE = Feature(
    kinds=[Kind(Assignment, "/host"), Kind(Ticket, "/tickets/{id}", extend=ticket_sheet)],
    routers=[tickets.router, marking.router, grade_files.router, pages.router],
    panels={"console": "panels.js", "student": "panels.js", "setUp": "set-up-panel.js"},
    fills=[ADDITIONS.add(WithTicket), TIME_GIVEN.add(_keep_extra_time)],
)
