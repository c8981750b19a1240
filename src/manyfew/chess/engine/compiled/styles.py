"""The two ways in which the one search plays: each is a network, and margins to go with it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from manyfew.chess.engine.compiled.layout import OUTPUTS, Array, State
from manyfew.chess.engine.compiled.margins import Margins, margins_of


class Style(NamedTuple):
    weights: Path
    margins: Mapping[str, int]


BASIC = Style(Path(__file__).with_name("basic.npz"), margins_of("basic"))
"""Levels 1 to 4 and the published odds rest on this, so it does not change."""
FULL = Style(Path(__file__).with_name("weights.npz"), margins_of("full"))
"""Fitted by benchmarks/chess_tune.py."""


@cache
def _read_weights(path: Path) -> dict[str, Array]:
    with np.load(path) as arrays:
        return dict(arrays)


def _fill(target: Array, rows: Array) -> None:
    """A smaller network is the same as a large one whose other weights are all zero."""
    target["lanes"] = 0
    target["lanes"][..., : rows.shape[-2], : rows.shape[-1]] = rows


def adopt(state: State, style: Style) -> None:
    arrays, weights = _read_weights(style.weights), state.weights
    weights.values[:] = arrays["values"]
    _fill(weights.squares, arrays["squares"])
    _fill(weights.features["rows"], arrays["features"])
    _fill(weights.patterns.rows, arrays.get("patterns", np.zeros((0, 0))))
    _fill(weights.output, np.tile(arrays["output"], (OUTPUTS // len(arrays["output"]), 1)))
    np.asarray(state)["margins"] = tuple(style.margins[name] for name in Margins.__annotations__)
