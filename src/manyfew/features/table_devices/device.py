"""One device's table. It follows the lesson's timetable by itself, and records what to hand in."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from typing import Self

from pydantic import TypeAdapter

from manyfew.economy import Game
from manyfew.features.coursework import Assignment
from manyfew.features.coursework.writing import Draft, Writing
from manyfew.features.hand_ins.games import first_era, plan_for
from manyfew.features.hand_ins.hand_in import HOMEWORK, HandIn, History, digest_of, student_id
from manyfew.features.hand_ins.recording import RecordingTable, seats_of
from manyfew.features.lesson import Plan
from manyfew.features.lesson.seating import FEWEST_SEATS, Progress
from manyfew.features.lesson.timetable import Timetable
from manyfew.features.lesson_tables.steering import LAST_TURN_TIMER, has_played_its_rounds
from manyfew.features.table import NOBODY, Pacing, TableSeat
from manyfew.features.table_devices.links import Invitation
from manyfew.features.table_devices.turns import PASSED, Turns
from manyfew.rooms import Conflict, Invalid, NotFound, Outage, Viewer, keys
from manyfew.store import Json
from manyfew.store.records import to_text

KEEPER = "keeper"
"""The member that the device is. It holds every person's seat."""

_TURNS = TypeAdapter(Turns)


