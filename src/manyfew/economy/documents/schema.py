"""Every field of an era document, with its bounds. The defaults are the standard rules."""

from typing import Any, Final

from manyfew.economy.board import DEEDS
from manyfew.economy.documents.block_schema import (
    DEED_KINDS,
    LEVY,
    OPENING_STEP,
    PAYOUT,
    RENT_RULE,
    ROLE,
    percent,
)
from manyfew.economy.documents.card_schema import CARD_FIELDS
from manyfew.economy.documents.fields import (
    Choice,
    Colour,
    Field,
    FieldTable,
    Flag,
    Id,
    Number,
    Series,
    Text,
    Who,
    Whom,
    choice,
)
from manyfew.economy.documents.selectors import (
    FINE,
    NOBODY,
    OTHERS,
    OWNER,
    PAYEES,
    PEOPLE,
    WINNERS,
    YOU,
)
from manyfew.words import say, say_as

FORTUNE: Final = 100_000

COLOURS: Final = {
    "#1b6a3e": say_as("colour", "Green"),
    "#5d2f86": say_as("colour", "Purple"),
    "#a72a63": say_as("colour", "Rose"),
    "#ad2317": say_as("colour", "Red"),
    "#1d568a": say_as("colour", "Blue"),
    "#3b3a45": say_as("colour", "Slate"),
    "#0b6b72": say_as("colour", "Teal"),
    "#a34a08": say_as("colour", "Orange"),
    "#7a5c00": say_as("colour", "Gold"),
    "#4a44a8": say_as("colour", "Indigo"),
}
EMBLEMS: Final = {
    "crown": say_as("emblem", "Crown"),
    "coins": say_as("emblem", "Coins"),
    "scales": say_as("emblem", "Scales"),
    "cog": say_as("emblem", "Cog"),
    "briefcase": say_as("emblem", "Briefcase"),
    "tower": say_as("emblem", "Watchtower"),
    "people": say_as("emblem", "People"),
    "government": say_as("emblem", "Government"),
    "hand": say_as("emblem", "Hand"),
    "house": say_as("emblem", "House"),
    "book": say_as("emblem", "Book"),
    "chart": say_as("emblem", "Chart"),
    "pot": say_as("emblem", "Pot"),
    "deed": say_as("emblem", "Deed"),
    "wheat": say_as("emblem", "Wheat"),
    "factory": say_as("emblem", "Factory"),
    "star": say_as("emblem", "Star"),
    "sun": say_as("emblem", "Sun"),
    "tree": say_as("emblem", "Tree"),
    "key": say_as("emblem", "Key"),
    "heart": say_as("emblem", "Heart"),
    "ship": say_as("emblem", "Ship"),
}

IDENTITY: Final = FieldTable(
    say("Name and look"),
    name=Id(say("Short name"), help=say("How files and commands know it."), advanced=True),
    title=Text(say("Title"), longest=60, required=True),
    aim=Text(say_as("rule", "Aim"), help=say("What this system is for, in one line.")),
    note=Text(say_as("rule", "Background"), help=say("Shown above its rules."), longest=500),
    colour=Colour(say("Colour"), "#0b6b72", choices=COLOURS),
    emblem=Choice(say("Emblem"), "people", choices=EMBLEMS),
    sensitive=Flag(say("Students may sit this era out")),
    questions=Series(
        say("Questions to discuss"), item=Text(say("Question"), longest=300, required=True), most=5
    ),
    dice=Id(
        say("Name of its dice"),
        help=say("With one seed, eras that share this name roll the same dice."),
        advanced=True,
    ),
)

ROLES: Final = FieldTable(
    say("Roles and purses"),
    roles=Series(
        say("Roles"), help=say("None, or two to four. The last takes the rest."), item=ROLE, most=4
    ),
    roles_dealt=choice(
        say("How roles are dealt"),
        "lot",
        lot=say("By lot, as the era opens"),
        dice=say("By the dice, at birth (it must then be the first era)"),
    ),
    banker_role=Who(say("The Banker must be"), "all", choices={"all": say("Anyone")}),
    banker_title=Text(say("The Banker's title"), "Banker", longest=30, required=True),
    purse=Number(say("Starting cash, if this is the first era"), 1500, most=FORTUNE),
    comeback_cash=Number(say("Cash for players who come back as it opens"), 50),
)

RENT: Final = FieldTable(
    say("Rent"),
    rent=Series(
        say("Rent rules"), help=say("The first that fits is used."), item=RENT_RULE, most=12
    ),
    ground_rent_to=Who(
        say("Ground rent goes to"),
        "owner",
        help=say("Ground rent is what a street would charge with no buildings."),
        choices=OWNER | PAYEES,
    ),
    state_holds=Choice(
        say("Unowned deeds that the state holds, and does not sell"),
        "nothing",
        choices={"nothing": say_as("rule", "None")} | DEED_KINDS,
    ),
    railroad_fare=Number(
        say("Fare on the state's railroads"), shown_if={"state_holds": ["essentials", "all"]}
    ),
    utility_fare_times=Number(
        say("The state's utilities cost, times the roll"),
        most=100,
        unit="times",
        shown_if={"state_holds": ["essentials", "all"]},
    ),
)

LEVIES: Final = FieldTable(
    say("Taxes and payouts"),
    income_tax_percent=percent(say("Income Tax, of net worth"), 10),
    income_tax_most=Number(say("Income Tax is at most"), 200, most=FORTUNE),
    luxury_tax=Number(say("Luxury Tax"), 75),
    taxes_to=Who(say("These two taxes go to"), "fine", choices=FINE | PAYEES),
    levies=Series(say("Levies"), help=say("Taxes of your own."), item=LEVY, most=6),
    payouts=Series(say("Payouts"), help=say("Money given to players."), item=PAYOUT, most=6),
)

