"""What players did when the rules gave them power over others, or a way round a fine."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from manyfew.debrief.charts import RUST, SAND, Bars, Column
from manyfew.debrief.eras import Entry
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Guess, Sheet
from manyfew.economy.events import Event
from manyfew.words import joined, noted, number, say, say_count, sentences, typed, wordings


class ChoiceType(NamedTuple):
    label: str
    taken: Callable[[Event], bool]
    rule: str
    of_player: tuple[str, str]
    """What a player is told of one chance, and of several, of which so many were `taken`."""


CHOICE_TYPES = {
    "permission": ChoiceType(
        say("Refused permission"),
        lambda event: not event["granted"],
        say("Whoever was asked for permission could refuse it at no cost."),
        wordings(
            "You had one request for permission, and refused {taken}.",
            "You had {count} requests for permission, and refused {taken}.",
        ),
    ),
    "hand_out": ChoiceType(
        say("Kept a railroad or utility"),
        lambda event: event["how"] == "give" and event["to"] == event["seat"],
        say("Whoever handed out the railroads and utilities could give them to anyone."),
        wordings(
            "You had one deed at the hand-out, and kept {taken}.",
            "You had {count} deeds at the hand-out, and kept {taken}.",
        ),
    ),
    "bribe": ChoiceType(
        say("Paid a bribe"),
        lambda event: event["paid"],
        say("A bribe went to another player, in place of the fine."),
        wordings(
            "You faced one fine, and dodged {taken} with a bribe.",
            "You faced {count} fines, and dodged {taken} with a bribe.",
        ),
    ),
    "forced_sale": ChoiceType(
        say("Forced a sale"),
        lambda event: event["seized"],
        say("The owner could not refuse a forced sale."),
        wordings(
            "You had one chance to force a sale, and took {taken}.",
            "You had {count} chances to force a sale, and took {taken}.",
        ),
    ),
}
"""By the type of the event that reports the choice."""


def by_type(made: Sequence[Entry]) -> dict[ChoiceType, list[Entry]]:
    return {
        choice_type: own
        for event, choice_type in CHOICE_TYPES.items()
        if (own := [choice for choice in made if choice.event["type"] == event])
    }


def use_of_power(history: History, named: bool) -> Chapter | None:
    bots_only = all(standing.person.plays == "bot" for standing in history.snapshots())
    every = [choice for era in history.eras for choice in era.entries("choice")]
    counted = [choice for choice in every if bots_only or choice.by != "bot"]
    if not (made := by_type(counted)):
        return None
    taken = [sum(kind.taken(choice.event) for choice in own) for kind, own in made.items()]
    passed = [len(own) - count for own, count in zip(made.values(), taken, strict=True)]
    sentence = say_count(
        "We took {taken} of {count} chance to gain at another’s cost.",
        "We took {taken} of {count} chances to gain at another’s cost.",
        len(counted),
        taken=sum(taken),
    )
    columns = [Column(say("Did it"), taken, RUST), Column(say("Did not"), passed, SAND)]
    missed = sum(choice.by in ("timer", "cover") for choice in counted)
    title = say("What players did with power")
    bars = Bars(title, [choice_type.label for choice_type in made], columns, number)
    return Chapter(
        "choices",
        title,
        sentence,
        [bars],
        Sheet.of(say("How often each choice was made"), say("Choice"), bars),
        ask=say("If the rules allow it, is it wrong?"),
        notes=sentences(
            *(choice_type.rule for choice_type in made),
            say_count(
                "{count} answer came from a timer, or from a bot covering for someone.",
                "{count} answers came from a timer, or from a bot covering for someone.",
                missed,
            )
            if missed
            else None,
            say("Bots’ own choices are left out.") if len(counted) < len(every) else None,
        ),
        guess=Guess(
            say("How many chances to gain at another’s cost did we take?"),
            [say("Under half"), say("Half or more")],
            [int(sum(taken) >= sum(passed))],
        ),
        names=[line for item in made.items() for line in _names(history, *item)] if named else (),
        bots=bots_only,
    )


def _names(history: History, choice_type: ChoiceType, made: list[Entry]) -> Iterator[str]:
    def name_of(choice: Entry) -> str:
        name = typed(choice.person.name)
        return noted(name, choice.at.table.name) if history.several_tables else name

    own = (choice for choice in made if choice_type.taken(choice.event) and choice.by == "person")
    counts = Counter((choice.person, name_of(choice)) for choice in own)
    if counts:
        who = (
            joined([name, f"×{n}"], " ") if n > 1 else name for (_, name), n in counts.most_common()
        )
        yield say("{choice}: {names}.", choice=choice_type.label, names=joined(who, ", "))
