"""The two ways in which the one search plays: each is a network, and margins to go with it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from manyfew.chess.engine.compiled.layout import OUTPUTS, Array, Margins, State
from manyfew.chess.engine.compiled.table import MAX_DEPTH


class Style(NamedTuple):
    weights: Path
    margins: Mapping[str, int]


BASIC = Style(
    Path(__file__).with_name("basic.npz"),
    {
        "window": 20,
        "hopeless_capture": 100,
        "standing_step": 100,
        "null_reduction": 4096,
        "late_moves": 40,
        "late_growth": 16,
        "futility": 300,
        "futility_step": 130,
        "quiet_loss": 25,
        "noisy_loss": 70,
        "reduction": 600,
        "reduction_growth": 448,
        "cut_reduction": 1024,
        "worsening_reduction": 512,
        "noisy_relief": 1024,
        "history_relief": 128,
        "correction": 0,
        "bonus_step": 150,
        "context_bonus": 0,
        "gain_weight": 0,
        "own_rate": 0,
        "context_rate": 0,
        "gain_doubt": 2**16,
        "disrepute": 2**15,
        "singular_depth": MAX_DEPTH + 1,
    },
)
"""Levels 1 to 4 and the published odds rest on this, so it does not change."""

FULL = Style(
    Path(__file__).with_name("weights.npz"),
    {
        "window": 15,
        "hopeless_capture": 229,
        "standing_step": 151,
        "null_reduction": 3605,
        "late_moves": 7,
        "late_growth": 25,
        "futility": 235,
        "futility_step": 125,
        "quiet_loss": 26,
        "noisy_loss": 45,
        "reduction": 757,
        "reduction_growth": 847,
        "cut_reduction": 929,
        "worsening_reduction": 444,
        "noisy_relief": 575,
        "history_relief": 120,
        "correction": 1331,
        "bonus_step": 121,
        "context_bonus": 20,
        "gain_weight": 86,
        "own_rate": 41,
        "context_rate": 24,
        "gain_doubt": 66,
        "disrepute": 4216,
        "singular_depth": 5,
    },
)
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
    np.asarray(state)["margins"] = tuple(style.margins[name] for name in Margins.dtype.names or ())
