"""Several lessons side by side: the same era, played by different classes."""

from collections import defaultdict

from manyfew.debrief.charts import Bars, Column
from manyfew.debrief.contrasts import LEAST_SHARE, Contrast, Sample
from manyfew.debrief.eras import Era, Standings, worths
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Sheet
from manyfew.words import percent, say, typed


def side_by_side(history: History) -> Chapter | None:
    """The richest player's share in each class, after the last era that two classes share."""
    names = list(dict.fromkeys(typed(table.section) for table in history.evidence.tables))
    by_era = {era.title: _by_class(era) for era in history.eras}
    shared = [title for title, classes in by_era.items() if len(classes) > 1]
    if not shared:
        return None
    era = shared[-1]
    shares, title = Contrast(by_era[era], LEAST_SHARE), say("The richest player’s share")
    sentence = say("After {era}, the classes did not clearly differ.", era=era)
    if shares.clear:
        ends = shares.ends(percent) | {"era": era}
        sentence = say("After {era}, it was {high} in {most}, and {low} in {least}.", **ends)
    rows = [
        [label, *(percent(classes[name].mean) if name in classes else "–" for name in names)]
        for label, classes in by_era.items()
    ]
    column = Column("", [*map(shares.mean, shares.samples)])
    return Chapter(
        "sections",
        title,
        sentence,
        [Bars(title, [*shares.samples], [column], percent, top=1)],
        Sheet(title, [say("Era"), *names], rows),
        ask=say("Under the same rules, what could make classes differ?"),
        notes=say(
            "Each figure is the share of a table’s wealth that its richest player held, averaged"
            " over one class’s tables. The other charts pool the classes."
        ),
    )


def _by_class(era: Era) -> dict[str, Sample]:
    shares: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for one in era.table_eras:
        shares[typed(one.table.section)].append((one.table.id, _richest_share(one.close)))
    return {section: Sample(own) for section, own in shares.items()}


def _richest_share(table: Standings) -> float:
    total = sum(worths(table))
    return max(worths(table)) / total if total else 1 / len(table)
