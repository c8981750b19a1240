"""Rewrites the manual's tables that copy a data file: `uv run scripts/manual_tables.py`.

Each stands between `<!-- table: NAME -->` and `<!-- end of table -->`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from manyfew.chess import Rules
from manyfew.chess.engine import LEVELS
from manyfew.chess.odds import Odds, curves, measured, tipping_point
from manyfew.chess.presets import PRESETS
from manyfew.chess.puzzles import GRADES, puzzles
from manyfew.economy import era_info
from manyfew.features.lesson.presets import PRESETS as PLANS
from manyfew.features.lesson.presets import Preset as Plan

DOCS = Path(__file__).parents[1] / "docs"
MARKED = re.compile(r"(<!-- table: ([\w-]+) -->\n).*?(<!-- end of table -->)", re.DOTALL)

Rows = Iterator[tuple[object, ...]]
"""The headings, and then the rows."""


def plans() -> Rows:
    yield "Plan", "With our house rules", "As printed"
    for plan in PLANS.values():
        ours, printed = (course_of(plan, recommended) for recommended in (True, False))
        yield plan.title, ours, "The same" if printed == ours else printed


def course_of(plan: Plan, recommended: bool) -> str:
    steps = []
    for era in plan.eras:
        if era in plan.wait_before:
            steps.append("a break")
        steps.append(f"{era_info(era)['title']} {plan.rounds_of(era, recommended)}")
    return (" or " if plan.side_by_side else ", ").join(steps)


def levels() -> Rows:
    yield "Level", "Name", "Nodes a move", "Misjudges by up to, in proletarians", "Random moves"
    for number, (name, nodes, noise, whims) in LEVELS.items():
        yield number, name, f"{nodes:,}", f"{noise / 100:g}", f"{whims:.0%}"


def tipping_points() -> Rows:
    yield "Level", "Proletarians from which on the socialists score at least half"
    for level, curve in curves().items():
        yield level, tipping_point(curve)


def presets() -> Rows:
    results = ("socialists", "Draws", "CAPITALISTS", "Plies: median", "nine in ten")
    yield "Preset", "Options", "Played at", *results
    names = {(preset.rules, preset.fen): name for name, preset in PRESETS.items()}
    for odds in measured("presets"):
        setting = f"`{names[odds.rules, odds.fen]}`", options_of(odds.rules)
        strength = f"level {odds.level}" if odds.level else "the default nodes"
        yield *setting, strength, *outcomes(odds), odds.median_plies, odds.long_plies


def odds_by_rows() -> Rows:
    yield "Options", "Rows", "socialists", "Draws", "CAPITALISTS", "Score"
    for odds in measured("rows"):
        yield options_of(odds.rules), odds.rules.rows, *outcomes(odds), score_of(odds)


def outcomes(odds: Odds) -> tuple[int, int, int]:
    return odds.socialists, odds.draws, odds.capitalists


def score_of(odds: Odds) -> str:
    mean_square = (odds.socialists + odds.draws / 4) / odds.games
    margin = 1.96 * ((mean_square - odds.score**2) / (odds.games - 1)) ** 0.5
    return f"{odds.score:.0%} ± {margin:.0%}" if margin else f"{odds.score:.0%}"


def options_of(rules: Rules) -> str:
    usual = Rules(rows=rules.rows).options()
    changed = [f"`{key}={value}`" for key, value in rules.options().items() if value != usual[key]]
    return ", ".join(changed) or "default"


def puzzle_counts() -> Rows:
    yield "Grade", "Win material", "Take every piece"
    counts = Counter((puzzle["grade"], puzzle["goal"]) for puzzle in puzzles())
    for grade, name in GRADES.items():
        yield name, counts[grade, "material"], counts[grade, "finish"]


TABLES: dict[str, Callable[[], Rows]] = {
    "plans": plans,
    "levels": levels,
    "tipping-points": tipping_points,
    "presets": presets,
    "odds": odds_by_rows,
    "puzzles": puzzle_counts,
}


def markdown(rows: Rows) -> str:
    headings, *body = rows
    lines = ["| " + " | ".join(map(str, row)) + " |\n" for row in (headings, *body)]
    lines.insert(1, "|---" * len(headings) + "|\n")
    return "".join(lines)


def with_current_tables(text: str) -> str:
    return MARKED.sub(lambda found: found[1] + markdown(TABLES[found[2]]()) + found[3], text)


if __name__ == "__main__":
    for page in DOCS.rglob("*.md"):
        text = page.read_text(encoding="utf-8")
        if (current := with_current_tables(text)) != text:
            page.write_text(current, encoding="utf-8")
            print(f"Rewrote {page.relative_to(DOCS)}")
