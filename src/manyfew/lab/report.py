"""One simulation, or two side by side, told as a story of charts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from manyfew.debrief.charts import FELT, RUST, Bars, Column, Write
from manyfew.debrief.story import Chapter, Sheet, Story
from manyfew.economy import Settings, board_data
from manyfew.economy.words import money
from manyfew.lab.simulate import Study, clearly_apart, enough_games
from manyfew.words import (
    Message,
    listing,
    number,
    percent,
    say,
    say_count,
    sentences,
    typed,
    wordings,
)

Summary = Mapping[str, Any]
Era = Mapping[str, Any]

MEASURES = {
    "gini": say("Gini"),
    "total_wealth": say("Total wealth"),
    "poorest": say("Poorest player"),
    "richest": say("Richest player"),
    "bankruptcies": say("Bankruptcies"),
    "turns_lost": say("Turns lost"),
}
CHAPTERS = (
    ("equality", say("Equality and wealth"), "gini", "total_wealth"),
    ("extremes", say("The poorest and the richest"), "poorest", "richest"),
    ("hardship", say("Bankruptcies and lost turns"), "bankruptcies", "turns_lost"),
)
SUMS = ("total_wealth", "poorest", "richest")
BOTS = {
    "self-interested": wordings("{count} self-interested bot", "{count} self-interested bots"),
    "fair-minded": wordings("{count} fair-minded bot", "{count} fair-minded bots"),
    "random": wordings("{count} random bot", "{count} random bots"),
}
OPTIONS = {
    ("telling_cards", True): say("Each era’s most typical cards come first."),
    ("comeback", "never"): say("Players who go out stay out."),
    ("comeback", "next-round"): say("House rule: players who go out are back the next round."),
    ("work", True): say("House rule: each round ends with a working day."),
}
RUN_COLOURS = (FELT, RUST)
SQUARES_SHOWN = 8
READING = say(
    "Means for one table at each era’s close. A whisker is the 95% confidence interval of the"
    " mean: single games vary far more."
)
CAPTION = say("Means for one table at each era’s close, with 95% confidence intervals")
ONE_GAME = say("One game’s figures at each era’s close")


class Run:
    """One simulation. Beside another it has a `letter`, and what is said of it says whose it is."""

    def __init__(self, summary: Summary, letter: str) -> None:
        self.summary, self.letter, self.games = summary, letter, summary["games"]
        self.name = letter and say("Run {letter}", letter=letter)
        self.eras: dict[str, Era] = {era["key"]: era for era in summary["eras"]}
        """The eras that any game reached, by their keys."""

    def says(self, text: str) -> str:
        return say("Run {letter}: {text}", letter=self.letter, text=text) if self.letter else text

    def resting_on(self, key: str, text: str = "") -> str:
        """A text about an era, or its title, with its number of games if some did not reach it."""
        games, text = self.eras[key]["games"], text or typed(self.eras[key]["title"])
        if games == self.games:
            return text
        return say_count("{text} ({count:,} game)", "{text} ({count:,} games)", games, text=text)


def tell_runs(summaries: Sequence[Summary]) -> Story:
    runs = list(map(Run, summaries, "AB" if len(summaries) > 1 else [""]))
    settings = [Study(**run["settings"]).settings for run in summaries]
    chapters = [*(_chapter(runs, *each) for each in CHAPTERS), _landings(runs, settings[0])]
    lines = {
        letter: run.says(_describe(run.summary)) for letter, run in zip("AB", runs, strict=False)
    }
    summary = Message.of("\n".join(f"{{{letter}}}" for letter in lines), dict(lines))
    title = say("Two runs side by side") if len(runs) > 1 else say("Simulated games")
    return Story(title, summary, chapters, settings, _sheet(runs, [*MEASURES]))


def cautions(run: Summary) -> list[str]:
    """What a reader must know about how many games the figures rest on."""
    reached = {era["key"]: era["games"] for era in run["eras"]}
    said: list[str] = []
    for era in run["planned"]:
        terms = {"few": reached.get(era["key"]), "all": run["games"], "era": typed(era["title"])}
        if not terms["few"]:
            said.append(say("No game reached {era}.", era=terms["era"]))
        elif terms["few"] < run["games"]:
            said.append(say("Only {few:,} of the {all:,} games reached {era}.", **terms))
    if 1 in reached.values():
        said.append(say("A figure from one game has no interval, since it may be all luck."))
    return said


def with_margin(era: Era, measure: str, write: Write) -> str:
    """A mean, with its interval if more than one game gives it one."""
    mean, high = era[measure]["mean"], era[measure]["high"]
    if era["games"] == 1:
        return write(mean)
    return Message.of("{mean} ± {margin}", {"mean": write(mean), "margin": write(high - mean)})


def _writer(runs: list[Run], measure: str) -> Write:
    if measure in SUMS:
        return lambda amount: typed(money(amount, runs[0].summary["settings"]["currency"]))
    return partial(number, decimals=2)


def _describe(run: Summary) -> str:
    settings = run["settings"]
    titles, lengths = [typed(era["title"]) for era in run["planned"]], settings["rounds"]
    if len(set(lengths)) == 1:
        eras: str = say_count(
            "{count:,} round of {eras}",
            "{count:,} rounds of {eras}",
            lengths[0],
            eras=listing(titles),
        )
    else:
        eras = listing(
            say_count("{era} ({count:,} round)", "{era} ({count:,} rounds)", rounds, era=title)
            for title, rounds in zip(titles, lengths, strict=True)
        )
    return sentences(
        say_count(
            "{count:,} game of {bots}, playing {eras}, with seed {seed}.",
            "{count:,} games of {bots}, playing {eras}, with seed {seed}.",
            run["games"],
            bots=listing(
                say_count(*BOTS[kind], n) for kind, n in Counter(settings["bots"]).items()
            ),
            eras=eras,
            seed=settings["seed"],
        ),
        *(said for (option, value), said in OPTIONS.items() if settings[option] == value),
        *cautions(run),
    )


def _chapter(runs: list[Run], id: str, title: str, *measures: str) -> Chapter:
    found = sentences(*(_finding(runs, measure) for measure in measures))
    shown = [_chart(runs, measure) for measure in measures]
    reading = READING if any(run.games > 1 for run in runs) else ONE_GAME
    return Chapter(id, title, found, shown, _sheet(runs, measures), notes=reading, bots=True)


def _ends(run: Run, measure: str, write: Write) -> str:
    """Eras whose figures read the same share an end."""
    means = {key: era[measure]["mean"] for key, era in run.eras.items()}
    low, high = write(min(means.values())), write(max(means.values()))
    lowest, highest = (
        listing(run.resting_on(key) for key, mean in means.items() if write(mean) == end)
        for end in (low, high)
    )
    told = {"measure": MEASURES[measure], "low": low, "lowest": lowest}
    if low == high:
        return say("{measure}: {low} in {lowest}.", **told)
    told |= {"high": high, "highest": highest}
    return say("{measure}: from {low} in {lowest} to {high} in {highest}.", **told)


def _finding(runs: list[Run], measure: str) -> str:
    """How two runs differ in the eras that they share, or else each run's range."""
    label, write = MEASURES[measure], _writer(runs, measure)
    theirs = runs[1].eras if len(runs) > 1 else {}
    if not (shared := [(era, theirs[key]) for key, era in runs[0].eras.items() if key in theirs]):
        return sentences(*(run.says(_ends(run, measure, write)) for run in runs))
    if not (judged := [pair for pair in shared if enough_games(*pair)]):
        return say("{measure}: too few games to tell a difference from luck.", measure=label)
    if not (apart := [pair for pair in judged if clearly_apart(*pair, measure)]):
        if judged != shared:
            return say(
                "{measure}: no clear difference in any era that enough games reached.",
                measure=label,
            )
        return say(
            "{measure}: no clear difference, as the two runs’ intervals overlap in every era.",
            measure=label,
        )
    era, _ = max(apart, key=lambda pair: abs(pair[0][measure]["mean"] - pair[1][measure]["mean"]))
    key = era["key"]
    a, b = (run.resting_on(key, write(run.eras[key][measure]["mean"])) for run in runs)
    told = {"measure": label, "era": typed(era["title"]), "a": a, "b": b}
    if len(apart) == 1:
        return say(
            "{measure}: the runs differ in {era}, with {a} in run A and {b} in run B.", **told
        )
    return say(
        "{measure}: the runs differ most in {era}, with {a} in run A and {b} in run B.", **told
    )


