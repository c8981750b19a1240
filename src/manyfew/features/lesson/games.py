"""How a lesson plays a game. A feature offers one by putting a `LessonGame` in `GAMES`.

A lesson only stores who should play where: its tables and pairs, which are its *places*. The game
says how to open a room for a place, and how to bring that room in line with the lesson.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from manyfew.features.lesson.lesson import Lesson
from manyfew.features.lesson.state import Place
from manyfew.rooms import Kind, Seated
from manyfew.rooms.registry import Companion
from manyfew.store import Json
from manyfew.web.feature import Slot

if TYPE_CHECKING:
    from manyfew.features.lesson.conductor import Conductor

A = TypeVar("A", bound=Seated)
P = TypeVar("P", bound=Place)

Step = Callable[[float], object]
"""One change to a running game. It takes the time."""
Counts = Mapping[str, Mapping[str, int]]
"""By student, figures under the names of the gradebook's columns."""


@dataclass(frozen=True)
class LessonGame(Generic[A, P]):
    """All that a lesson knows of a game."""

    name: str
    """What a plan's `game` calls it."""
    activity: type[A]
    has_eras: bool
    """It follows the plan's eras, so its lessons have votes on them and a story of them."""
    places: Callable[[Lesson], Sequence[P]]
    """The places that should have a room of this game by now."""
    start: Callable[[Lesson, P, float], A]
    steps: Callable[[Lesson, P, A], Iterator[Step]]
    """What would bring the game in line. It looks afresh after each step, and may yield nothing."""
    report: Callable[[Lesson, P, A], P]
    """The place, with what its game has reached."""
    milestone: Callable[[A], object]
    """What `steps` and `report` look at that play can change. Other moves are not steered."""
    summary: Callable[[A], Json]
    """What the host sees of one game, with `changes_at` if time alone will change that."""
    host_view: Callable[[Lesson, Mapping[str, Json], bool], Json]
    """The game's fields for the console, or if True the projector, from its summaries by id.
    They hold only lists and objects, down to each place's own, which has its `id`."""
    add_time: Callable[[float, A], None] | None = None
    """Gives so many more seconds to whoever is being waited for."""
    counts: "Callable[[Conductor, Sequence[str]], Awaitable[Counts]] | None" = None
    """What students did in the lesson's rooms of this game, and in the make-ups of these ids."""
    words: Mapping[str, str] = field(default_factory=dict)
    """Without eras: its `label` and `about` among the plans, and its lessons' `title`."""


GAMES = Slot[LessonGame[Any, Any]]("games")
COMPANIONS = Slot[Companion]("companions")
"""Tasks of other features, which run beside each lesson."""


@dataclass(frozen=True)
class LessonKind(Kind[Lesson]):
    """The lesson's kind of room, with the games that this app lets it play."""

    games: Sequence[LessonGame[Any, Any]] = ()

    @property
    def without_eras(self) -> Json:
        return {game.name: game.words for game in self.games if not game.has_eras}


def setting(target: object, **values: object) -> Step:
    """The step that gives these attributes these values."""
    return lambda _: vars(target).update(values)
