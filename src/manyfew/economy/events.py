"""What happened, as plain public dicts. See docs/programmers/economy-events.md."""

from collections.abc import Mapping
from typing import Any, Final

from manyfew.words import say_as

Event = dict[str, Any]


def playing_key(name: str, playing: int) -> str:
    """The key of one playing of an era. No era's name has two hyphens in a row."""
    return name if playing == 1 else f"{name}--{playing}"


def era_key(event: Mapping[str, Any]) -> str:
    """Which of its game's `Settings.era_keys` an event belongs to."""
    return playing_key(event["era"], event.get("playing", 1))


# Why money moves in every era, with a label for logs and charts.
REASONS: Final[dict[str, str]] = {
    "purse": say_as("payment", "Starting purse"),
    "comeback": say_as("payment", "Fresh start"),
    "salary": say_as("payment", "Salary"),
    "rent": say_as("payment", "Rent"),
    "fare": say_as("payment", "State fare"),
    "tax": say_as("payment", "Tax"),
    "bail": say_as("payment", "Bail"),
    "labour": say_as("payment", "Prison labour"),
    "card": say_as("payment", "Card"),
    "pot": say_as("payment", "Free Parking"),
    "purchase": say_as("payment", "Purchase"),
    "auction": say_as("payment", "Auction"),
    "building": say_as("payment", "Building"),
    "building_sale": say_as("payment", "Buildings sold"),
    "mortgage": say_as("payment", "Mortgage"),
    "lift": say_as("payment", "Mortgage lifted"),
    "trade": say_as("payment", "Trade"),
    "commission": say_as("payment", "Commission"),
    "bribe": say_as("payment", "Bribe"),
    "confiscation": say_as("payment", "Confiscation"),
    "pooling": say_as("payment", "Pooling"),
    "compensation": say_as("payment", "Compensation"),
    "estate": say_as("payment", "Estate"),
    "forced_sale": say_as("payment", "Forced sale"),
    "gift": say_as("payment", "Opening gift"),
    "wage": say_as("payment", "Work"),
    "plot": say_as("payment", "Own plot"),
    "take": say_as("payment", "Share of others' work"),
}
