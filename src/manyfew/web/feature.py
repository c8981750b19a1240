"""The record in which a feature tells the app what it adds, and how those records are found."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, TypeVar

from fastapi import APIRouter

from manyfew import runtime
from manyfew.rooms import Kind

T = TypeVar("T")


@dataclass(frozen=True)
class Slot(Generic[T]):
    """A place in one feature that others may fill, such as the debrief's chapters."""

    name: str

    def add(self, item: T) -> "tuple[Slot[Any], Any]":
        """An entry for a feature's `fills`."""
        return self, item


@dataclass(frozen=True)
class Feature:
    """Everything that one folder of `manyfew.features` adds to the app."""

    kinds: Sequence[Kind[Any]] = ()
    routers: Sequence[APIRouter] = ()
    panels: Mapping[str, str] = field(default_factory=dict)
    """By page of a lesson, the script in the feature's `static/` that exports its panel there."""
    fills: Sequence[tuple[Slot[Any], Any]] = ()
    from_slots: "Callable[[Features], Feature] | None" = None
    """More kinds and routers, which can be made only once the feature's own slots are filled."""


class Features:
    """The records of the features that one app runs, in the order in which they are named."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_name: dict[str, Feature] = {
            name: import_module(f"manyfew.features.{name}.feature").FEATURE
            for name in names
            if _runs_here(name)
        }
        self.names = list(self._by_name)
        records = list(self._by_name.values())
        records += [each.from_slots(self) for each in records if each.from_slots]
        self.kinds = [kind for each in records for kind in each.kinds]
        self.routers = [router for each in records for router in each.routers]

    def panels(self, page: str) -> list[str]:
        """The scripts that add panels to a page of a lesson, named as `static` takes them."""
        features = self._by_name.items()
        return [f"{name}/{each.panels[page]}" for name, each in features if page in each.panels]

    def filling(self, slot: Slot[T]) -> list[T]:
        """What the features have put in a slot."""
        fills = (fill for each in self._by_name.values() for fill in each.fills)
        return [item for filled, item in fills if filled == slot]


def _runs_here(name: str) -> bool:
    """A feature names its needs in its `__init__.py`, since elsewhere the rest may not import."""
    package, here = import_module(f"manyfew.features.{name}"), runtime.current()
    needs = {"NEEDS_SERVER": here.is_server, "NEEDS_NETWORK": here.has_network}
    return all(is_met for need, is_met in needs.items() if getattr(package, need, False))