class DeviceTable(RecordingTable):
    """Its questions have no timer until the era is ending, since people answer them in turn."""

    kind = "device"

    lesson: str
    """The lesson's join code."""
    number: int
    device: str
    timetable: Timetable
    assignment: Assignment
    turns: Turns

    @classmethod
    def open(cls, invitation: Invitation, number: int, names: Sequence[str], now: float) -> Self:
        """A table that waits for its start, with bots in the seats that it needs beyond these."""
        if number == HOMEWORK:
            invitation = invitation.without_bell()
        plan, device = plan_for(invitation.plan, number), keys.new_id()
        seed = secrets.randbits(40)
        if plan.seed is not None and number != HOMEWORK:
            seed = plan.seed + number - 1
        size = plan.table_size if number == HOMEWORK else FEWEST_SEATS
        seats = seats_of(device, [*names, *[None] * (size - len(names))])
        game = Game(
            [seat.name for seat in seats], plan.settings(first_era(plan, number, seed)), seed
        )
        table = cls(game, seats, Pacing(plan.pace), seed)
        table.lesson, table.number, table.device = invitation.lesson, number, device
        table.assignment, table.turns = invitation.assignment, Turns()
        table.guests, table.timetable = [KEEPER], invitation.timetable(plan, now)
        if not (table.timetable.bell and plan.play_on):
            # Only a clock that all tables share may open eras. Otherwise they wait for the class.
            table.timetable.plan = plan.model_copy(update={"advance": "host"})
        table.turns.ask_vote("before", table.people)
        return table

    @classmethod
    def load(cls, save: Json) -> Self:
        table = super().load(save)
        table.lesson, table.number, table.device = save["lesson"], save["number"], save["device"]
        table.timetable = Timetable.load(Plan(**save["plan"]), save["timetable"])
        table.assignment = Assignment.load(save["assignment"])
        table.turns = _TURNS.validate_python(save["turns"])
        return table

    def save(self) -> Json:
        return super().save() | {
            **{name: getattr(self, name) for name in ("lesson", "number", "device")},
            "plan": self.plan.save(),
            "timetable": self.timetable.save(),
            "assignment": self.assignment.save(),
            "turns": asdict(self.turns),
        }

    @classmethod
    def exported(cls, save: str) -> str:
        """One table's totals say too much about its few voters."""
        saved = json.loads(save)
        return to_text(saved | {"turns": saved["turns"] | {"totals": {}}})

    @property
    def plan(self) -> Plan:
        return self.timetable.plan

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.member != NOBODY]

    @property
    def first_era(self) -> int:
        return first_era(self.plan, self.number, self.seed)

    @property
    def at_rest(self) -> bool:
        """Whether it is between two eras or over, so that it has whole eras to hand in."""
        return not self.game.pending

    def held(self, viewer: Viewer) -> list[int]:
        playing = KEEPER in viewer.members and self.timetable.stage != "lobby"
        return [seat for seat in self.people if playing and not self.seats[seat].bot]

    def view(self, viewer: Viewer, now: float) -> Json:
        turns = self.turns
        people = [
            {"seat": seat, "name": self.seats[seat].name, "bot": self.seats[seat].bot}
            | {"answers": {key: own.view() for key, own in turns.writing.get(seat, {}).items()}}
            | {"done": seat in turns.done}
            for seat in self.people
        ]
        device = self.timetable.view(now) | {
            "era": self.plan.keys[self._place],
            "number": self.number,
            "people": people,
            "poll": turns.next_poll,
        }
        return super().view(viewer, now) | {"device": device}

    def hand_in(self, revision: int, events: list[Json], in_full: bool) -> HandIn:
        """What to hand in now. `events` are all those that the table has stored."""
        texts = [json.dumps(move) for move in self.moves]
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        stored = [{key: value for key, value in each.items() if key != "seq"} for each in events]
        return HandIn(
            self.lesson,
            self.number,
            self.device,
            revision,
            self.seed,
            names=[None if seat.member == NOBODY else seat.name for seat in self.seats],
            moves=[json.loads(text) for text in places],
            order=[places[text] for text in texts],
            digest=digest_of(events),
            ratings=self.turns.ratings(self.plan.keys),
            votes=self.turns.votes(),
            writing={seat: self.turns.texts_of(seat) for seat in self.turns.writing},
            done=list(self.turns.done),
            history=History(self.game.save(), stored) if in_full else None,
        )

    # What the people at the table do

    def move_on(self, seen: tuple[str, str], now: float) -> None:
        """Start, end the era or open the next, if the stage and the era are still those seen."""
        timetable = self.timetable
        if seen != (timetable.stage, self.plan.keys[self._place]):
            return
        if timetable.stage == "lobby":
            self.turns.close()
            timetable.open(self.plan.first_era, now)
        else:
            timetable.move_on(now)
        self._go_on(now)

    def skip(self, eras: Sequence[str], now: float) -> None:
        """Leave out eras that are still to come. If none is left, the game ends with this one."""
        for era in eras:
            self.timetable.skip(era, True, now)
        if self.timetable.next_era is None and self.timetable.stage == "between":
            self.timetable.move_on(now)
        self._go_on(now)

    def seat_latecomer(self, name: str, now: float) -> None:
        """Add a seat from the next era on."""
        if self.number == HOMEWORK or self.timetable.next_era is None:
            raise Conflict("There is no era left in which somebody new could play.")
        self.add_seat(TableSeat(name, student_id(self.device, len(self.seats))), now)

    def vacate(self, index: int) -> None:
        raise Conflict("This table plays on one device, so it has no seat to give away.")

    def let_bot_play(self, seat: int, bot: bool, now: float) -> None:
        self.hand_over(self._person(seat), now, bot=bot)

    def answer_poll(self, topic: str, seat: int, answer: int | str | None) -> None:
        """Rate an era from 1 to 5, vote for an era by its key, or pass with None."""
        is_rating = topic in self.plan.keys
        if answer is None:
            self.turns.answer(topic, seat, PASSED)
        elif is_rating and isinstance(answer, int):
            self.turns.answer(topic, seat, answer)
        elif not is_rating and isinstance(answer, str) and answer in self.plan.keys:
            self.turns.vote(topic, seat, answer)
        else:
            raise Invalid("Choose one of this lesson's eras.")

    def write(self, seat: int, question: str, draft: Draft) -> Json:
        self.assignment.require(question)
        answers = self.turns.writing.setdefault(self._person(seat), {})
        answers.setdefault(question, Writing()).take(draft)
        return answers[question].view()

    def finish_ticket(self, seat: int) -> None:
        self.turns.done = sorted({*self.turns.done, self._person(seat)})

    def _person(self, seat: int) -> int:
        if seat not in self.people:
            raise NotFound("There is no such seat.")
        return seat

    # Following the timetable

    def due(self) -> float | None:
        times = [super().due(), None if self.finished else self.timetable.deadlines.next()]
        return min(filter(None, times), default=None)

    def tick(self, now: float) -> None:
        before = (self.timetable.stage, self.timetable.ending)
        self.timetable.tick(now)
        super().tick(now)
        if before != (self.timetable.stage, self.timetable.ending):
            self._go_on(now)

    def recover(self, outage: Outage) -> None:
        """No teacher is there to resume it, so it never pauses itself."""
        self.deadlines.recover(outage)
        self.timetable.recover(outage)

    @property
    def _place(self) -> int:
        """The place in the plan of the era that the game is in."""
        return self.plan.sequence(self.first_era)[self.game.era_index]

    def _go_on(self, now: float) -> None:
        timetable, game = self.timetable, self.game
        if timetable.stage == "lobby":
            return
        super()._go_on(now)
        era = self.plan.keys[self._place]
        in_step = timetable.era_index == max(self._place, self.plan.first_era)
        if self.at_rest and era not in self.turns.polls:
            self.turns.close()
            players = game.state()["players"]
            self.turns.ask(era, (s for s in self.people if players[s]["out"] != "waiting"))
        if game.finished:
            self.turns.ask_vote("after", self.people)
            timetable.stage = "finished"
            return
        if in_step:
            timetable.observe([self._progress], now)
        self.set_timer(LAST_TURN_TIMER if timetable.ending and game.pending else None, now)
        if game.pending and timetable.ending and not game.ending:
            self.direct(Game.end_era, now)
        elif game.at_gate and (timetable.stage == "finished" or not in_step):
            self._catch_up(now)

    @property
    def _progress(self) -> Progress:
        if self.at_rest:
            return "closed"
        return "done" if has_played_its_rounds(self.game) else "playing"

    def _catch_up(self, now: float) -> None:
        """Go through the gate, to the timetable's era or else to the game's end."""
        game, timetable = self.game, self.timetable
        places = zip(self.plan.sequence(self.first_era), game.settings.era_keys, strict=True)
        for place, key in list(places)[game.era_index + 1 :]:
            if timetable.stage == "finished" or place < timetable.era_index:
                self.skip_era(key)
        self.direct(Game.next_era, now)
