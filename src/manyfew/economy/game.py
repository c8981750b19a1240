"""A game of Economic Systems: questions go out, answers and commands come in."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, Final

from manyfew.economy import checks, commands, meeting, work
from manyfew.economy.checks import Refused
from manyfew.economy.course import Course
from manyfew.economy.eras import check_era
from manyfew.economy.eras.roles import seating
from manyfew.economy.events import Event
from manyfew.economy.luck import MAX_PLAYERS, Luck
from manyfew.economy.settings import Settings
from manyfew.economy.snapshots import LARGEST, Snapshot, read_snapshot
from manyfew.economy.state import MAX_NAME, State
from manyfew.economy.table import Player, Question
from manyfew.words import say

MIN_PLAYERS: Final = 3
SAVE_FORMAT: Final = 3
MAX_INPUTS: Final = 100_000
A_NAME: Final = say("A name")
HOST_CONTROLS: Final = ("end_era", "skip_era", "add_player", "remove_player", "set_women")


class Game:
    """One game, which runs by itself to the next question. Whatever raises `Refused` has changed
    nothing.

    `classes` fixes each seat's class at birth, for a game whose first era has classes; `women` is
    `set_women` for one whose first has groups. Without `record` a game runs faster, cannot be
    saved, and its only events are the eras' standings.
    """

    def __init__(
        self,
        names: Sequence[str],
        settings: Settings | None = None,
        seed: object = 0,
        *,
        classes: Sequence[str] | None = None,
        women: Sequence[int] = (),
        record: bool = True,
    ) -> None:
        settings = settings or Settings()
        if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
            raise ValueError(
                say("A game takes {least} to {most} players.", least=MIN_PLAYERS, most=MAX_PLAYERS)
            )
        players = [Player(seat, _name(name)) for seat, name in enumerate(names)]
        course = Course(players, settings, Luck(_seed(seed)))
        self.table = course.table
        self.table.recording = record
        if classes is not None:
            _set_classes(course, classes)
        if women:
            self.table.women = self._favoured(women)
        course.start()
        self._take_over(course)

    def _take_over(self, course: Course) -> None:
        self._course, self.table = course, course.table
        self.resumed = False
        self._snapshot: Snapshot | None = None
        self._inputs: list[list[Any]] = []
        self._play_on()

    def _play_on(self) -> None:
        self._rules = self._course.play(self._checkpoint)
        # `pending` are the questions that the rules wait for; `open_questions` are the unanswered.
        self.pending = self.open_questions = next(self._rules, [])

    def _checkpoint(self) -> None:
        self._snapshot, self._inputs = Snapshot(self.table), []

    def _player(self, seat: object) -> Player:
        players = self.table.players
        return players[checks.whole(seat, "A seat", 0, len(players) - 1)]

    # Playing

    @property
    def questions(self) -> list[Question]:
        petition = self.table.petition
        return [petition, *self.open_questions] if petition else self.open_questions

    def answer(self, question_id: object, value: object) -> None:
        for question in self.questions:
            if question.id == question_id:
                self.answer_open(question, value)
                return
        raise Refused(say("That question is closed."))

    def answer_open(self, question: Question, value: object) -> None:
        """Answer a question that the caller knows to be open, as the bots' loop does."""
        table = self.table
        question.answer = question.check(value)
        if table.recording:
            self._inputs.append(["answer", question.id, question.kind, question.answer])
        if question is table.petition:
            commands.answer_petition(table, self.pending, question)
        elif len(self.open_questions) > 1:
            # A new list, so that whoever is going through the old one can finish.
            self.open_questions = self.open_questions.copy()
            self.open_questions.remove(question)
        else:
            self.pending = self.open_questions = next(self._rules, [])

    def command(self, seat: object, command: object) -> None:
        self.carry_out(self._player(seat), commands.well_formed(command))
        if self.table.recording:  # only now is it known to be small enough to copy
            self._inputs[-1] = deepcopy(self._inputs[-1])

    def carry_out(self, player: Player, command: dict[str, Any]) -> None:
        """Carry out a well-formed command, such as a bot's, and keep it. It may be refused."""
        commands.carry_out(self.table, self.pending, player, command)
        if self.table.recording:
            self._inputs.append(["command", player.seat, command])

    def options(self, seat: object) -> dict[str, Any]:
        """The commands that are legal now.

        `build`, `sell`, `mortgage` and `lift` each list {"square", "amount"}. `trade` says whether
        an offer can be made, `tradable` with which deeds, and `accept` which offers can be
        accepted; `cannot_accept` says why the others cannot. With `needs_permission`,
        `build` asks for it first.
        """
        return commands.options(self.table, self.pending, self._player(seat))

    @property
    def offers(self) -> list[dict[str, Any]]:
        return [offer.to_json() for offer in self.table.offers.values()]

    # Looking

    def take_events(self) -> list[Event]:
        events, self.table.events = self.table.events, []
        return events

    def dated(self, kind: str, /, **facts: Any) -> Event:
        """An event of the caller's own, with this moment's era and round. It is not recorded."""
        return self.table.dated(kind, facts)

    def state(self, *, seats: bool = False) -> dict[str, Any]:
        """The table as a scenario's state. With `seats`, players are given by index, and
        `state_deeds` lists the state's."""
        state = State(self.table).to_json(seats=seats)
        return state | {"state_deeds": self.state_deeds} if seats else state

    @property
    def state_deeds(self) -> list[int]:
        table = self.table
        return sorted([square for square in table.era.state_deeds if not table.owners[square]])

    def working_day(self, seat: object = None) -> dict[str, Any] | None:
        """This round's terms, if it has a working day. With a `seat`, that player's secrets too."""
        return work.view(self.table, None if seat is None else self._player(seat))

    def meeting(self) -> dict[str, Any] | None:
        """The table meeting, while it lasts: who may say what, who has, and who is done."""
        if not self.table.in_meeting:
            return None
        done = [question.seat for question in self.pending if question.answer]
        return meeting.view(self.table) | {"done": done}

    @property
    def in_meeting(self) -> bool:
        return self.table.in_meeting

    def net_worth(self, seat: object) -> int:
        return self._player(seat).net_worth

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.table.players]

    @property
    def settings(self) -> Settings:
        return self._course.settings

    @property
    def era(self) -> str:
        return self.table.era.name

    @property
    def era_key(self) -> str:
        return self.settings.era_keys[self.era_index]

    @property
    def era_index(self) -> int:
        return self.table.era_index

    @property
    def skipped_eras(self) -> list[str]:
        return list(self.table.skipped)

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def turn_count(self) -> int:
        return self.table.turn_count

    @property
    def finished(self) -> bool:
        return self.table.stage == "finished"

    @property
    def at_gate(self) -> bool:
        return self.table.stage == "gate"

    @property
    def ending(self) -> bool:
        """Whether `end_era()` waits for this turn to end."""
        return self.table.ending

    @property
    def rounds_done(self) -> bool:
        return self._course.rounds_done

    # The host's controls

    def end_era(self) -> None:
        """Close the era once this turn is over, or at once in a meeting. If it is closed already,
        do nothing."""
        if self.pending and not self.table.ending:
            self.table.ending = True
            self._inputs.append(["end_era"])
            if self.table.in_meeting:
                self.pending = self.open_questions = next(self._rules, [])

    def next_era(self) -> None:
        if not self.at_gate:
            raise Refused(say("The table is not waiting for the next era."))
        self.table.stage = "opening"
        self._play_on()

    def skip_era(self, name: object) -> None:
        """Drop an era that is still to come, by its key, or by its name for its next playing."""
        to_come = self.era_index + 1
        later = list(zip(self.settings.era_keys, self.settings.eras, strict=True))[to_come:]
        key = next((key for key, era in later if name in (key, era)), None)
        if key is None:
            raise Refused(say("Only an era that is still to come can be skipped."))
        if key not in self.table.skipped:
            self.table.skipped += (key,)
            self._inputs.append(["skip_era", key])

    def add_era(self, era: object, rounds: int | None) -> str:
        """Add an era, by its name or its document, after the last. Gives its key. A finished game
        goes on, from its gate if it has gates."""
        if self._course.is_deserted:
            raise Refused(say("Too few players are in to go on."))
        settings = self.settings
        try:
            documents = [] if isinstance(era, str) else [check_era(era, settings.era_documents)]
            self._course.settings = replace(
                settings,
                eras=(*settings.eras, documents[0].name if documents else str(era)),
                rounds=(*settings.rounds, rounds),
                era_documents=(*settings.era_documents, *documents),
            )
        except ValueError as error:
            raise Refused(str(error)) from None
        if self.finished:
            self.table.stage = "gate" if settings.gated else "opening"
            self._play_on()
        return self.settings.era_keys[-1]

    def rename(self, seat: object, name: object) -> None:
        self._player(seat).name = _name(name)

    def add_player(self, name: object) -> int:
        """Seat a latecomer, who is out until the next era opens."""
        players = self.table.players
        if self.finished:
            raise Refused(say("The game is over."))
        if len(players) >= MAX_PLAYERS:
            raise Refused(say("A table seats at most {most}.", most=MAX_PLAYERS))
        players.append(Player(len(players), _name(name), out="waiting", table=self.table))
        self.table.note("joined", seat=players[-1].seat)
        self._inputs.append(["add_player", name])
        return players[-1].seat

    def remove_player(self) -> None:
        """Take away the last seat, if it is a latecomer's who has not yet come in."""
        table = self.table
        if table.players[-1].out != "waiting":
            raise Refused(say("Only a latecomer who is still waiting can leave."))
        seat = table.players.pop().seat
        table.women = tuple(each for each in table.women if each != seat)
        table.next_seat %= len(table.players)
        table.note("left", seat=seat)
        self._inputs.append(["remove_player"])

    def set_women(self, seats: object) -> None:
        """Choose who gets the first role when groups are next dealt. No seats means by lot."""
        women = self._favoured(seats)
        later = range(self.era_index + 1, len(self.settings.eras))
        is_dealt = any(player.group for player in self.table.players)
        if is_dealt and not any(self.settings.era(index).has_groups for index in later):
            raise Refused(say("The groups have been dealt already."))
        if women != self.table.women:
            self.table.women = women
            self._inputs.append(["set_women", list(women)])

    def _favoured(self, seats: object) -> tuple[int, ...]:
        listed = checks.items(seats, "The favoured group", MAX_PLAYERS)
        women = tuple(sorted({self._player(seat).seat for seat in listed}))
        if len(women) == len(self.table.players):
            raise Refused(say("Each group needs at least one player."))
        return women

    # Saving

    def save(self) -> dict[str, Any]:
        """Plain data: the table as this turn began, and the inputs since. Events are not in it.

        A game's saves share their parts, so change only a copy.
        """
        table = self.table
        if not (table.recording and self._snapshot):
            raise ValueError("A game that does not record cannot be saved.")
        return {
            "format": SAVE_FORMAT,
            "settings": self.settings.saved,
            "seed": table.luck.seed,
            "names": self.names,
            "snapshot": self._snapshot.to_json(),
            "inputs": list(self._inputs),
            "asked": table.asked,
            "offered": table.offered,
        }

    @classmethod
    def load(cls, save: object) -> "Game":
        """Go on from `save()`. If a change of the rules means that its inputs no longer fit, go on
        from the start of that turn, with `resumed` set."""
        data = checks.fields(save, "A saved game")
        if type(data.get("format")) is int and data["format"] > SAVE_FORMAT:
            raise ValueError(say("This game was saved by a newer version of Many or Few."))
        try:
            return cls._load(data)
        except KeyError as error:
            raise ValueError(f"This saved game is damaged: {error} is missing.") from None
        except (ValueError, TypeError) as error:
            raise ValueError(f"This saved game is damaged: {error}") from None

    @classmethod
    def _load(cls, save: dict[str, Any]) -> "Game":
        checks.whole(save["format"], "format", 1, SAVE_FORMAT)
        settings, seed = Settings.from_json(save["settings"]), _seed(save["seed"])
        asked, offered = (checks.whole(save[key], key, 0, LARGEST) for key in ("asked", "offered"))
        listed = checks.items(save["inputs"], "inputs", MAX_INPUTS)
        inputs = [checks.items(entry, "An input", 4) for entry in listed]
        names = checks.items(save["names"], "names", MAX_PLAYERS)
        game = Game(names, settings, seed, record=False)
        game._take_over(read_snapshot(save["snapshot"], settings, seed))
        fits = all(game._replay(*entry) for entry in inputs) and game.table.asked == asked
        game.take_events()
        if not fits:
            course = read_snapshot(save["snapshot"], settings, seed)
            table = course.table
            table.asked, table.offered = asked, offered  # so that no id is used twice
            table.note("resumed")
            table.note_standings("resumed")
            game._take_over(course)
            game.resumed = True
            for entry in inputs:
                if entry[0] in HOST_CONTROLS:
                    game._replay(*entry)
        for player, name in zip(game.table.players, names, strict=True):
            player.name = name
        return game

    def _replay(self, what: object, *arguments: Any) -> bool:
        method = checks.one_of(what, "An input", ("answer", "command", *HOST_CONTROLS))
        if method == "answer":
            question_id, kind, value = arguments
            if not any(each.id == question_id and each.kind == kind for each in self.questions):
                return False
            arguments = (question_id, value)
        try:
            getattr(self, method)(*arguments)
        except Refused:
            return False
        return True


def _name(value: object) -> str:
    return checks.text(value, A_NAME, MAX_NAME)


def _seed(value: object) -> int:
    if type(value) is not int or abs(value) >= 2**256:
        raise ValueError("The seed must be a whole number of at most 256 bits.")
    return value


def _set_classes(course: Course, classes: Sequence[str]) -> None:
    players, era = course.table.players, course.table.era
    if not era.has_classes:
        raise ValueError(f"{era.title} has no classes.")
    wanted = seating(era.roles, len(players))
    if sorted(classes) != sorted(wanted):
        each = ", one ".join(wanted)
        raise ValueError(f"{era.title} needs these classes, in any order: one {each}.")
    for player, rank in zip(players, classes, strict=True):
        player.rank = rank
