"""One player's own story. It names nobody else."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from manyfew.debrief.chapters import choices
from manyfew.debrief.charts import INK, Line, Lines, Point
from manyfew.debrief.eras import Seat
from manyfew.debrief.history import History
from manyfew.debrief.replays import own_replays
from manyfew.debrief.stints import Stint, journey, place_of
from manyfew.debrief.story import Sheet
from manyfew.debrief.timeline import timeline
from manyfew.words import capital, listing, noted, say, say_count, sentences, typed, wordings

PAYMENTS = {
    "salary": say("salary"),
    **dict.fromkeys(("wage", "plot"), say("work and plots")),
    "take": say("the cut from work"),
    "rent": say("rent"),
    **dict.fromkeys(("tax", "fare"), say("taxes and fares")),
    **dict.fromkeys(("bail", "labour"), say("bail and jail work")),
    "commission": say("commission"),
    "bribe": say("bribes"),
    "confiscation": say("confiscation"),
    "estate": say("what the dead left"),
    "pooling": say("sharing out"),
    "gift": say("opening grants"),
    "card": say("cards"),
    "pot": say("Free Parking"),
    "comeback": say("fresh starts"),
}
"""What a story calls each reason in the ledger. An era's own levies and payouts have labels."""
INVESTMENTS = (
    *("purchase", "auction", "building", "building_sale", "mortgage", "lift"),
    *("trade", "compensation", "forced_sale"),
)
"""The reasons for which wealth changes its form, and not its owner."""
FATES = {
    "dead": wordings("You died.", "You died {count} times."),
    "bankrupt": wordings("You went bankrupt.", "You went bankrupt {count} times."),
}


class OwnStory:
    """One player's story, from their stints."""

    def __init__(self, history: History, stints: Sequence[Stint]) -> None:
        self.name = typed(stints[-1].person.name)
        self.sentence = journey(history, stints)
        self.lines = _lines(history, stints)
        self.replays = own_replays(history, stints)
        self.episodes = [Episode(history, stint) for stint in stints]
        rows = [
            [one.era.title, str(number or say("Opening")), history.money(own.worth), place_of(own)]
            for one in stints
            for number, table in {0: one.at.after, **one.at.rounds}.items()
            if (own := one.among(table))
        ]
        columns = [say("Era"), say("Round"), say("Net worth"), say("Place")]
        self.sheet = Sheet(say("Your net worth after each round"), columns, rows)


class Episode:
    """What a story says of one stint."""

    def __init__(self, history: History, stint: Stint) -> None:
        self.era, self.role = stint.era, _role(stint)
        self.worth, self.place = history.money(stint.last.worth), place_of(stint.last)
        self.rating = history.scores.get((stint.person.id, stint.era.key))
        happened = sentences(*_money(history, stint), *_choices(stint), *_setbacks(stint))
        nothing = say("You got no money and paid none.")
        self.text = sentences(*_seat(history, stint), happened or nothing)


def _role(stint: Stint) -> str:
    """The title of the player's role, or of an office that carries any privilege; else empty."""
    if role := stint.last.role:
        return capital(role.name if stint.era.by_birth else role.one)
    office = stint.era.info["office"]
    return typed(office["title"]) if stint.last.row["banker"] and office["powerful"] else ""


def _seat(history: History, stint: Stint) -> Iterator[str]:
    before, after = stint.among(stint.at.before), stint.among(stint.at.after)
    players = {standing.person.plays for standing in stint.own}
    if not stint.from_start:
        yield say("You took over this seat after the era had opened.")
    if not stint.to_close:
        yield say("You left this seat before the era closed.")
    if "observer" in players:
        yield say("While you observed, a bot played your seat.")
    if "bot" in players:
        yield say("For a time, your seat was handed to a bot.")
    if before and after and before.worth != after.worth:
        figures = {"before": history.money(before.worth), "after": history.money(after.worth)}
        yield say("The opening took you from {before} to {after}.", **figures)


def _money(history: History, stint: Stint) -> Iterator[str]:
    """The largest sums in and out during play, buying and mortgaging aside."""
    came, went, labels = Counter[str](), Counter[str](), stint.era.info["reasons"]
    for event, *_ in stint.entries("ledger"):
        reason = event["reason"]
        if event["type"] == "money" and event["round"] and reason not in INVESTMENTS:
            kind = PAYMENTS.get(reason) or typed(labels.get(reason, reason))
            came[kind] += event["amount"] * (event["to"] == stint.seat.index)
            went[kind] += event["amount"] * (event["from"] == stint.seat.index)

    def largest(sums: Counter[str]) -> str:
        return listing(noted(kind, history.money(sum)) for kind, sum in sums.most_common(2))

    if +came:
        yield say("What brought you most: {sums}.", sums=largest(+came))
    if +went:
        yield say("What cost you most: {sums}.", sums=largest(+went))


def _choices(stint: Stint) -> Iterator[str]:
    if days := [day.event["worked"] for day in stint.entries("day") if day.by == "person"]:
        yield say_count(
            "You chose on {count} working day, and worked on {worked}.",
            "You chose on {count} working days, and worked on {worked}.",
            len(days),
            worked=sum(days),
        )
    made = [choice for choice in stint.entries("choice") if choice.by == "person"]
    for kind, own in choices.by_type(made).items():
        yield say_count(*kind.of_player, len(own), taken=sum(kind.taken(c.event) for c in own))


def _setbacks(stint: Stint) -> Iterator[str]:
    if lost := len(stint.entries("turn_lost")):
        yield say_count("You lost {count} turn.", "You lost {count} turns.", lost)
    if stint.own[0].row["out"] and stint.from_start:
        yield say("You were out of the game.")
    for how, times in Counter(entry.event["how"] for entry in stint.entries("out")).items():
        yield say_count(*FATES[how], times)


def _lines(history: History, stints: Sequence[Stint]) -> Lines:
    """The seats' net worths where the player sat, and in bold the stretches that were theirs."""
    sat_at = dict.fromkeys(stint.at for stint in stints)
    steps, bands = timeline({a.era: [at for at in sat_at if at.era is a.era] for a in sat_at})
    every: dict[Seat, list[Point]] = defaultdict(list)
    own: dict[Seat, list[Point]] = defaultdict(list)
    for step in steps:
        for standing in (standing for table in step.tables for standing in table):
            every[standing.seat].append((step.x, standing.worth))
            if standing.person == stints[0].person:
                own[standing.seat].append((step.x, standing.worth))
    others = [path for seat, path in every.items() if path != own.get(seat)]
    lines = [Line("", others), Line(say("You"), [*own.values()], INK)]
    return Lines(say("Your net worth by round"), lines, history.money, bands)
