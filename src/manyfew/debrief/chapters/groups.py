"""What roles dealt by lot did to net worth, in the last era that dealt any."""

from functools import partial

from manyfew.debrief.charts import Bars, Column
from manyfew.debrief.contrasts import LEAST_MONEY, Contrast, Sample
from manyfew.debrief.eras import Era, Role, Seat, Standings, worths
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Sheet
from manyfew.words import capital, say, sentences, typed

ROLE_RULES = ("levies", "payouts", "opening", "rent", "rights", "jail_immune", "roles")
"""The parts of an era's document that best explain a gap between its roles, the best first."""
MOST_RULES = 3


def by_lot(history: History) -> Chapter | None:
    dealt = [era for era in history.eras if not era.by_birth and len(_holders(era)) > 1]
    if not dealt:
        return None
    era = dealt[-1]
    seats = _holders(era)
    roles = {capital(role.plural): role for role in seats}

    def samples(moment: str) -> dict[str, Sample]:
        return {name: era.sample(partial(_of, seats[r]), moment) for name, r in roles.items()}

    ended, colours = Contrast(samples("close"), LEAST_MONEY), [role.colour for role in seats]
    columns = [
        Column(name, [own.mean if own else None for own in samples(moment).values()], colours)
        for name, moment in ((say("Before"), "before"), (say("At the close"), "close"))
    ]
    sentence = say("No group ended {era} clearly richer than another.", era=era.title)
    if ended.clear:
        who = {"most": roles[ended.most].all, "least": roles[ended.least].all}
        ends = ended.ends(history.money) | who | {"era": era.title}
        sentence = say(
            "{most} ended {era} with {high} on average, against {low} for {least}.", **ends
        )
    bars = Bars(say("Average net worth"), [*roles], columns, history.money)
    own = [rule for rule in era.info["rules"] if not rule["standard"]]
    rules = [
        rule["text"] for key in ROLE_RULES for rule in own if rule["path"].split(".")[0] == key
    ]
    return Chapter(
        "groups",
        say("Net worth by group"),
        capital(sentence),
        [bars],
        Sheet.of(bars.title, era.title, bars),
        ask=say("Did your role or your play decide how you did? When did you notice?"),
        notes=sentences(
            say("These are roles in the game. They say nothing about who played them."),
            *map(typed, rules[:MOST_RULES]),
        ),
        guess=ended.guess(say("Who ended {era} richer?", era=era.title)),
    )


def _holders(era: Era) -> dict[Role, set[Seat]]:
    """The seats that held each role at the close. Players who stayed out of the era had none."""
    roles, close = era.roles.values(), era.standings()
    return {role: seats for role in roles if (seats := {s.seat for s in close if s.role == role})}


def _of(seats: set[Seat], table: Standings) -> list[int]:
    return worths(standing for standing in table if standing.seat in seats)
