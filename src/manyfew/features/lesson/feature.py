"""What a lesson adds to the app."""

from manyfew.features.lesson.conductor import attend
from manyfew.features.lesson.games import COMPANIONS, GAMES, LessonKind
from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.new_lesson import ADDITIONS, with_additions
from manyfew.features.lesson.routes import controls, pages, plans, register, students
from manyfew.web.feature import Feature, Features


def _from_slots(features: Features) -> Feature:
    games, companions = features.filling(GAMES), features.filling(COMPANIONS)
    kind = LessonKind(Lesson, "/lessons/{id}", attend=attend, companions=companions, games=games)
    request = with_additions(features.filling(ADDITIONS))
    return Feature(kinds=[kind], routers=[plans.opening_router(request)])


FEATURE = Feature(
    routers=[plans.router, students.router, controls.router, register.router, pages.router],
    from_slots=_from_slots,
)
