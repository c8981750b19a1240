"""Recorded games as the network sees them, and what it should learn to say of each position."""

from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np

from manyfew.chess.engine.analysis import ODDS_SCALE
from manyfew.chess.engine.compiled import jit
from manyfew.chess.engine.compiled.evaluation import FADE, baseline, situation
from manyfew.chess.engine.compiled.features import describe
from manyfew.chess.engine.compiled.layout import FEATURES, State
from manyfew.chess.engine.compiled.patterns import list_patterns
from manyfew.chess.engine.compiled.pieces import EMPTY, PIECES
from manyfew.chess.engine.compiled.position import set_up

SQUARES = PIECES * 64


class Lessons(NamedTuple):
    """One for each position. Its squares and patterns are `rows[starts[i] : starts[i + 1]]`."""

    rows: np.ndarray
    starts: np.ndarray
    features: np.ndarray
    situation: np.ndarray
    baseline: np.ndarray  # in log-odds
    fade: np.ndarray


def sigmoid(x: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(x / 2)


def read_games(paths: list[Path]) -> np.ndarray:
    return np.concatenate([np.load(path)["samples"] for path in paths])


@numba.njit
def _describe_all(state, variant, described, samples, lessons):
    frame, used = state.frames[0], 0
    for i, sample in enumerate(samples):
        for square in range(64):
            frame.position.squares[square] = piece = sample.squares[square]
            lessons.rows[used] = piece * 64 + square
            used += piece != EMPTY
        for option in range(len(variant)):
            variant[option] = sample.variant[option]
        set_up(state, np.int64(sample.turn), np.int64(sample.clock), 0)
        describe(state.variant, frame, state.features)
        for pattern in range(list_patterns(frame, state.patterns)):
            lessons.rows[used] = SQUARES + state.patterns.numbers[pattern]
            used += 1
        for feature in range(FEATURES):
            lessons.features[i, feature] = described[feature]
        lessons.starts[i + 1] = used
        lessons.situation[i] = situation(state.variant, frame.position)
        lessons.baseline[i] = baseline(state.variant, frame.position) / ODDS_SCALE


def _view_of(state: State, field: str, element: type) -> np.ndarray:
    kind, offset = State.dtype.fields[field][:2]
    return np.asarray(state).reshape(1).view(np.uint8)[offset:][: kind.itemsize].view(element)


def lessons_from(samples: np.ndarray, values: np.ndarray) -> Lessons:
    jit.load(set_up, may_compile=True)
    jit.compile_kernels()
    state, size = State.zeros(), len(samples)
    state.weights.values[:] = values
    lessons = Lessons(
        np.empty(size * (64 + len(state.patterns.numbers)), np.uint16),  # mostly never touched
        np.zeros(size + 1, np.int64),
        np.empty((size, FEATURES), np.int8),
        np.empty(size, np.int8),
        np.empty(size, np.float32),
        (1 - samples["clock"] / 1024 * FADE).astype(np.float32),
    )
    views = _view_of(state, "variant", np.int64), _view_of(state, "features", np.int16)
    _describe_all(state, *views, samples, lessons)
    return lessons


@numba.njit
def look_ahead(samples, beliefs, by_material, foresight, impatience):
    """TD(lambda): a position's target is a fading average of the beliefs that followed it.

    Only quiet positions' beliefs count. A share `impatience` of games is taken to end at each ply
    and be judged by material, so that a near win is worth more than a far one.
    """
    targets, later = np.empty_like(beliefs), 0.0
    for i in range(len(samples) - 1, -1, -1):
        if samples[i].plies_left == 0:
            later = samples[i].result / 2
        targets[i] = later = later + impatience * (by_material[i] - later)
        if samples[i].quiet:
            later += (1 - foresight) * (beliefs[i] - later)
    return targets
