"""The kinds of field that a document is made of. Each checks a value, and describes itself."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, ClassVar, Final, NamedTuple

from manyfew.economy.board import SQUARES
from manyfew.economy.checks import shown
from manyfew.words import Message, listing, say, sentences

ID: Final = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")
LEAST_CONTRAST: Final = 4.5  # against white text, as WCAG asks
DIRECTION_CONTROLS: Final = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
LONGEST_KEY: Final = 60


class EraError(ValueError):
    """A fault in an era document. `field` is a path such as "levies.0.amount", and empty for the
    document as a whole."""

    def __init__(self, field: str, problem: str, cure: str) -> None:
        super().__init__(field, problem, cure)
        self.field, self.problem, self.cure = field, problem, cure

    def __str__(self) -> str:
        said = sentences(self.problem, self.cure)
        located = Message.of("{field}: {said}", {"field": self.field, "said": said})
        return located if self.field else said


class Place(NamedTuple):
    """Where in a document a value stands, and which roles the document has."""

    path: str = ""
    roles: tuple[str, ...] = ()

    def at(self, key: object) -> "Place":
        return Place(f"{self.path}.{key}" if self.path else str(key), self.roles)

    def refuse(self, value: object, cure: Message) -> EraError:
        return EraError(self.path, say("It cannot be {value}.", value=shown(value)), cure)


@dataclass(frozen=True)
class Field:
    kind: ClassVar[str]
    label: str
    default: Any = None
    help: str = ""
    optional: bool = False  # may be absent even from a complete document
    advanced: bool = False  # not for forms
    shown_if: Mapping[str, Sequence[object]] | None = None  # it matters only with these siblings

    def check(self, value: object, place: Place) -> Any:
        """The value in its one canonical form. Raises EraError."""
        raise NotImplementedError

    def blank(self) -> Any:
        return deepcopy(self.default)

    def describe(self) -> dict[str, Any]:
        """The field as plain data: its attributes, unless its `details` say them otherwise."""
        usual = [name for name in ("optional", "advanced", "shown_if") if not getattr(self, name)]
        data = {name: value for name, value in vars(self).items() if name not in usual}
        return data | {"kind": self.kind, "default": self.blank()} | self.details()

    def details(self) -> dict[str, Any]:
        return {}


@dataclass(frozen=True)
class Text(Field):
    kind: ClassVar[str] = "text"
    default: Any = ""
    longest: int = 200
    required: bool = False

    def check(self, value: object, place: Place) -> str:
        if not isinstance(value, str):
            raise place.refuse(value, say("Write some text, in quotes."))
        # The first test bounds the work of the second.
        if len(value) > 4 * self.longest or len(text := " ".join(value.split())) > self.longest:
            cure = say("Shorten it to {most} characters.", most=self.longest)
            raise EraError(place.path, say("This text is too long."), cure)
        if not is_plain(text):
            raise place.refuse(value, say("Take out the control characters."))
        if self.required and not text:
            raise EraError(place.path, say("This is empty."), say("Write something here."))
        return text


def is_plain(text: str) -> bool:
    """Whether it can be stored anywhere, and cannot disturb the text around it."""
    return text.isprintable() or not any(
        unicodedata.category(character) in ("Cc", "Cs")
        or unicodedata.bidirectional(character) in DIRECTION_CONTROLS
        for character in text
    )


@dataclass(frozen=True)
class Id(Text):
    longest: int = 40
    required: bool = True

    def check(self, value: object, place: Place) -> str:
        text = super().check(value, place)
        if text and not ID.fullmatch(text):
            cure = say('Use small letters, digits and single hyphens, such as "long-terms".')
            raise place.refuse(value, cure)
        return text


@dataclass(frozen=True)
class Number(Field):
    kind: ClassVar[str] = "number"
    default: Any = 0
    least: int = 0
    most: int = 10_000
    step: int = 1
    unit: str = "money"

    def check(self, value: object, place: Place) -> int:
        if type(value) is float and value.is_integer():  # spreadsheets write 900 as 900.0
            value = int(value)
        if type(value) is int and self.least <= value <= self.most and not value % self.step:
            return value
        bounds = {"least": self.least, "most": self.most}
        if self.step > 1:
            cure = say(
                "Give a multiple of {step} from {least} to {most}.", step=self.step, **bounds
            )
        else:
            cure = say(
                "Give a whole number from {least} to {most}, in digits without quotes.", **bounds
            )
        raise place.refuse(value, cure)


@dataclass(frozen=True)
class Square(Number):
    kind: ClassVar[str] = "square"
    most: int = SQUARES - 1
    unit: str = ""


@dataclass(frozen=True)
class Flag(Field):
    kind: ClassVar[str] = "flag"
    default: Any = False

    def check(self, value: object, place: Place) -> bool:
        if type(value) is not bool:
            raise place.refuse(value, say("Write true or false, without quotes."))
        return value


@dataclass(frozen=True)
class Choice(Field):
    kind: ClassVar[str] = "choice"
    choices: Mapping[str, str] = field(default_factory=dict)  # each value's label

    def check(self, value: object, place: Place) -> Any:
        return one_of(value, self.choices, place)

    def details(self) -> dict[str, Any]:
        return {"choices": [{"value": key, "label": label} for key, label in self.choices.items()]}


def choice(label: str, default: str, /, **choices: str) -> Choice:
    """A `Choice` whose values are named here, each with its label."""
    return Choice(label, default, choices=choices)


class Colour(Choice):
    """A colour field, whose choices are only suggestions."""

    kind: ClassVar[str] = "colour"

    def check(self, value: object, place: Place) -> str:
        if not isinstance(value, str) or not re.fullmatch("#[0-9a-fA-F]{6}", value):
            raise place.refuse(value, say('Write a colour such as "#1b6a3e".'))
        if 1.05 / (_luminance(value) + 0.05) < LEAST_CONTRAST:
            problem = say("White text would be hard to read on this colour.")
            raise EraError(place.path, problem, say("Choose a darker one."))
        return value.lower()


def _luminance(colour: str) -> float:
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


class Who(Choice):
    """One of its choices, or one of the document's roles."""

    kind: ClassVar[str] = "who"

    def check(self, value: object, place: Place) -> Any:
        return one_of(value, [*self.choices, *place.roles], place)


