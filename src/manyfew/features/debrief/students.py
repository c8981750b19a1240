"""Students' own stories and figures, by their ids. Whoever calls these checks the access."""

from collections.abc import Collection, Sequence

from manyfew.debrief.participation import OwnFigures, figures_by_student
from manyfew.features.debrief import bot_games, gathering, reports
from manyfew.features.debrief.subject import Subject
from manyfew.features.lesson import Lesson
from manyfew.features.lesson.seating import LessonTable
from manyfew.rooms import Room
from manyfew.runtime.turns import Asker
from manyfew.web.site import Site


async def subject_of(
    site: Site, room: Room[Lesson], students: Collection[str], extra_tables: Sequence[str] = ()
) -> Subject:
    """The tables at which any of these students has sat, with the ratings that were given there."""

    def sat_at(table: LessonTable) -> bool:
        return any(id in students for seated in (table.students, *table.players) for id in seated)

    return await gathering.of_lesson(site, room, sat_at, extra_tables)


async def stories(subject: Subject, asker: Asker, replays: bool) -> dict[str, str]:
    """The story of each who sat at the subject's tables, as HTML sections without ids.

    Reading the tables is most of the work, so tablemates share one job.
    """
    subject = bot_games.with_births(subject, asker) if replays else subject
    return await subject.made(reports.own_story_bodies, asker, "stories")


async def figures(subject: Subject, asker: Asker) -> dict[str, OwnFigures]:
    """The figures up to the latest move. Ratings are left out, so that tablemates share one job."""
    played, unrated = [table.last_event for table in subject.tables], subject.having(ratings=())
    return await unrated.made(figures_by_student, asker, "figures", played, ledger=False)
