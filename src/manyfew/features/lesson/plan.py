"""What the host chooses when setting a lesson up."""

from collections.abc import Sized
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, Field

from manyfew.economy import Settings
from manyfew.economy.events import playing_key
from manyfew.features.lesson.options import LessonOptions
from manyfew.rooms import Invalid
from manyfew.store import Json
from manyfew.words import say

MINUTES_PACE = 0.5
"""With no end in rounds, bots without a delay would play thousands of them."""
NOT_PLANNED = ("options", "added", "seed", "pretend_students")
"""The fields that belong to one lesson, and not to another that follows the same plan."""


def keys_of(eras: list[str]) -> list[str]:
    """What a lesson calls each place: the era's name, with a number if it has come before."""
    return [playing_key(name, eras[: place + 1].count(name)) for place, name in enumerate(eras)]


def check_lengths(eras: Sized, *lengths: Sized) -> None:
    if any(len(each) != len(eras) for each in lengths):
        raise Invalid(say("Give one length for each of the {count} eras.", count=len(eras)))


class Plan(LessonOptions):
    """A lesson's options, with its eras and their lengths worked out."""

    model_config = ConfigDict(extra="forbid")

    eras: list[str]
    rounds: list[int | None]
    """For each era; None where it lasts `minutes` instead."""
    minutes: list[float | None]
    wait_before: list[str]
    """Eras that open only on the host's word, such as the one after a break."""
    options: Json = Field(default_factory=dict)
    """The game's own, as `Settings` names them."""
    side_by_side: int = 0
    """So many eras at the start of the list are played at once, each by tables of its own."""
    added: int = 0
    """So many eras at the end of the list were added during the lesson, and belong to it alone."""
    pretend_students: int = 0
    sensitive: list[str] = Field([], exclude=True)
    """The keys of the eras that a student may choose only to watch. It follows from the rest."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        check_lengths(self.eras, self.rounds, self.minutes)
        if not self.eras:
            raise Invalid("Choose at least one era.")
        self._check_side_by_side()
        try:
            games = {first: self.settings(first) for first in range(self.first_era + 1)}
        except ValueError as error:
            raise Invalid(str(error)) from None
        places = {
            place: settings.era(index)
            for first, settings in games.items()
            for index, place in enumerate(self.sequence(first))
        }
        for place, era in places.items():
            if self.rounds[place] is None and self.minutes[place] is None:
                raise Invalid(say("{era} needs a number of rounds or of minutes.", era=era.title))
        if None in self.rounds:
            self.pace = max(self.pace, MINUTES_PACE)
        # Whole documents are kept, so that no later edit or version changes this lesson.
        pinned = {each.name: each for game in games.values() for each in game.era_documents}
        self.options = self.options | {
            "era_documents": [each.to_json() for each in pinned.values()]
        }
        self.sensitive = [key for place, key in enumerate(self.keys) if places[place].sensitive]

    @cached_property
    def keys(self) -> list[str]:
        """What the lesson calls each of `eras`."""
        return keys_of(self.eras)

    def _check_side_by_side(self) -> None:
        together = slice(self.side_by_side)
        if len(set(self.eras[together])) != self.side_by_side:
            raise Invalid("Eras that are played side by side must all differ.")
        if len({*zip(self.rounds[together], self.minutes[together], strict=True)}) > 1:
            raise Invalid("Eras that are played side by side need the same length.")

    def extended(self, document: Json, rounds: int) -> "Plan":
        """This plan with one more era at the end, which only the host opens."""
        eras = [*self.eras, str(document.get("name"))]
        documents = [*self.options["era_documents"], document]
        longer = {
            "eras": eras,
            "added": self.added + 1,
            "rounds": [*self.rounds, rounds],
            "minutes": [*self.minutes, None],
            "wait_before": [*self.wait_before, keys_of(eras)[-1]],
            "options": self.options | {"era_documents": documents},
        }
        return Plan(**self.save() | longer)

    @property
    def first_era(self) -> int:
        """The timetable's place while the tables play their first era."""
        return max(0, self.side_by_side - 1)

    @property
    def kept_seconds(self) -> float:
        return 60 * (self.discussion_minutes + self.writing_minutes)

    def sequence(self, first: int) -> list[int]:
        """The places in `eras` that a table plays if it begins with this one."""
        return [first, *range(max(first, self.first_era) + 1, len(self.eras))]

    def seconds_a_round(self, seconds: list[float]) -> float:
        """The mean seconds that a round takes, given the seconds of the first eras."""
        timed = [
            (s, rounds) for s, rounds in zip(seconds, self.rounds, strict=False) if s and rounds
        ]
        return sum(s for s, _ in timed) / sum(n for _, n in timed) if timed else 60

    def save(self) -> Json:
        return self.model_dump()

    def as_planned(self) -> "Plan":
        """This plan without the eras that were added during its lesson."""
        if not self.added:
            return self
        planned = len(self.eras) - self.added
        cut = {name: getattr(self, name)[:planned] for name in ("eras", "rounds", "minutes")}
        cut["wait_before"] = [key for key in self.wait_before if key in self.keys[:planned]]
        return Plan(**self.save() | cut | {"added": 0})

    def to_json(self) -> Json:
        """The body that would make another lesson of this plan, with dice of its own."""
        plan = self.as_planned()
        body: Json = plan.save() | plan.options | {"side_by_side": plan.side_by_side > 0}
        return {name: value for name, value in body.items() if name not in NOT_PLANNED}

    def settings(self, first: int = 0) -> Settings:
        """The game's settings for a table that begins with era number `first`."""
        places = self.sequence(first)
        sequence = {
            "eras": [self.eras[i] for i in places],
            "rounds": [self.rounds[i] for i in places],
        }
        return Settings.from_json(
            self.options | sequence | {"gated": True, "play_on": self.play_on}
        )