@dataclass(frozen=True)
class Whom(Who):
    """Several of them. One alone need not be in a list."""

    kind: ClassVar[str] = "whom"
    default: Any = field(default_factory=list)

    def check(self, value: object, place: Place) -> list[str]:
        known = [*self.choices, *place.roles]
        listed = _list([value] if isinstance(value, str) else value, len(known), place)
        words = [one_of(word, [*known, "nobody"], place) for word in listed]
        return ["all"] if "all" in words else [w for w in dict.fromkeys(words) if w != "nobody"]


class FieldTable(Field):
    """Named fields. One that is left out takes its default."""

    kind: ClassVar[str] = "table"

    def __init__(self, label: str, help: str = "", /, **fields: Field) -> None:
        super().__init__(label, help=help)
        self.fields = fields

    def check(self, value: object, place: Place) -> dict[str, Any]:
        given = mapping(value, self.fields, place)
        return {
            key: each.check(given[key] if key in given else each.blank(), place.at(key))
            for key, each in self.fields.items()
            if not (each.optional and given.get(key) is None)
        }

    def blank(self) -> Any:
        return {key: each.blank() for key, each in self.fields.items() if not each.optional}

    def details(self) -> dict[str, Any]:
        return {"fields": [{"key": key} | each.describe() for key, each in self.fields.items()]}


@dataclass(frozen=True)
class Series(Field):
    kind: ClassVar[str] = "list"
    default: Any = field(default_factory=list)
    item: Field = Text("")
    most: int = 0

    def check(self, value: object, place: Place) -> list[Any]:
        listed = _list(value, self.most, place)
        return [self.item.check(each, place.at(index)) for index, each in enumerate(listed)]

    def details(self) -> dict[str, Any]:
        return {"item": self.item.describe()}


@dataclass(frozen=True)
class Keyed(Field):
    """One `item` for each key of the default."""

    kind: ClassVar[str] = "map"
    item: Field = Text("")

    def check(self, value: object, place: Place) -> dict[str, Any]:
        given = merged(self.default, mapping(value, self.default, place))
        return {key: self.item.check(given[key], place.at(key)) for key in self.default}

    def details(self) -> dict[str, Any]:
        return {"keys": list(self.default), "item": self.item.describe()}


class Variant(Field):
    """A record whose `do` says which fields it has."""

    kind: ClassVar[str] = "variant"

    def __init__(self, label: str, /, **variants: FieldTable) -> None:
        super().__init__(label)
        self.variants = variants

    def check(self, value: object, place: Place) -> dict[str, Any]:
        given = dict(mapping(value, None, place))
        do = one_of(given.pop("do", ""), self.variants, place.at("do"))
        return {"do": do} | self.variants[do].check(given, place)

    def blank(self) -> Any:
        do, record = next(iter(self.variants.items()))
        return {"do": do} | record.blank()

    def details(self) -> dict[str, Any]:
        records = self.variants.items()
        listed = [{"value": do, "label": each.label} | each.details() for do, each in records]
        return {"variants": listed}


def mapping(value: object, known: Collection[str] | None, place: Place) -> Mapping[str, Any]:
    """A table; if `known` is given, with no other keys."""
    if not isinstance(value, Mapping):
        raise place.refuse(value, say("Write a table of keys and values."))
    for key in value:
        if known is not None and key not in known:
            name = key[:LONGEST_KEY] if isinstance(key, str) and is_plain(key) else shown(key)
            if close := difflib.get_close_matches(name.lower(), list(known), 1):
                cure = say("Did you mean {key}?", key=close[0])
            else:
                cure = say("Take it out.")
            raise EraError(place.at(name).path, say("There is no such field."), cure)
    return value


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key. Anything else, a list too, replaces what was there."""
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def one_of(value: object, choices: Collection[str], place: Place) -> str:
    """Every choice is in small letters, so a capital or a stray space does no harm."""
    if not isinstance(value, str) or (word := value.strip().lower()) not in choices:
        raise place.refuse(value, say("Choose {choices}.", choices=listing(choices, either=True)))
    return word


def _list(value: object, most: int, place: Place) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise place.refuse(value, say("Write a list, in square brackets."))
    if len(value) > most:
        cure = say("Keep at most {most}.", most=most)
        raise EraError(place.path, say("This list is too long."), cure)
    return value
