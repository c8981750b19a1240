"""Measure one table of the odds that the pages show, and write its data file.

python benchmarks/chess_odds.py rows|presets|curve
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from manyfew.chess import Rules
from manyfew.chess.odds import CURVE_RULES
from manyfew.chess.presets import PRESETS
from manyfew.debrief.charts import draw
from manyfew.debrief.chess import curve_chart
from manyfew.lab.balance import balance

ROOT = Path(__file__).parents[1]
DATA = ROOT / "src" / "manyfew" / "chess" / "data"
CHART = ROOT / "docs" / "images" / "chess-curve.svg"


class Setting(NamedTuple):
    rules: Rules
    level: int | None = None
    fen: str | None = None


class Table(NamedTuple):
    settings: list[Setting]
    games: int
    seed: int


KEEP, LAST_STAND = {"succession": "keep"}, {"last_stand": "on"}
ANY_JUMP, EACH_MOVE = {"bourgeoisie_jump": "any"}, {"secretary": "each-move"}
HOUSE_RULES = [{}, KEEP, LAST_STAND, KEEP | LAST_STAND]
ROWS = [{"rows": rows} | rules for rules in HOUSE_RULES for rows in (1, 2, 3, 4)]
ROWS += [EACH_MOVE, ANY_JUMP | EACH_MOVE]
PRESET_LEVELS = {"fair-fight": (3, None), "small": (2, 1)}  # the pages show the first
TABLES = {
    "rows": Table([Setting(Rules.from_options(options)) for options in ROWS], games=200, seed=0),
    # A seed of its own: the games that confirm a preset are not those that it was picked from.
    "presets": Table(
        [
            Setting(preset.rules, level, preset.fen)
            for name, preset in PRESETS.items()
            for level in PRESET_LEVELS[name]
        ],
        games=400,
        seed=401,
    ),
    "curve": Table(
        [
            Setting(replace(CURVE_RULES, proletarians=army), level)
            for level in (1, 2, 3, 4)
            for army in range(8, 21)
        ],
        games=60,
        seed=0,
    ),
}


def measure(setting: Setting, table: Table, jobs: int | None) -> dict[str, object]:
    rules, level, fen = setting
    result = balance(rules, table.games, level=level, fen=fen, seed=table.seed, jobs=jobs)
    figures, lengths = result.to_json(), sorted(result.lengths.elements())
    usual = Rules().options()
    options = {name: value for name, value in rules.options().items() if value != usual[name]}
    row = {"rules": options, "level": level, "fen": fen}
    row |= {name: figures[name] for name in figures["shares"]}
    row["median_plies"] = lengths[len(lengths) // 2]
    row["long_plies"] = lengths[len(lengths) * 9 // 10]
    return {name: value for name, value in row.items() if value is not None}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    table, lines = TABLES[arguments.table], []
    for setting in table.settings:
        lines.append(json.dumps(measure(setting, table, arguments.jobs)))
        print(lines[-1], flush=True)
    text = "[\n  " + ",\n  ".join(lines) + "\n]\n"
    (DATA / f"odds-{arguments.table}.json").write_text(text, encoding="utf-8")
    if arguments.table == "curve":
        CHART.write_text(draw(curve_chart()), encoding="utf-8")


if __name__ == "__main__":
    main()
