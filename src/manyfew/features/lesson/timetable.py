"""Which era the class is in, and when that changes."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, cast

from pydantic import Field, TypeAdapter

from manyfew.features.lesson.bell import Bell
from manyfew.features.lesson.options import BellOptions
from manyfew.features.lesson.plan import Plan
from manyfew.features.lesson.seating import Progress
from manyfew.features.table.deadlines import Deadlines
from manyfew.rooms import Conflict, Invalid, Outage
from manyfew.store import Json

CHANGE = "change"
LATEST_BELL = 24 * 3600

Stage = Literal["lobby", "playing", "between", "finished"]


@dataclass
class Timetable:
    plan: Annotated[Plan, Field(exclude=True)]
    """Whoever holds the timetable saves this beside it."""
    stage: Stage = "lobby"
    era_index: int = 0
    """The era being played, or else the last one that was; of several side by side, the last."""
    ending: bool = False
    """Tables are finishing their last turn."""
    all_done: bool = False
    """Every table has played its rounds."""
    overtime: float = 0
    """Seconds that the host has added to this era."""
    skipped: list[str] = field(default_factory=list)
    played: float = 0
    """The seconds played, without pauses, up to `deadlines.counted`."""
    opened: float = 0
    """What `played` was when this era opened."""
    bell: Bell | None = None
    deadlines: Deadlines = field(default_factory=Deadlines)

    @staticmethod
    def load(plan: Plan, save: Json) -> "Timetable":
        return _SAVES.validate_python(save | {"plan": plan})

    def save(self) -> Json:
        return cast(Json, _SAVES.dump_python(self))

    @property
    def era(self) -> str:
        return self.plan.keys[self.era_index]

    @property
    def is_ending(self) -> bool:
        """Whether the tables are playing their last turn of the era."""
        return self.stage == "playing" and self.ending

    @property
    def in_mid_era(self) -> bool:
        return self.stage == "playing" and not self.ending

    @property
    def in_first_era(self) -> bool:
        return self.stage == "playing" and self.era_index == self.plan.first_era

    @property
    def to_come(self) -> list[int]:
        """The eras that have yet to open and are not skipped."""
        keys, first = self.plan.keys, self.plan.first_era
        later = range(max(self.era_index, first) + 1, len(keys))
        return [first] * (self.stage == "lobby") + [i for i in later if keys[i] not in self.skipped]

    @property
    def next_era(self) -> int | None:
        return next((index for index in self.to_come if index > self.plan.first_era), None)

    @property
    def running(self) -> bool:
        return self.stage in ("playing", "between") and not self.deadlines.paused

    def seconds_played(self, now: float) -> float:
        return self.played + (now - self.deadlines.counted if self.running else 0)

    def seconds_left(self, now: float) -> float | None:
        """The seconds until the era ends or the next opens, if a clock decides that."""
        if (at := self.deadlines.at.get(CHANGE)) is None:
            return None
        return max(0, at - (now if self.running else self.deadlines.counted))

    def view(self, now: float) -> Json:
        """Where it stands, as a lesson's pages and a table's device show that."""
        keys, upcoming = self.plan.keys, self.next_era
        return {
            "stage": self.stage,
            "eras": keys,
            "skipped": self.skipped,
            "side_by_side": self.plan.side_by_side,
            "era": self.era,
            "next_era": None if upcoming is None else keys[upcoming],
            "ending": self.ending,
            "running": self.running,
            "seconds_left": self.seconds_left(now),
        }

    # Changing era

    def open(self, era_index: int, now: float) -> None:
        self._count(now)
        self.era_index, self.ending, self.all_done, self.overtime = era_index, False, False, 0
        self.opened = self.played
        self._enter("playing", now)

    def move_on(self, now: float) -> None:
        """End the era, or open the next."""
        if self.stage == "playing":
            self.ending = True
            self.keep_time(now)
        elif self.stage == "between" and self.next_era is not None:
            self.open(self.next_era, now)
        elif self.stage == "between":
            self._enter("finished", now)

    def is_news(self, tables: list[Progress]) -> bool:
        if self.stage != "playing" or not tables:
            return False
        return set(tables) == {"closed"} or self.all_done != ("playing" not in tables)

    def observe(self, tables: list[Progress], now: float) -> None:
        """Take note of what the tables have reached."""
        if not self.is_news(tables):
            return
        if set(tables) == {"closed"}:
            self._enter("finished" if self.next_era is None else "between", now)
        else:
            self.all_done = not self.all_done
            self.keep_time(now)

    def skip(self, era: str, skipped: bool, now: float) -> None:
        if self.stage == "finished" or era not in self.plan.keys[self.era_index + 1 :]:
            raise Conflict("Only an era that is still to come, and not the first, can be skipped.")
        following = self.next_era
        self.skipped = sorted({*self.skipped, era} if skipped else {*self.skipped} - {era})
        if self.stage == "between" and following != self.next_era:
            # With no era left, the lesson waits for the host, who may yet change their mind.
            self._enter("between", now)
        self.keep_time(now)

    def make_room(self, rounds: int, now: float) -> None:
        """Allow for an era of so many rounds that the plan has just gained."""
        if self.bell:
            self.bell.needs.append(rounds * self.plan.seconds_a_round(self.bell.needs))
        if self.stage == "finished":
            self._enter("between", now)
        self.keep_time(now)

    # Time

    @property
    def can_lengthen(self) -> bool:
        """Whether added time would make this era, or the wait for the next, any longer."""
        return CHANGE in self.deadlines.at or (self.in_mid_era and self.plan.play_on)

    def add_time(self, seconds: float) -> None:
        if CHANGE in self.deadlines.at:
            self.deadlines.at[CHANGE] += seconds
        if self.can_lengthen and self.stage == "playing":
            self.overtime += seconds

    def pause(self, paused: bool, now: float) -> None:
        self._count(now)
        self.deadlines.pause(paused, now)
        self.keep_time(now)

    def recover(self, outage: Outage) -> float:
        """Let an outage count against no era. Returns how many seconds were lost."""
        last_known = max(self.deadlines.counted, outage.since)
        self._count(last_known)
        self.deadlines.recover(outage)
        self.keep_time(outage.until)
        return outage.until - last_known

    def tick(self, now: float) -> None:
        if CHANGE in self.deadlines.take_expired(now):
            self.move_on(now)
        self.keep_time(now)

    def keep_time(self, now: float) -> None:
        self._count(now)
        if self.bell and self.bell.at <= now:
            self.ring(None, now)  # whatever is played after it is for another period
        if self._by_bell:
            self.deadlines.drop(CHANGE)
        self.deadlines.keep({} if (wait := self._wait(now)) is None else {CHANGE: wait}, now)

    # The bell

    def set_bell(self, wanted: BellOptions, needs: list[float], now: float) -> None:
        """Set the bell or take it away. `needs` has the estimated seconds of each era."""
        if not wanted.bell:
            return self.ring(None, now)
        at, keys = wanted.bell.timestamp(), self.plan.keys
        if not 0 < at - now <= LATEST_BELL:
            raise Invalid("The bell must go later than now, and within a day.", code="bell_time")
        if wanted.last_era not in (None, *keys[self.plan.first_era :]):
            raise Invalid("The last era before the bell must be one of the lesson's.")
        last = keys.index(wanted.last_era) if wanted.last_era else None
        return self.ring(Bell(at, list(needs), last), now)

    def ring(self, bell: Bell | None, now: float) -> None:
        if self._by_bell:
            self.deadlines.drop(CHANGE)
        self.bell = bell
        self.keep_time(now)

    def bell_view(self, now: float) -> Json | None:
        """When the bell goes, and whether the eras before it fit."""
        if not self.bell or self.bell.at <= now:
            return None
        eras, seconds = self._before_bell(self.bell, now)
        played = self._era_seconds(now)
        return {
            "at": self.bell.at,
            "last_era": None if self.bell.last_era is None else self.plan.keys[self.bell.last_era],
            "play_until": self.bell.at - self.plan.kept_seconds,
            "seconds": max(0, seconds - played),
            "needed": max(0, sum(self.bell.needs[era] for era in eras) - played),
            "fit": self.bell.fit(eras, seconds) if eras else "fits",
        }

    @property
    def _by_bell(self) -> bool:
        return self.stage == "playing" and bool(self.bell and self.bell.covers(self.era_index))

    def _before_bell(self, bell: Bell, now: float) -> tuple[list[int], float]:
        """The eras to be played by then, and the seconds for them, from the present one's start."""
        playing = [self.era_index] * self.in_mid_era
        eras = [era for era in playing + self.to_come if bell.covers(era)]
        gaps = max(0, len(eras) - 1) * self.plan.card_seconds
        if self.stage == "between":
            gaps += self.seconds_left(now) or 0
        return eras, bell.at - self.plan.kept_seconds - now - gaps + self._era_seconds(now)

    def _era_seconds(self, now: float) -> float:
        return self.seconds_played(now) - self.opened if self.in_mid_era else 0

    def _wait(self, now: float) -> float | None:
        plan = self.plan
        if self.stage == "between" and self.next_era is not None:
            waits = plan.advance == "host" or plan.keys[self.next_era] in plan.wait_before
            return None if waits else plan.card_seconds
        if not self.in_mid_era:
            return None
        lengths = [60 * minutes] if (minutes := plan.minutes[self.era_index]) else []
        if self.bell and self._by_bell:
            lengths.append(self.bell.share(*self._before_bell(self.bell, now)))
        if lengths:
            return max(0, min(lengths) + self.overtime - self._era_seconds(now))
        return self.overtime if self.all_done else None

    def _enter(self, stage: Stage, now: float) -> None:
        self._count(now)
        self.stage = stage
        self.deadlines.at.clear()
        self.keep_time(now)

    def _count(self, now: float) -> None:
        self.played = self.seconds_played(now)
        if not self.deadlines.paused:
            self.deadlines.counted = now


_SAVES = TypeAdapter(Timetable)
