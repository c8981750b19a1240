"""The fields of an era's cards."""

import tomllib
from importlib.resources import files
from typing import Final

from manyfew.economy.documents.fields import (
    Choice,
    Field,
    FieldTable,
    Keyed,
    Number,
    Place,
    Series,
    Square,
    Text,
    Variant,
    Who,
    choice,
)
from manyfew.economy.documents.selectors import ACCOUNTS, FINE, NOBODY, PEOPLE, POORER, YOU
from manyfew.words import say, say_as

ANYONE: Final = YOU | PEOPLE | POORER
AMOUNT: Final = Number(say("Amount"), 50)
WHO: Final = Who(say("Who"), "you", choices=ANYONE)


def _effect(label: str, /, **fields: Field) -> FieldTable:
    only = Who(say("Only if the card is drawn by"), "all", choices=PEOPLE)
    return FieldTable(label, **fields, only=only)


RIDE: Final = _effect(
    say("Ride to a railroad or utility"),
    line=choice(
        say("Where to"),
        "next_railroad",
        next_railroad=say("The next railroad"),
        first_railroad=say("The first railroad"),
        next_utility=say("The next utility"),
    ),
    charge=choice(
        say("What it costs"),
        "double_rent",
        double_rent=say("Double rent"),
        rent_by_roll=say("Rent, by a roll of the dice"),
        fare=say("A fare, whoever owns it"),
        fare_by_roll=say("A fare by a roll of the dice, whoever owns it"),
    ),
    amount=Number(say("Fare"), 40, shown_if={"charge": ["fare"]}),
    times=Number(
        say("Times the roll"),
        10,
        most=100,
        unit="times",
        shown_if={"charge": ["rent_by_roll", "fare_by_roll"]},
    ),
    to=Who(
        say("Paid to"),
        "government",
        choices=ACCOUNTS | PEOPLE,
        shown_if={"charge": ["fare", "fare_by_roll"]},
    ),
)

EFFECTS: Final = {
    "collect": _effect(say("Collect from the bank"), amount=AMOUNT, who=WHO),
    "pay": _effect(
        say_as("rule", "Pay"),
        amount=AMOUNT,
        who=WHO,
        to=Who(say("To each of"), "fine", choices=FINE | ACCOUNTS | ANYONE),
    ),
    "share_out": _effect(
        say("Split money from the bank"),
        amount=AMOUNT,
        among=Who(say_as("rule", "Among"), "all", choices=PEOPLE | POORER),
    ),
    "like_rent": _effect(say("Split money from the bank like your rent"), amount=AMOUNT),
    "repairs": _effect(
        say("Pay for repairs"),
        house=Number(say("For each house"), 25),
        hotel=Number(say("For each hotel"), 100),
    ),
    "pool": _effect(
        say("Pool your cash"), among=Who(say_as("rule", "With"), "poorer", choices=POORER | PEOPLE)
    ),
    "takings": _effect(
        say("Sell everyone a ticket, and be taxed"),
        amount=Number(say("A ticket's price"), 50),
        percent=Number(say("The government's part"), 50, most=100, unit="percent"),
    ),
    "lose_turns": _effect(
        say("Lose turns"),
        turns=Number(say_as("rule", "Turns"), 1, least=1, most=3, unit="turns"),
        who=WHO,
    ),
    "advance": _effect(
        say("Move on to a square"),
        square=Square(say("Square")),
        leave_from=Who(say("With permission from"), "nobody", choices=NOBODY | PEOPLE),
    ),
    "go_back": _effect(
        say("Step back"), steps=Number(say_as("rule", "Squares"), 3, least=1, most=6, unit="")
    ),
    "ride": RIDE,
    "go_to_jail": _effect(say("Go to jail")),
    "jail_card": _effect(say("Keep as a jail card")),
    "apologise": _effect(
        say("Apologise, and lose a turn"), to=Who(say_as("rule", "To"), "all", choices=PEOPLE)
    ),
    "die": _effect(
        say_as("rule", "Die"), heir=Who(say("Who inherits"), "nobody", choices=NOBODY | PEOPLE)
    ),
}

CARD: Final = FieldTable(
    say("Card"),
    title=Text(say("Title"), help=say("With none, it is named after where it leads."), longest=40),
    story=Text(say_as("rule", "Story"), help=say("What the effects do is added by itself.")),
    effects=Series(say("Effects"), item=Variant(say("Effect"), **EFFECTS), most=4),
)

_STANDARD: Final = files("manyfew.economy.documents").joinpath("standard_cards.toml")
STANDARD_CARDS: Final = {
    name: CARD.check(card, Place(name))
    for name, card in tomllib.loads(_STANDARD.read_text(encoding="utf-8")).items()
}

CARD_FIELDS: Final[dict[str, Field]] = {
    "telling_cards": Series(
        say("Cards that say most about the era"),
        help=say("A short game can put these on top of the decks."),
        item=Choice(
            say("Card"),
            "chairman",
            choices={name: name for name in STANDARD_CARDS},
        ),
        most=8,
        advanced=True,
    ),
    "cards": Keyed(say("Cards"), STANDARD_CARDS, item=CARD),
}
