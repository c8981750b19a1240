"""The economy game as an activity: who may answer, and what happens when nobody does."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Self, TypeVar

from manyfew.economy import Game, Question, Refused, Settings
from manyfew.features.table.autoplay import Autoplay
from manyfew.features.table.deadlines import Deadlines
from manyfew.features.table.players import Giver, Pacing, TableSeat, distinct
from manyfew.features.table.record import Record, acted
from manyfew.features.table.take_back import TypedRoll, open_day
from manyfew.features.table.timers import MEETING, READING, Timers, bot_key, era_key
from manyfew.features.table.view import common_view, host_summary, own_view
from manyfew.rooms import OWNER, Conflict, Forbidden, Invalid, Outage, Seated, Viewer, server_clock
from manyfew.store import Checkpoint, Json

T = TypeVar("T")

BEATS_A_COMMIT = 40
"""Bots without a delay play this many beats, then let other tables have the server."""


class EconomyTable(Seated):
    kind = "economy"
    format = 2
    seats: Sequence[TableSeat]

    def __init__(self, game: Game, seats: Sequence[TableSeat], pacing: Pacing, seed: int) -> None:
        self.game = game
        self.seats = list(seats)
        self.pacing = pacing
        self.seed = seed
        self.timers = Timers(pacing)
        self.guests: list[str] | None = None
        """In a lesson, the only members without a seat who may look."""
        self.earlier_holders: list[Json] | None = None
        """Who held the seats in a save of format 1, whose events do not say."""
        self.last_roll: TypedRoll | None = None
        self.final_roll: str | None = None
        """The engine's id of a roll that was taken back after it had drawn a card."""
        self._record = Record()

    @classmethod
    def start(
        cls,
        seats: Sequence[TableSeat],
        settings: Settings,
        pacing: Pacing,
        now: float,
        seed: int | None = None,
        women: Sequence[int] = (),
    ) -> Self:
        seed = secrets.randbits(63) if seed is None else seed
        for index, seat in enumerate(seats):
            seat.name = distinct(seat.name, seats[:index])
        try:
            game = Game([seat.name for seat in seats], settings, seed, women=women)
        except ValueError as error:
            raise Invalid(str(error)) from None
        table = cls(game, seats, pacing, seed)
        table._note()
        table._go_on(now)
        return table

    @classmethod
    def load(cls, save: Json) -> Self:
        game, seats = Game.load(save["game"]), [TableSeat(**seat) for seat in save["seats"]]
        table = cls(game, seats, Pacing(**save["pacing"]), save["seed"])
        table.timers = Timers(
            table.pacing,
            Deadlines(**save["deadlines"]),
            save["epoch"] + game.resumed,
            save.get("asked", {}),
            save.get("opened", game.era_index),
            save.get("readers", []),
            save.get("slept", False),
            save.get("extra", {}),
        )
        table.guests, table._record.marked = save["guests"], save["marked"]
        table.earlier_holders = save.get("earlier_holders", table.holders())
        table.last_roll = TypedRoll.load(save["last_roll"]) if save.get("last_roll") else None
        table.final_roll = save.get("final_roll")
        return table

    def save(self) -> Json:
        return vars(self.timers) | {
            "game": self.game.save(),
            "seats": [vars(seat) for seat in self.seats],
            "pacing": vars(self.pacing),
            "seed": self.seed,
            "deadlines": vars(self.deadlines),
            "guests": self.guests,
            "marked": self._record.marked,
            "earlier_holders": self.earlier_holders,
            "last_roll": self.last_roll and asdict(self.last_roll),
            "final_roll": self.final_roll,
        }

    @property
    def title(self) -> str:
        return ", ".join(seat.name for seat in self.seats)

    @property
    def finished(self) -> bool:
        return self.game.finished

    @property
    def deadlines(self) -> Deadlines:
        return self.timers.deadlines

    def holders(self) -> list[Json]:
        return [seat.holder for seat in self.seats]

    def admits(self, viewer: Viewer) -> bool:
        if self.guests is None or viewer.host:
            return super().admits(viewer)
        return bool(viewer.members & {*self.guests, *(seat.member for seat in self.seats)})

    def held(self, viewer: Viewer) -> list[int]:
        return [index for index in super().held(viewer) if not self.seats[index].silent]

    def rolls_for(self, viewer: Viewer) -> list[int]:
        """The other seats whose real dice this viewer may tap in, at a lesson's table."""
        held = self.held(viewer) if self.game.settings.real_dice else []
        if self.guests is None or not held:
            return []
        return [i for i, seat in enumerate(self.seats) if not (seat.bot or i in held)]

    def view(self, viewer: Viewer, now: float) -> Json:
        own = own_view(self.game, self.timers, self.held(viewer), self.rolls_for(viewer))
        return own | {"owner": OWNER in viewer.members, "may_resume": self.may_resume(viewer)}

    def may_resume(self, viewer: Viewer) -> bool:
        """A casual game that paused itself need not wait for its owner."""
        player = self.timers.slept and self.guests is None and bool(self.held(viewer))
        return player or OWNER in viewer.members

    def common_view(self) -> Json:
        take_back = self.last_roll and self.last_roll.shown()
        return common_view(self.game, self.seats, self.timers) | {"take_back": take_back}

    def summary(self, now: float | None = None) -> Json:
        """The few facts that a lesson's console shows. They are for the host alone."""
        now = server_clock.now() if now is None else now
        return host_summary(self.game, self.seats, self.timers, now)

    def take_events(self) -> list[Json]:
        self._record.collect(self.game, self.seats)
        events, self._record.events = self._record.events, []
        return events

    def take_checkpoints(self) -> list[Checkpoint]:
        checkpoints, self._record.checkpoints = self._record.checkpoints, []
        return checkpoints

    # What players do

    def answer(
        self, viewer: Viewer, question_id: str, value: object, now: float, seq: int = 0
    ) -> None:
        """Give a person's answer. `seq` is the room's last event, for taking back a typed roll."""
        question = self._open_question(question_id)
        if question is None:
            raise Conflict("That question is closed.", code="question_closed")
        if question.facts.get("real_dice"):
            self._let_roll(viewer, question.seat)
            self._keep_roll(question, value, seq)
        else:
            self._let_act(viewer, question.seat)
        self._answer(question, value, "person", self.timers.seconds_open(question, now))
        self._go_on(now)

    def _keep_roll(self, question: Question, value: object, seq: int) -> None:
        dice = self._apply(lambda _: question.check(value))
        before = self._record.checkpoint(self.game, self.seats, seq)
        key = self.timers.key(question)
        roll = TypedRoll(key, question.seat, dice, before, open_day(self.game))
        self.last_roll = None if question.id == self.final_roll else roll

    def typed_roll(self, question_id: str) -> TypedRoll | None:
        """The roll that answered this question, if it can still be taken back."""
        roll = self.last_roll
        return roll if roll and roll.question == question_id else None

    def take_back(self, viewer: Viewer, roll: TypedRoll | None, now: float) -> None:
        """Undo a mistyped roll. Pass the roll's `before` to `Room.change`, as for a rewind."""
        if not self.held(viewer):
            raise Forbidden("That is not your seat.")
        if not (roll := roll and self.typed_roll(roll.question)):
            raise Conflict("It is too late to take that roll back.", code="too_late")
        self._let_roll(viewer, roll.seat)
        self.rewind(roll.before, now)
        if roll.drew_card:
            self.final_roll = self.game.pending[0].id
        self._record.events.append(self.game.dated("taken_back", seat=roll.seat, dice=roll.dice))
        for seat, command, by in roll.secrets:
            with suppress(Invalid):  # the roll may have been what gave them a say in the rate
                self._command(seat, command, by)
        self._go_on(now)

    def command(self, viewer: Viewer, seat: int, command: Json, now: float) -> None:
        self._let_act(viewer, seat)
        self._command(seat, command, "person")
        self._go_on(now)

    def raise_hand(self, viewer: Viewer, seat: int, other: int) -> None:
        """One half of a high five. It is only for the others to see: the rules never wait on it."""
        self.require(viewer, seat)
        self._record.events.append(self.game.dated("hand_raised", seat=seat, to=other))

    def ready(self, viewer: Viewer, now: float) -> None:
        """Note that the player has closed the era's title card."""
        if reading := set(self.held(viewer)).intersection(self.timers.readers):
            self.timers.readers = [index for index in self.timers.readers if index not in reading]
            self._go_on(now)

    def touch(self, viewer: Viewer, now: float) -> None:
        """Note that the player is at the page, so that no bot covers for them."""
        missed = [self.seats[index] for index in self.held(viewer) if self.seats[index].misses]
        for seat in missed:
            seat.misses = 0
        if missed:
            self._go_on(now)

    def claim(self, index: int, name: str, now: float) -> None:
        was = self.seat(index).name
        super().claim(index, name, now)
        self.seats[index].misses = 0
        self._record.seated(self.game, self.seats, index, was)
        self._go_on(now)

    def vacate(self, index: int) -> None:
        super().vacate(index)
        self._keep_time(server_clock.now())

    # What the host does

    def direct(self, act: Callable[[Game], T], now: float) -> T:
        """Use one of the game's own controls, such as `end_era`."""
        result = self._apply(act)
        self._go_on(now)
        return result

    def rename(self, index: int, name: str) -> None:
        seat = self.seat(index)
        if (name := distinct(name, [s for s in self.seats if s is not seat])) != seat.name:
            seat.name = name
            self._apply(lambda game: game.rename(index, name))

    def add_seat(self, seat: TableSeat, now: float) -> None:
        """A latecomer, who comes in at the next era."""
        seat.name = distinct(seat.name, self.seats)
        self.seats = [*self.seats, seat]
        self.direct(lambda game: game.add_player(seat.name), now)

    def drop_seat(self, now: float) -> None:
        """Take away the last seat, whose latecomer has yet to play."""
        self._apply(Game.remove_player)
        self.seats = self.seats[:-1]
        self.timers.readers = [index for index in self.timers.readers if index < len(self.seats)]
        self._go_on(now)

    def hand_over(self, index: int, now: float, **holder: bool | str | float | None) -> None:
        """Change any of a seat's `bot`, `silent`, `member`, `name` and `extra_time`."""
        self.seat(index)  # refuses a seat that is not there
        seat = self.seats[index]
        if vars(seat) | holder == vars(seat):
            return
        before, was = (seat.member, seat.bot), seat.name
        self.rename(index, str(holder.pop("name", seat.name)))
        vars(seat).update(holder)
        if (seat.member, seat.bot) != before:
            seat.misses = 0
            self._record.seated(self.game, self.seats, index, was)
        self._go_on(now)

    def pause(self, paused: bool, now: float) -> None:
        self.deadlines.pause(paused, now)
        self.timers.slept = False

    def set_timer(self, seconds: float | None, now: float) -> None:
        if seconds != self.pacing.timer:
            self.pacing.timer = seconds
            self.timers.restart_questions()
            self._keep_time(now)

    def add_time(self, seconds: float) -> None:
        self.timers.add(self.game, seconds)

    def rewind(self, checkpoint: Checkpoint, now: float) -> None:
        """Go back to the start of a turn. Pass the same checkpoint to `Room.change`."""
        if checkpoint.label["era_index"] != self.game.era_index or not self.game.pending:
            raise Conflict("A table can be rewound only within the era that it is playing.")
        self.game = game = Game.load(checkpoint.save)
        self.timers.epoch += 1
        self.last_roll = self.final_roll = None
        self._record.marked = checkpoint.mark
        then = checkpoint.label.get("holders") or self.earlier_holders or []
        while len(game.names) > len(self.seats):
            game.remove_player()
        for index, seat in enumerate(self.seats):
            if index >= checkpoint.label["seats"]:
                game.add_player(seat.name)
                continue
            game.rename(index, seat.name)
            if _seen_as(then[index]) != _seen_as(seat.holder):
                self._record.seated(game, self.seats, index, then[index]["name"])
        self._keep_time(now)

    # What time does

    def due(self) -> float | None:
        return self.deadlines.next()

    def recover(self, outage: Outage) -> None:
        self.deadlines.recover(outage)
        self._keep_time(outage.until)
        if self.finished or self.deadlines.paused or outage.cause == "delay":
            return
        if self.pacing.wakes_paused or (outage.cause == "sleep" and self.pacing.timed):
            self.pause(True, outage.until)
            self.timers.slept = True

    def arrive(self, now: float) -> None:
        if self.pacing.timed:
            self.pause(True, now)

    def tick(self, now: float) -> None:
        expired = self.deadlines.take_expired(now)
        due = [index for index in self._bots.wanted() if bot_key(self.seats, index) in expired]
        for key in expired:
            if question := self._open_question(key):
                self._time_out(question, now)
            elif key == era_key(self.game):
                self._apply(Game.end_era)
            elif key == self.timers.meeting_key(self.game):
                self._close_meeting()
            elif key == READING:
                self.timers.readers = []
        if due and not self._beat(due) and len(expired) == 1:
            self._keep_time(now, bots=False)
        elif expired:
            self._go_on(now)

    def _time_out(self, question: Question, now: float) -> None:
        seat = self.seats[question.seat]
        if not seat.awaits_person:
            self._beat([question.seat])
            return
        seat.misses += 1
        self._answer(
            question, question.safe_default, "timer", self.timers.seconds_open(question, now)
        )

    def _close_meeting(self) -> None:
        """Time is up. Saying nothing is allowed (T2), so nobody has missed anything."""
        for question in [each for each in self.game.questions if each.kind == MEETING]:
            self._answer(question, question.default, "timer")

    def _open_question(self, question_id: str) -> Question | None:
        return next((q for q in self.game.questions if self.timers.key(q) == question_id), None)

    def _let_act(self, viewer: Viewer, seat: int) -> None:
        """Whoever acts is at the page, and has done with the title card."""
        self.require(viewer, seat)
        if self.deadlines.paused:
            raise Conflict("The game is paused.", code="paused")
        self.seats[seat].misses = 0
        self.timers.readers = [index for index in self.timers.readers if index != seat]

    def _let_roll(self, viewer: Viewer, seat: int) -> None:
        """Whoever taps in a neighbour's roll acts from their own seat."""
        self._let_act(viewer, self.held(viewer)[0] if seat in self.rolls_for(viewer) else seat)

    def _answer(
        self, question: Question, value: object, by: Giver, seconds: float | None = None
    ) -> None:
        index = question.seat
        if question.kind == MEETING and self.game.open_questions == [question]:
            for bot in self._bots.wanted():  # however slow they are, bots hear the last word
                self._bot_commands(bot)
        event = acted(self.game, index, self.seats[index], question.kind, by, seconds=seconds)
        self._apply(lambda game: game.answer(question.id, value), event)

    def _command(self, index: int, command: Json, by: Giver) -> None:
        event = acted(self.game, index, self.seats[index], command.get("do"), by, command=True)
        self._apply(lambda game: game.command(index, command), event, command)

    def _apply(
        self, act: Callable[[Game], T], cause: Json | None = None, command: Json | None = None
    ) -> T:
        """Give the game one input. Its `cause` is a seat's `acted` event, or None for the host."""
        roll, first = self.last_roll, len(self._record.events)
        before = self.game.save() if roll and not cause else None
        try:
            result = act(self.game)
        except Refused as refusal:
            raise Invalid(str(refusal), code="against_the_rules") from None
        self._record.events += [cause] if cause else []
        self._note()
        if roll and cause and not roll.outlasts(self.game, self._record.events[first:], command):
            self.last_roll = None
        if before and before != self.game.save():
            self.last_roll = None
        return result

    def _note(self) -> None:
        """Collect an input's events, and keep the start of a new turn."""
        self._record.collect(self.game, self.seats)
        if self.pacing.rewindable:
            self._record.mark_turn(self.game, self.seats)

    def _go_on(self, now: float) -> None:
        """Follow up a change: bots without a delay reply in the same commit, and timers start."""
        bots = True
        for _ in range(BEATS_A_COMMIT):
            if self.timers.pace(self.game) or self.deadlines.paused:
                break
            if not (bots := self._beat(self._bots.wanted())):
                break
        self._keep_time(now, bots)

    def _beat(self, seats: Iterable[int]) -> bool:
        """The bot of each of these seats acts once. False if none had anything to do."""
        game, before = self.game, len(self._record.events)
        asked = {question.id for question in game.questions}
        for index in seats:
            seat = self.seats[index]
            self._bot_commands(index)
            for question in [q for q in game.questions if q.seat == index and q.id in asked][:1]:
                self._answer(question, self._bots.answer(question), seat.giver)
        return len(self._record.events) > before

    @property
    def _bots(self) -> Autoplay:
        return Autoplay(self.game, self.seats, self.seed)

    def _bot_commands(self, index: int) -> None:
        for command in self._bots.commands(index):
            self._command(index, command, self.seats[index].giver)

    def _keep_time(self, now: float, bots: bool = True) -> None:
        self.timers.follow_readers(self.game, self.seats)
        self.timers.keep(self.game, self.seats, self._bots.wanted() if bots else [], now)


def _seen_as(holder: Json) -> tuple[object, bool]:
    """What the table can tell about a seat's holder."""
    return holder["member"], holder["plays"] == "bot"
