"""The options chosen when a game is set up."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from manyfew.chess.pieces import CAPITALISTS, EMPTY, LARGEST_ARMY, UNMOVED, Side
from manyfew.chess.squares import FILES, format_placement
from manyfew.words import complaint, listing, say

UNSET = "unset"
ARMIES = range(1, LARGEST_ARMY[Side.SOCIALISTS] + 1)
FILLING_ORDER = "decfbgah"
"""The files on which the proletarians of an incomplete rank stand."""


class Option(NamedTuple):
    """A rule option, whose default is its first choice. `order` takes any order of its letters."""

    choices: tuple[str, ...]


def _one_of(*choices: object) -> Any:
    option = Option(tuple(str(choice or UNSET) for choice in choices))
    return field(default=choices[0], metadata={"option": option})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A game's rules: a value for each of `OPTIONS`. Any other value is a ValueError."""

    rows: int = _one_of(2, 1, 3, 4)  # ranks that the proletariat fills
    order: str = _one_of(CAPITALISTS, "random")  # on rank 8, from the a-file
    first: str = _one_of("socialists", "capitalists")  # who moves first
    bourgeoisie_jump: str = _one_of("wide", "any")  # four jumps, or all eight
    bourgeoisie_slide: str = _one_of("any", "outward")  # the diagonals to take after the jump
    secretary: str = _one_of("once", "each-move")  # when the first secretary chooses a movement
    succession: str = _one_of("replace", "keep")  # whether a promotion removes the old secretary
    last_stand: str = _one_of("off", "on")  # whether a lone piece loses when the clock reaches 20
    proletarians: int | None = _one_of(None, *ARMIES)  # their number, in place of rows

    def __post_init__(self) -> None:
        for name in OPTIONS:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))

    @classmethod
    def from_options(cls, options: Mapping[str, object]) -> "Rules":
        """Rules from names and values as a user gave them; the rest keep their defaults."""
        for name in options:
            if name not in OPTIONS:
                raise complaint(
                    "no rule is called {found}; there are {names}",
                    found=repr(name[:40]),
                    names=", ".join(OPTIONS),
                )
        return cls(**options)  # type: ignore[arg-type]  # __post_init__ checks every value

    def options(self) -> dict[str, str]:
        """Every option's value as text: `from_options` reads it back."""
        return {name: str(getattr(self, name) or UNSET) for name in OPTIONS}

    @property
    def army(self) -> int:
        """How many proletarians start: `proletarians` if it is set, or else `rows` whole ranks."""
        return self.proletarians or 8 * self.rows

    def start_fen(self, rng: random.Random | None = None) -> str:
        """The opening position. `rng` deals a `random` order, so that it can be repeated."""
        order = self.order
        if order == "random":
            order = "".join((rng or random.Random()).sample(CAPITALISTS, 8))
        below = "".join(
            UNMOVED if 8 * rank + FILLING_ORDER.index(file) < self.army else EMPTY
            for rank in range(7)
            for file in FILES
        )
        turn = "w" if self.first == "socialists" else "b"
        return f"{format_placement(below + order)} {turn} - - 0 1"


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}


def _checked(name: str, value: object) -> str | int | None:
    if name == "last_stand" and isinstance(value, bool):
        return "on" if value else "off"
    text = str(value).strip().lower()
    if name == "proletarians" and (value is None or text in ("", "none", UNSET)):
        return None
    choices = OPTIONS[name].choices
    if text in choices or (name == "order" and sorted(text) == sorted(CAPITALISTS)):
        return int(text) if text.isdigit() else text
    wanted = {
        "order": say(
            "random, or the letters {letters} once each in any order", letters=CAPITALISTS
        ),
        "proletarians": say("a whole number from 1 to {most}, or unset", most=ARMIES[-1]),
    }.get(name, listing(sorted(choices), either=True))
    raise complaint(
        "{option} must be {wanted}, not {found}",
        option=name,
        wanted=wanted,
        found=repr(str(value)[:40]),
    )
