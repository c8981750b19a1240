"""The options of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Final

from manyfew.economy import checks
from manyfew.economy.board import DEEDS
from manyfew.economy.documents.document import EraDocument
from manyfew.economy.documents.fields import is_plain
from manyfew.economy.documents.library import PRINTED_ERAS
from manyfew.economy.eras import ERAS, MAX_ERAS, check_eras, compile_era, known_eras
from manyfew.economy.eras.standard import Era
from manyfew.economy.events import playing_key
from manyfew.economy.state import read_deed_key
from manyfew.economy.words import DOLLAR, Wording
from manyfew.words import say

DEFAULT_ROUNDS: Final = 8
MAX_ROUNDS: Final = 10_000
MAX_GROUP_NAME: Final = 30
MAX_STREET_NAME: Final = 30
MAX_CURRENCY: Final = 12
COMEBACKS: Final = ("next-era", "never", "next-round")


@dataclass(frozen=True)
class Settings:
    """The options of a game. Bad values raise ValueError.

    eras           any of them, in any order and even twice, but one with classes only first
    rounds         one for each era, None meaning until `end_era()`; or one number for all
    comeback       when players who are out return: "next-era", "never" or "next-round"
    group_names    plural names for the two groups of a sensitive era, such as `INVENTED_GROUPS`
    telling_cards  each era's most telling cards start near the top of their decks
    gated          between two eras, wait until `next_era()`
    play_on        when an era's rounds are done, keep playing until `end_era()`
    work           each round ends with a working day
    era_documents  eras of one's own. What is kept is the whole document of each era that is
                   played and is not in `ERAS`, so that no later edit changes this game
    streets        new names for deeds, by square
    currency       a sign or a word, in place of the dollar
    meeting        each era has a table meeting about the working day
    real_dice      each roll of a turn is asked for, and answered by the two dice
    """

    eras: tuple[str, ...] = PRINTED_ERAS
    rounds: tuple[int | None, ...] = ()
    comeback: str = "next-era"
    group_names: tuple[str, str] | None = None
    telling_cards: bool = False
    gated: bool = False
    play_on: bool = False
    work: bool = False
    era_documents: tuple[EraDocument, ...] = ()
    streets: tuple[tuple[int, str], ...] = ()
    currency: str = DOLLAR
    meeting: bool = False
    real_dice: bool = False

    def __post_init__(self) -> None:
        documents = check_eras(self.era_documents)
        known = known_eras(documents)
        eras = _eras(self.eras, known)
        # Lists from JSON become tuples, so that equal settings compare and hash as equal.
        canonical = {
            "eras": eras,
            "era_documents": tuple(
                known[name].document
                for name in dict.fromkeys(eras)
                if known[name] is not ERAS.get(name) and name not in PRINTED_ERAS
            ),
            "rounds": _rounds(self.rounds, len(eras)),
            "group_names": _group_names(self.group_names),
            "streets": _streets(self.streets),
            "currency": _label(self.currency, say("The currency"), MAX_CURRENCY),
        }
        for name, value in canonical.items():
            object.__setattr__(self, name, value)
        checks.one_of(self.comeback, "comeback", COMEBACKS)
        for option in ("telling_cards", "gated", "play_on", "work", "meeting", "real_dice"):
            checks.flag(getattr(self, option), option)
        if self.meeting and not self.work:
            raise ValueError(say("The table meeting needs the working day."))

    @property
    def house_rules(self) -> list[str]:
        """The keys of the `HOUSE_RULES` that are in force."""
        chosen = {"work": self.work, "meeting": self.meeting}
        chosen["comeback"] = self.comeback == "next-round"
        return [rule for rule, is_on in chosen.items() if is_on]

    @cached_property
    def era_keys(self) -> tuple[str, ...]:
        """A name for each place in the sequence, which tells an era's playings apart."""
        return tuple(playing_key(name, self.playing(index)) for index, name in enumerate(self.eras))

    def playing(self, index: int) -> int:
        """1 for an era's first place in the sequence, 2 for its second, and so on."""
        return self.eras[: index + 1].count(self.eras[index])

    def era(self, place: int | str) -> Era:
        """The era with this index or key."""
        name = self.eras[place if isinstance(place, int) else self.era_keys.index(place)]
        for document in self.era_documents:
            if document.name == name:
                return compile_era(document)
        return ERAS[name]

    @cached_property
    def dice(self) -> tuple[str, ...]:
        """The name that seeds the dice of each place in the sequence. No two places roll the
        same."""
        names = [self.era(index).dice for index in range(len(self.eras))]
        return tuple(
            playing_key(name, names[: at + 1].count(name)) for at, name in enumerate(names)
        )

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.group_names, self.streets, self.currency)

    @cached_property
    def saved(self) -> dict[str, Any]:
        """One `to_json()`, which all of a game's saves share."""
        return self.to_json()

    def to_json(self) -> dict[str, Any]:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return {key: list(each) if isinstance(each, tuple) else each for key, each in values} | {
            "era_documents": [document.to_json() for document in self.era_documents],
            "streets": {str(square): name for square, name in self.streets},
        }

    @classmethod
    def from_json(cls, data: object) -> "Settings":
        return cls(**checks.fields(data, "The settings", cls.__dataclass_fields__))


def _eras(value: object, known: Mapping[str, Era]) -> tuple[str, ...]:
    listed = checks.items(value, "eras", MAX_ERAS)
    eras = tuple(checks.one_of(era, say("An era"), known) for era in listed)
    if not eras:
        raise ValueError(say("Choose at least one era."))
    for era in eras[1:]:
        if known[era].only_first:
            raise ValueError(say("{era} can only be the first era.", era=known[era].title))
    return eras


def _rounds(value: object, eras: int) -> tuple[int | None, ...]:
    listed = [value] * eras if isinstance(value, int) else value
    rounds = checks.items(listed, "rounds", MAX_ERAS) or [DEFAULT_ROUNDS] * eras
    if len(rounds) != eras:
        counts = {"eras": eras, "given": len(rounds)}
        raise ValueError(
            say("Give one number of rounds for each era: {eras}, not {given}.", **counts)
        )
    return tuple(n if n is None else checks.whole(n, "rounds", 1, MAX_ROUNDS) for n in rounds)


def _group_names(value: object) -> tuple[str, str] | None:
    if value is None:
        return None
    given = checks.items(value, "group_names", 2)
    names = [checks.text(name, say("A group's name"), MAX_GROUP_NAME).strip() for name in given]
    if len({name.casefold() for name in names}) != 2:
        raise ValueError(say("The two groups need two different names."))
    return names[0], names[1]


def _streets(value: object) -> tuple[tuple[int, str], ...]:
    pairs = list(value.items()) if isinstance(value, Mapping) else value
    names = {}
    for pair in checks.items(pairs or (), "streets", len(DEEDS)):
        if len(checks.items(pair, "A street", 2)) != 2:
            raise ValueError(say("Give each street as its square and its name."))
        square = read_deed_key(str(pair[0]) if pair[0] in DEEDS else pair[0])
        names[square] = _label(pair[1], say("A street's name"), MAX_STREET_NAME)
    return tuple(sorted(names.items()))


def _label(value: object, what: str, longest: int) -> str:
    label = " ".join(checks.text(value, what, longest).split())
    if not is_plain(label):
        raise ValueError(say("{text} has a control character in it.", text=checks.shown(label)))
    return label