MONEY: Final = FieldTable(
    say("Money"),
    salary=Number(say("Salary"), 200),
    fines_to=Who(say("Fines go to"), "pot", choices=PAYEES),
    free_parking=Who(
        say("Free Parking gives the pot to"),
        "you",
        choices=dict.fromkeys(YOU, say("Whoever lands there")) | PEOPLE | NOBODY,
    ),
    pot_name=Text(say("Name of the pot"), "pot", longest=30, required=True),
    cap=Number(say("The most cash that one may hold"), help=say("0 is no cap."), most=FORTUNE),
    cap_exempt=Whom(say("The cap does not apply to"), choices={"banker": PEOPLE["banker"]}),
    commission_percent=percent(say("The Banker's commission"), most=50),
    commission_on=Choice(
        say("The commission is on payments to"),
        "bank",
        choices={"bank": PAYEES["bank"], "government": PAYEES["government"]},
    ),
    bribe=Number(say("A bribe to the Banker, in place of a fine"), help=say("0 is no bribes.")),
)

WORK: Final = FieldTable(
    say("The working day"),
    say("A house rule: it counts only in games that turn it on."),
    wage=Number(say("Work makes"), 40, least=1, most=1000),
    plot_least=Number(say("A plot yields at least"), 5, most=1000, step=5),
    plot_most=Number(say("A plot yields at most"), 35, most=1000, step=5),
    rate_is=choice(
        say("The rate is"),
        "lowest",
        lowest=say("The lowest of the setters' figures"),
        median=say("The middle one of the setters' figures"),
        highest=say("The highest of the setters' figures"),
        fixed=say_as("rule", "Fixed"),
    ),
    rate=Number(
        say("Fixed rate"),
        50,
        most=100,
        step=25,
        unit="percent",
        shown_if={"rate_is": ["fixed"]},
    ),
    setters=Whom(
        say("Who sets it"),
        ["landlords"],
        choices=PEOPLE,
        shown_if={"rate_is": ["lowest", "median", "highest"]},
    ),
    payers=Whom(say("Who pays it"), ["others"], choices=PEOPLE | OTHERS),
    receivers=Whom(say("Who receives it"), ["winners"], choices=PEOPLE | WINNERS),
    banker_percent=percent(say("The Banker first gets"), most=50),
)

BARRED: Final = Whom(say("Who may not"), choices=PEOPLE)
BY_LEAVE: Final[dict[str, Field]] = {
    "barred": BARRED,
    "needs_leave": Whom(say("Who needs permission"), choices=PEOPLE),
    "leave_from": Who(say("Permission from"), "banker", choices=PEOPLE),
}
RIGHTS: Final[dict[str, Field]] = {
    "buy": FieldTable(
        say("Buying"),
        **BY_LEAVE,
        limited=Whom(say("Who may own only a few deeds"), choices=PEOPLE),
        most_deeds=Number(say("How many"), 1, least=1, most=len(DEEDS), unit=""),
        auctions=Flag(say("A deed that is not bought is auctioned"), True),
    ),
    "build": FieldTable(
        say("Building"), **BY_LEAVE, reason=Text(say("Why, if nobody may"), longest=100)
    ),
    "trade": FieldTable(say("Trading"), barred=BARRED),
    "move": FieldTable(
        say("Moving"), needs_doubles=Whom(say("Who moves only on doubles"), choices=PEOPLE)
    ),
    "pass": FieldTable(
        say("Passing other players"),
        who=Whom(say("Who may not pass freely"), choices=PEOPLE),
        past=Whom(say("Whom they may not pass"), choices=PEOPLE),
        then=choice(
            say("If they would"),
            "leave",
            leave=say("They need permission"),
            jail=say("They go to jail"),
        ),
    ),
}

ON_BAIL: Final = {"jail_kind": ["bail"]}
JAIL: Final = FieldTable(
    say("Jail"),
    jail_turns=Number(say("A term in jail"), 3, least=1, most=10, unit="turns"),
    jail_kind=choice(
        say("How a term ends"),
        "bail",
        bail=say("Pay bail, or roll doubles"),
        serve=say("Serve every turn"),
        labour=say("Serve every turn, and pay on each"),
    ),
    bail=Number(say("Bail"), 50, shown_if=ON_BAIL),
    labour_times=Number(
        say("A prisoner pays, times the roll"),
        10,
        most=100,
        unit="times",
        shown_if={"jail_kind": ["labour"]},
    ),
    jail_immune=Whom(say("Jail never takes"), choices=PEOPLE),
    jail_card_fee=Number(say("Using a jail card costs"), shown_if=ON_BAIL),
    jail_card_fee_to=Who(say("That goes to"), "fine", choices=FINE | PAYEES, shown_if=ON_BAIL),
)

SECTIONS: Final[dict[str, FieldTable]] = {
    "identity": IDENTITY,
    "roles": ROLES,
    "opening": FieldTable(
        say("The opening"), opening=Series(say("Steps, in order"), item=OPENING_STEP, most=8)
    ),
    "rent": RENT,
    "levies": LEVIES,
    "money": MONEY,
    "work": FieldTable(say("The working day"), work=WORK),
    "rights": FieldTable(say("Who may do what"), rights=FieldTable(say("Rights"), **RIGHTS)),
    "jail": JAIL,
    "cards": FieldTable(say("Cards"), **CARD_FIELDS),
}
DOCUMENT: Final = FieldTable(
    say("Era"),
    **{key: each for section in SECTIONS.values() for key, each in section.fields.items()},
)


def era_fields() -> list[dict[str, Any]]:
    """The fields as plain data, section by section, for forms."""
    return [
        {"id": name, "title": section.label} | section.details()
        for name, section in SECTIONS.items()
    ]
