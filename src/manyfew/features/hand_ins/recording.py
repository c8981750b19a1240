"""A table that records its inputs as moves, and one that is made by playing such moves again.

Bots' and timers' inputs are recorded like anybody's, so a replay depends only on the rules.
"""

from collections.abc import Callable, Sequence
from typing import Any, Self, TypeVar, get_args

from manyfew.economy import Game, Question, Settings
from manyfew.features.hand_ins.hand_in import HandIn, student_id
from manyfew.features.lesson.nicknames import BOT_NAMES
from manyfew.features.table import NOBODY, EconomyTable, Pacing, TableSeat
from manyfew.features.table.players import Giver, distinct
from manyfew.rooms import Outage, Viewer
from manyfew.store import Checkpoint, Json

T = TypeVar("T")

Move = list[Any]
"""Its kind, and then what `HandedInTable.play` takes for that kind."""

GIVERS: tuple[Giver, ...] = get_args(Giver)
CONTROLS: dict[str, Callable[[Game], None]] = {"end": Game.end_era, "next": Game.next_era}


def seats_of(device: str, names: Sequence[str | None]) -> list[TableSeat]:
    seats: list[TableSeat] = []
    for index, name in enumerate(names):
        member = student_id(device, index) if name else NOBODY
        seats.append(TableSeat(distinct(name or BOT_NAMES[index], seats), member, bot=not name))
    return seats


class RecordingTable(EconomyTable):
    def __init__(self, game: Game, seats: Sequence[TableSeat], pacing: Pacing, seed: int) -> None:
        super().__init__(game, seats, pacing, seed)
        self.moves: list[Move] = []
        self._before_roll = 0
        """The number of moves before the last roll of real dice, which may be taken back."""

    @classmethod
    def load(cls, save: Json) -> Self:
        table = super().load(save)
        table.moves, table._before_roll = save["moves"], save["before_roll"]
        return table

    def save(self) -> Json:
        return super().save() | {"moves": self.moves, "before_roll": self._before_roll}

    def skip_era(self, key: str) -> None:
        self.moves.append(["skip", key])
        self._apply(lambda game: game.skip_era(key))

    def add_seat(self, seat: TableSeat, now: float) -> None:
        self.last_roll = None
        self.moves.append(["join"])
        super().add_seat(seat, now)

    def hand_over(self, index: int, now: float, **holder: bool | str | float | None) -> None:
        self.last_roll = None
        self.moves.append(["bot", index, holder["bot"]])
        super().hand_over(index, now, **holder)

    def rewind(self, checkpoint: Checkpoint, now: float) -> None:
        super().rewind(checkpoint, now)
        del self.moves[self._before_roll :]

    def _keep_roll(self, question: Question, value: object, seq: int) -> None:
        super()._keep_roll(question, value, seq)
        self._before_roll = len(self.moves)

    def _answer(
        self, question: Question, value: object, by: Giver, seconds: float | None = None
    ) -> None:
        place = self.game.questions.index(question)
        super()._answer(question, value, by, seconds)
        self.moves.append(["answer", GIVERS.index(by), place, question.answer])

    def _command(self, index: int, command: Json, by: Giver) -> None:
        super()._command(index, command, by)
        # A working day's id only guards against lateness, and would make each choice a new move.
        timeless = {key: value for key, value in command.items() if key != "day"}
        self.moves.append(["command", GIVERS.index(by), index, timeless])

    def _apply(
        self, act: Callable[[Game], T], cause: Json | None = None, command: Json | None = None
    ) -> T:
        self.moves += [[name] for name, control in CONTROLS.items() if act == control]
        return super()._apply(act, cause, command)


class HandedInTable(EconomyTable):
    """A game as it was handed in. Nobody plays on in it, and only the teacher sees it."""

    kind = "handed-in"

    @classmethod
    def replay(
        cls, seats: Sequence[TableSeat], settings: Settings, seed: int, moves: Sequence[Move]
    ) -> Self:
        first = len(seats) - sum(move == ["join"] for move in moves)
        table = cls.start(seats[:first], settings, Pacing(), 0, seed)
        for move in moves:
            table.play(move, seats)
        return table

    def play(self, move: Move, seats: Sequence[TableSeat]) -> None:
        match move:
            case ["answer", giver, place, value]:
                self._answer(self.game.questions[place], value, GIVERS[giver])
            case ["command", giver, seat, command]:
                self._command(seat, command, GIVERS[giver])
            case ["skip", key]:
                self._apply(lambda game: game.skip_era(key))
            case ["join"]:
                self.add_seat(seats[len(self.seats)], 0)
            case ["bot", seat, bot]:
                self.hand_over(seat, 0, bot=bool(bot))
            case _:
                self._apply(CONTROLS[move[0]])

    @classmethod
    def of(cls, hand_in: HandIn) -> Self:
        """The table of a hand-in that has its history, with the events still to be stored."""
        assert hand_in.history
        seats = seats_of(hand_in.device, hand_in.names)
        table = cls(Game.load(hand_in.history.game), seats, Pacing(), hand_in.seed)
        table._record.events = hand_in.history.events
        return table

    @property
    def finished(self) -> bool:
        return True

    def admits(self, viewer: Viewer) -> bool:
        return viewer.host

    def recover(self, outage: Outage) -> None:
        """It has no timers."""

    def _go_on(self, now: float) -> None:
        """Its bots' moves are among those handed in."""

    def _bot_commands(self, index: int) -> None:
        """These are among those handed in too."""
