"""The puzzles, easiest first. benchmarks/chess_puzzles.py mines and proves them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from manyfew.words import say_as

GRADES = {
    1: say_as("puzzle", "Easy"),
    2: say_as("puzzle", "Medium"),
    3: say_as("puzzle", "Hard"),
    4: say_as("puzzle", "Very hard"),
}


@cache
def puzzles() -> list[dict[str, Any]]:
    """Each puzzle's `fen`, `grade`, `goal`, and in UCI its `line` of moves and replies."""
    return list(json.loads((files(__package__) / "data" / "puzzles.json").read_bytes()))
