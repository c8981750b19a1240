"""A table between two turns as plain data, and back. Reading checks everything."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, TypeVar

from manyfew.economy import checks
from manyfew.economy.board import SQUARES
from manyfew.economy.course import Course
from manyfew.economy.day import CHOICES, USUAL_RATE, Day
from manyfew.economy.eras import MAX_ERAS
from manyfew.economy.luck import DECKS, JAIL_CARD, MAX_PLAYERS, Luck, Stream
from manyfew.economy.meeting import read_word
from manyfew.economy.offers import Bundle, Offer
from manyfew.economy.questions import Permit
from manyfew.economy.settings import Settings
from manyfew.economy.state import OUT, State, read_holdings, read_player
from manyfew.economy.table import Player, Table
from manyfew.economy.work import read_rate

T = TypeVar("T")
Find = Callable[[object], Player]

STAGES: Final = ("new", "gate", "opening", "turns", "finished")
COUNTERS: Final = ("era_index", "round", "rounds_played", "turn_count", "asked", "offered")
SEATS: Final = ("turn", "next_seat", "first_seat")
FIELDS: Final = ("stage", *COUNTERS, *SEATS, "ending", "skipped", "women")
VALUES: Final = attrgetter(*FIELDS)
DAYS: Final = ("day", "last_day")
CAST_SEATS: Final = ("seats", "setters", "payers", "receivers")
DAY_BY_SEAT: Final = ("figures", "plots", "choices")
LARGEST: Final = 2**53


class Snapshot:
    """A copy of a table between two turns. Every turn takes one, and it is quick to take: only one
    that is saved is written out."""

    def __init__(self, table: Table) -> None:
        luck, self.state = table.luck, State(table)
        self.values: tuple[Any, ...] = VALUES(table)
        self.players: list[tuple[Any, ...]] = [
            (p.jail_cards, p.turns_lost, p.times_out, p.figure, p.unanswered) for p in table.players
        ]
        self.offers, self.petition = list(table.offers.values()), table.petition
        self.day, self.last_day = table.day and _write_day(table.day), table.last_day
        self.streams = [stream.state for stream in luck.streams]
        self.chance, self.chest = luck.decks["chance"].copy(), luck.decks["chest"].copy()

    def to_json(self) -> dict[str, Any]:
        petition, values = self.petition, dict(zip(FIELDS, self.values, strict=True))
        return values | {
            "state": self.state.to_json(seats=True),
            "skipped": list(values["skipped"]),
            "women": list(values["women"]),
            "players": [
                {
                    "jail_cards": list(jail_cards),
                    "turns_lost": turns_lost,
                    "times_out": dict(times_out),
                    "figure": figure,
                    "unanswered": list(map(list, unanswered.items())),
                }
                for jail_cards, turns_lost, times_out, figure, unanswered in self.players
            ],
            "offers": [offer.to_json() for offer in self.offers],
            "petition": petition and {"id": petition.id, "seat": petition.seat, **petition.facts},
            "day": self.day,
            "last_day": self.last_day and _write_day(self.last_day),
            "streams": self.streams,
            "decks": {"chance": self.chance, "chest": self.chest},
        }


def _write_day(day: Day) -> dict[str, Any]:
    return {
        "id": day.id,
        "present": list(day.present),
        "cast": {field: list(getattr(day.cast, field)) for field in CAST_SEATS},
        **{field: [list(pair) for pair in getattr(day, field).items()] for field in DAY_BY_SEAT},
        **({} if day.words is None else {"words": [list(pair) for pair in day.words.items()]}),
    }


def read_snapshot(value: object, settings: Settings, seed: int) -> Course:
    """Set a table up from a snapshot. Raises ValueError, or KeyError for a missing field."""
    data = checks.fields(value, "The snapshot")
    state = checks.fields(data["state"], "The state")
    index = checks.whole(data["era_index"], "era_index", 0, len(settings.eras) - 1)
    era = settings.era(index)
    if state["era"] != era.name:
        raise ValueError("The era is not the one that was due.")
    listed = checks.items(state["players"], "players", MAX_PLAYERS)
    players = [read_player(*each, era.role_ids, era.jail_turns) for each in enumerate(listed)]

    def find(seat: object) -> Player:
        return players[checks.whole(seat, "A seat", 0, len(players) - 1)]

    banker = find(state["banker"])  # first, as a table needs a player
    course = Course(players, settings, Luck(seed), index)
    table = course.table
    table.banker = banker
    read_holdings(table, state, find)
    table.stage = checks.one_of(data["stage"], "The stage", STAGES)
    table.ending = checks.flag(data["ending"], "ending")
    skipped = checks.items(data["skipped"], "skipped", MAX_ERAS)
    table.skipped = tuple(checks.one_of(key, "A skipped era", settings.era_keys) for key in skipped)
    # Format 1 has no working days.
    table.day, table.last_day = (_read_day(table, data.get(key), find) for key in DAYS)
    table.women = tuple(find(at).seat for at in checks.items(data["women"], "women", MAX_PLAYERS))
    for field in SEATS:
        setattr(table, field, find(data[field]).seat)
    extras = checks.items(data["players"], "players", MAX_PLAYERS)
    for player, extra in zip(players, extras, strict=True):
        _read_private(player, checks.fields(extra, "A player"))
    for listed_offer in checks.items(data["offers"], "offers", MAX_PLAYERS**2):
        offer = _read_offer(checks.fields(listed_offer, "An offer"), find)
        table.offers[offer.id] = offer
    if data["petition"] is not None:
        table.petition = _read_petition(table, checks.fields(data["petition"], "A petition"), find)
    for field in COUNTERS:
        setattr(table, field, _count(data[field], field))
    if table.stage not in ("turns", "finished") and course.is_deserted:
        raise ValueError("An era is due, but too few players are in.")
    _read_luck(table, data)
    return course


def _read_day(table: Table, value: object, find: Find) -> Day | None:
    if value is None:
        return None
    data = checks.fields(value, "A working day")

    def by_seat(field: str, read: Callable[[object], T]) -> dict[int, T]:
        return {find(seat).seat: read(item) for seat, item in _pairs(data, field)}

    def seats(listed: object) -> tuple[int, ...]:
        return tuple(find(seat).seat for seat in checks.items(listed, "Seats", MAX_PLAYERS))

    stored = checks.fields(data["cast"], "cast")
    then: dict[str, Any] = {field: seats(stored[field]) for field in CAST_SEATS}
    day = Day(table.era.work_cast(table)._replace(**then), by_seat("figures", read_rate))
    day.id = _read_id(data["id"])
    day.plots = by_seat("plots", lambda plot: checks.whole(plot, "A plot", 0, day.cast.yields[-1]))
    day.choices = by_seat("choices", lambda choice: checks.one_of(choice, "A choice", CHOICES))
    if "words" in data:
        day.words = by_seat("words", lambda word: read_word(day.cast, word))
    day.close(list(seats(data["present"])))
    return day


def _read_offer(data: dict[str, Any], find: Find) -> Offer:
    return Offer(
        _read_id(data["id"]),
        find(data["from"]),
        find(data["to"]),
        Bundle.from_json(data["give"]),
        Bundle.from_json(data["take"]),
        [checks.square(square) for square in checks.items(data["mortgaged"], "mortgaged", SQUARES)],
        None if data["counters"] is None else _read_id(data["counters"]),
    )


def _read_petition(table: Table, data: dict[str, Any], find: Find) -> Permit:
    square = checks.square(data["square"])
    petition = Permit(table, find(data["seat"]), find(data["asker"]), "build", square)
    petition.number = int(_read_id(data["id"]).removeprefix("q"))
    return petition


def _pairs(data: dict[str, Any], field: str) -> list[list[Any]]:
    return [
        checks.items(each, "A pair", 2) for each in checks.items(data[field], field, MAX_PLAYERS)
    ]


def _count(value: object, what: str = "A count") -> int:
    return checks.whole(value, what, 0, LARGEST)


def _read_id(value: object) -> str:
    return checks.text(value, "An id", 20)


def _read_private(player: Player, data: dict[str, Any]) -> None:
    held = checks.items(data["jail_cards"], "jail_cards", len(DECKS))
    player.jail_cards = tuple(checks.one_of(deck, "A deck", DECKS) for deck in held)
    player.turns_lost = _count(data["turns_lost"], "turns_lost")
    player.figure = read_rate(data.get("figure", USUAL_RATE))
    for how, times in checks.fields(data.get("times_out", {}), "times_out", OUT).items():
        player.times_out[how] = _count(times, "times_out")
    player.unanswered = {_count(seat): _count(turn) for seat, turn in _pairs(data, "unanswered")}


def _read_luck(table: Table, data: dict[str, Any]) -> None:
    luck = table.luck
    states = checks.items(data["streams"], "streams", MAX_PLAYERS + 1)
    for stream, state in zip(luck.streams, states, strict=True):
        stream.state = checks.whole(state, "A stream", 0, Stream.LARGEST)
    for deck, full in DECKS.items():
        listed = checks.items(checks.fields(data["decks"], "decks")[deck], deck, len(full))
        luck.decks[deck] = [checks.one_of(card, "A card", full) for card in listed]
        held = [JAIL_CARD for player in table.players for each in player.jail_cards if each == deck]
        if Counter(luck.decks[deck] + held) != Counter(full):
            raise ValueError(f"The {deck} deck is not whole.")
