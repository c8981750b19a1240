"""What the class said. No chart shows an answer that could be traced to one student."""

from statistics import fmean

from manyfew.debrief.charts import FELT, RUST, SAND, Bars, Column
from manyfew.debrief.contrasts import Contrast, Sample
from manyfew.debrief.eras import Standing
from manyfew.debrief.evidence import Rating
from manyfew.debrief.history import History
from manyfew.debrief.story import Chapter, Guess, Sheet, written
from manyfew.words import number, say, wording

FEWEST_RATINGS = 3
"""An average of fewer could give away their answers."""
LEAST_SCORE = 0.3
VOTES = {
    "before": (
        say("Before"),
        SAND,
        wording("Before playing, {era} led with {votes} of {cast} votes."),
        say("Before playing, the vote was tied."),
    ),
    "after": (
        say("After"),
        FELT,
        wording("After playing, {era} led with {votes} of {cast} votes."),
        say("After playing, the vote was tied."),
    ),
}
"""For each vote: its name, its colour, and its headline with a leader and without."""


def vote(history: History) -> Chapter | None:
    """The totals of both votes, under a headline about the later one."""
    titles = [era.title for era in history.planned.values()]
    totals = {
        when: counts
        for when in VOTES
        if any(counts := [history.evidence.votes.get(when, {}).get(k, 0) for k in history.planned])
    }
    if not totals:
        return None
    columns = [Column(VOTES[when][0], counts, VOTES[when][1]) for when, counts in totals.items()]
    when, counts = [*totals.items()][-1]
    *_, led, tied = VOTES[when]
    leader = counts.index(max(counts)) if counts.count(max(counts)) == 1 else None
    title = say("Which system would you choose?")
    bars = Bars(title, titles, columns, number)
    lead = {"era": titles[leader or 0], "votes": max(counts), "cast": sum(counts)}
    return Chapter(
        "vote",
        title,
        tied if leader is None else say(led, **lead),
        [bars],
        Sheet.of(say("Votes for each system"), say("System"), bars),
        ask=say("Would you vote the same way if you knew your role?"),
        notes=say(
            "Choosing without knowing your place is the philosopher John Rawls’s test of a just"
            " society: the veil of ignorance."
        ),
        guess=Guess(
            say("Which system led after playing?")
            if when == "after"
            else say("Which system led before playing?"),
            [*titles, say("A tie")],
            [len(titles) if leader is None else leader],
        ),
    )


def score(value: float) -> str:
    return number(value, 1)


def fairness(history: History) -> Chapter | None:
    closes = history.rated_closes()
    ratings = {
        era.title: own
        for era in history.eras
        if len(own := [pair for pair in closes if pair[0].era == era.key]) >= FEWEST_RATINGS
    }
    if not ratings:
        return None
    samples = {title: Sample((r.table, r.score) for r, _ in own) for title, own in ratings.items()}
    rated, title = Contrast(samples, LEAST_SCORE), say("How fair did it feel?")
    richer, poorer = zip(*map(_by_wealth, ratings.values()), strict=True)
    everyone = Column(say("Everyone"), [*map(rated.mean, samples)])
    halves = [Column(say("Richer half"), richer), Column(say("Poorer half"), poorer, RUST)]
    rows = [
        [name, str(len(samples[name]))]
        + [written(score, column.values[row]) for column in (everyone, *halves)]
        for row, name in enumerate(samples)
    ]
    return Chapter(
        "fairness",
        title,
        _verdict(rated),
        [Bars(title, [*samples], [everyone], score, top=5)],
        Sheet(
            say("The average rating, from 1 (very unfair) to 5 (very fair)"),
            [say("Era"), say("Answers"), *(column.name for column in (everyone, *halves))],
            rows,
        ),
        ask=say("Did you judge the rules, or how you did under them?"),
        notes=say(
            "Richer and poorer are within each table; a player in the middle counts as poorer."
            " An average of fewer than {fewest} answers is not shown.",
            fewest=FEWEST_RATINGS,
        ),
        guess=rated.guess(say("Which era did we find fairer?")),
    )


def _by_wealth(ratings: list[tuple[Rating, Standing | None]]) -> list[float | None]:
    """The richer half's average and the poorer's. One alone would give the other's away."""
    halves: dict[bool, list[int]] = {True: [], False: []}
    for rating, close in ratings:
        if close:
            halves[close.in_richer_half].append(rating.score)
    enough = min(map(len, halves.values())) >= FEWEST_RATINGS
    return [fmean(scores) if enough else None for scores in halves.values()]


def _verdict(rated: Contrast) -> str:
    ends = rated.ends(score)
    if rated.most == rated.least:
        return say("We rated {most} {high} out of 5 for fairness.", **ends)
    if not rated.clear:
        return say("We rated no era clearly fairer than another.")
    return say("We rated {most} {high} out of 5 for fairness, and {least} {low}.", **ends)