def _chart(runs: list[Run], measure: str) -> Bars:
    colours = {key: era["colour"] for run in runs for key, era in run.eras.items()}
    series = []
    for run, colour in zip(runs, RUN_COLOURS, strict=False):
        figures = [run.eras.get(key, {}).get(measure) for key in colours]
        means = [figure and figure["mean"] for figure in figures]
        intervals = [(one["low"], one["high"]) if one else (0, 0) for one in figures]
        paint = colour if run.letter else [*colours.values()]
        series.append(Column(run.name, means, paint, intervals=intervals if run.games > 1 else ()))
    labels = [_row_label(runs, key) for key in colours]
    return Bars(MEASURES[measure], labels, series, _writer(runs, measure))


def _row_label(runs: list[Run], key: str) -> str:
    """An era's label, with its smallest share of games, since a chart may be seen alone."""
    reached = [run for run in runs if key in run.eras]
    return min(reached, key=lambda run: run.eras[key]["games"] / run.games).resting_on(key)


def _sheet(runs: list[Run], measures: Sequence[str]) -> Sheet:
    # A Gini's interval is often narrower than 0.01.
    writers = {measure: _writer(runs, measure) for measure in measures}
    writers["gini"] = partial(number, decimals=3)

    def row(run: Run, key: str) -> list[str]:
        heading = run.resting_on(key)
        if run.letter:
            heading = say("{era}, run {letter}", era=heading, letter=run.letter)
        return [heading, *(with_margin(run.eras[key], each, writers[each]) for each in measures)]

    keys = dict.fromkeys(key for run in runs for key in run.eras)
    rows = [row(run, key) for key in keys for run in runs if key in run.eras]
    caption = CAPTION if any(run.games > 1 for run in runs) else ONE_GAME
    return Sheet(caption, [say("Era"), *(MEASURES[measure] for measure in measures)], rows)


