"""The blocks that a document may list several of: roles, opening steps, rent rules and levies."""

from typing import Final

from manyfew.economy.board import STREETS
from manyfew.economy.documents.fields import (
    Choice,
    Field,
    FieldTable,
    Flag,
    Id,
    Number,
    Series,
    Square,
    Text,
    Variant,
    Who,
    Whom,
    choice,
)
from manyfew.economy.documents.selectors import OWNER, PAYEES, PEOPLE
from manyfew.words import say, say_as

DEED_KINDS: Final = {
    "essentials": say("Railroads and utilities"),
    "streets": say("Streets"),
    "all": say("All deeds"),
}


def percent(label: str, default: int = 0, most: int = 100) -> Number:
    return Number(label, default, most=most, unit="percent")


ROLE: Final = FieldTable(
    say("Role"),
    id=Id(say("Short name"), help=say("How the other rules know it."), advanced=True),
    name=Text(say("One is called"), longest=30, required=True),
    plural=Text(say("Several are called"), longest=30, required=True),
    seats=choice(
        say("How many players"),
        "rest",
        one=say_as("rule", "One"),
        two=say_as("rule", "Two"),
        third=say("A third of the table"),
        half=say("Half of the table"),
        rest=say("The rest"),
    ),
    purse=Number(
        say("Starts with"),
        help=say("Leave it out, and they have what anyone would."),
        most=100_000,
        optional=True,
    ),
    essentials=Flag(say("Starts with the railroads and utilities")),
    favoured=Flag(say("The era favours this role")),
)

HAND: Final = FieldTable(
    say_as("rule", "Share"),
    who=Who(say("Who"), "all", choices=PEOPLE),
    weight=Number(say("Deeds in each round of dealing"), 1, least=1, most=5, unit=""),
)
OPENING_STEP: Final = Variant(
    say_as("rule", "Step"),
    pool=FieldTable(say("Pool all cash, and split it equally")),
    give=FieldTable(
        say("Give out cash"),
        who=Whom(say_as("rule", "To"), ["all"], choices=PEOPLE),
        amount=Number(say("Amount for each"), 100),
    ),
    take_pot=FieldTable(say("The government takes the pot")),
    nationalise=FieldTable(
        say("Take deeds from their owners"),
        deeds=Choice(say_as("rule", "Which"), "essentials", choices=DEED_KINDS),
        keep=Number(
            say("Streets that each player keeps"),
            most=len(STREETS),
            unit="",
            shown_if={"deeds": ["streets", "all"]},
        ),
        raze=Flag(say("All buildings go too")),
        compensation=Number(say("Paid for each deed")),
    ),
    raze=FieldTable(say("Pull down all buildings")),
    level_streets=FieldTable(say("Give everyone the same number of streets")),
    deal=FieldTable(
        say("Seize deeds, and deal them out"),
        deeds=Choice(say_as("rule", "Which"), "streets", choices=DEED_KINDS),
        unowned=Flag(say("Those that nobody owns too")),
        shares=Series(say_as("rule", "To"), [{"who": "all", "weight": 1}], item=HAND, most=4),
    ),
    hand_out=FieldTable(say("The Banker hands out the unowned railroads and utilities")),
)

SHARE: Final = FieldTable(
    say_as("rule", "Share"),
    to=Who(say_as("rule", "To"), "government", choices=OWNER | PAYEES),
    percent=percent(say("Part of the rent"), 50),
)
RENT_RULE: Final = FieldTable(
    say("Rent rule"),
    payer=Who(say("When the deed is landed on by"), "all", choices=PEOPLE),
    owner=Who(say("And belongs to"), "all", choices=PEOPLE),
    percent=percent(say("The rent is, of the usual"), 100, most=400),
    shares=Series(say("Shares of it"), item=SHARE, most=4),
    rest=Who(say("What is left goes to"), "owner", choices=OWNER | PAYEES),
    forced_sale=Number(
        say("The visitor may instead buy the deed for"), help=say("0 is no forced sale.")
    ),
)

OCCASION: Final[dict[str, Field]] = {
    "when": choice(
        say("When"),
        "go",
        go=say("On passing Go"),
        round=say("At the end of each round"),
        square=say("On landing on a square"),
    ),
    "square": Square(say("Square"), 20, shown_if={"when": ["square"]}),
    "who": Whom(say("Who"), ["all"], choices=PEOPLE),
}
BRACKET: Final = FieldTable(
    say("Bracket"),
    above=Number(say("On the part above"), most=100_000),
    percent=percent(say_as("rule", "Rate"), 5),
)
LEVY: Final = FieldTable(
    say("Levy"),
    label=Text(say("Its name"), "Levy", longest=40, required=True),
    **OCCASION,
    on=choice(
        say("What is taxed"),
        "flat",
        flat=say("Nothing: it is a fixed sum"),
        cash=say("Cash"),
        land=say("Land: the price of one's deeds"),
        worth=say("Net worth"),
    ),
    amount=Number(say("Amount"), 50, shown_if={"on": ["flat"]}),
    brackets=Series(
        say_as("rule", "Rates"),
        [{"above": 0, "percent": 5}],
        item=BRACKET,
        most=5,
        shown_if={"on": ["cash", "land", "worth"]},
    ),
    to=Who(say("It goes to"), "government", choices=PAYEES),
)
PAYOUT: Final = FieldTable(
    say("Payout"),
    label=Text(say("Its name"), "Payout", longest=40, required=True),
    **OCCASION,
    amount=Number(say("From the government, to each"), 50),
    pot_percent=percent(say("From the pot, shared among them")),
)