def _landings(runs: list[Run], settings: Settings) -> Chapter:
    write = partial(percent, decimals=2)
    squares = [typed(square["name"]) for square in board_data(settings.streets)]
    counts = [run.summary["landings"] for run in runs]
    shares = [[count / (sum(each) or 1) for count in each] for each in counts]
    own = shares[0]
    top = sorted(range(len(squares)), key=lambda square: -own[square])[:SQUARES_SHOWN]
    series = [
        Column(run.name, [share[n] for n in top], colour)
        for run, share, colour in zip(runs, shares, RUN_COLOURS, strict=False)
    ]
    rows = [
        [Message.of("{n}. {square}", {"n": n, "square": square}), *map(write, landed)]
        for n, (square, *landed) in enumerate(zip(squares, *shares, strict=True))
    ]
    most = [square for square, share in zip(squares, own, strict=True) if share == own[top[0]]]
    finding = say_count(
        "{share} of rolls ended on {squares}, more than on any other square.",
        "{share} of rolls ended on each of {squares}, more than on any other square.",
        len(most),
        share=write(own[top[0]]),
        squares=listing(most),
    )
    columns = [say("Square"), *(one.name or say("Share of rolls") for one in series)]
    heading = say("The {count} commonest squares, as shares of all rolls", count=SQUARES_SHOWN)
    return Chapter(
        "landings",
        say("Where the tokens landed"),
        runs[0].says(finding),
        charts=[Bars(heading, [squares[n] for n in top], series, write)],
        sheet=Sheet(say("Where the token stood after each roll"), columns, rows),
        notes=say("Counted once a roll, and any card that it led to, was resolved."),
        bots=True,
    )
