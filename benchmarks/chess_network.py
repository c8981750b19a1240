"""The engine's network in floating point, with its slopes, and AdamW to follow them."""

import math

import numba
import numpy as np
from chess_lessons import SQUARES, Lessons
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from manyfew.chess.engine.analysis import ODDS_SCALE
from manyfew.chess.engine.compiled.evaluation import HIDDEN_BITS, OUTPUT_BITS
from manyfew.chess.engine.compiled.layout import (
    COMPANY,
    FEATURES,
    HIDDEN,
    OUTPUTS,
    PATTERN_SHAPES,
    PATTERNS,
    Features,
)
from manyfew.chess.engine.compiled.pieces import PIECES

SPARSE = SQUARES + PATTERNS
ONE = Features.dtype.names.index("one")


@intrinsic
def add_scaled(_, target, to_row, source, from_row, factor):
    """target[to_row] += source[from_row] * factor. numba's own loop is three times slower."""

    def generate(context, builder, signature, values):
        lanes = ir.VectorType(ir.FloatType(), HIDDEN)

        def place(at: int) -> ir.Value:
            array = context.make_array(signature.args[at])(context, builder, values[at])
            return builder.gep(builder.bitcast(array.data, lanes.as_pointer()), [values[at + 1]])

        first = builder.insert_element(lanes(None), values[4], cgutils.int32_t(0))
        factors = builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, HIDDEN)(None))
        step = builder.fmul(builder.load(place(2), align=4), factors, flags=["fast"])
        total = builder.fadd(builder.load(place(0), align=4), step, flags=["fast"])
        builder.store(total, place(0), align=4)

    return types.void(target, types.int64, source, types.int64, types.float32), generate


@numba.njit(fastmath=True)
def backpropagate(lessons, chosen, targets, beliefs, rows, output, row_slopes, output_slopes):
    """Adds up the slopes of the cross-entropy over `chosen`, and notes the network's `beliefs`."""
    hidden, zero = np.empty(HIDDEN, np.float32), np.float32(0)
    for i in chosen:
        which, score = lessons.situation[i], lessons.baseline[i]
        first = SPARSE + which * FEATURES
        hidden[:] = 0
        for k in range(lessons.starts[i], lessons.starts[i + 1]):
            add_scaled(hidden, 0, rows, lessons.rows[k], 1)
        for feature in range(FEATURES):
            if lessons.features[i, feature]:
                add_scaled(hidden, 0, rows, first + feature, lessons.features[i, feature])
        for lane in range(HIDDEN):
            hidden[lane] = max(hidden[lane], zero)
            score += hidden[lane] * output[which, lane]
        beliefs[i] = 1 / (1 + math.exp(-score * lessons.fade[i]))
        slope = np.float32((beliefs[i] - targets[i]) * lessons.fade[i])
        add_scaled(output_slopes, which, hidden, 0, slope)
        for lane in range(HIDDEN):
            hidden[lane] = slope * output[which, lane] * np.float32(hidden[lane] > 0)
        for k in range(lessons.starts[i], lessons.starts[i + 1]):
            add_scaled(row_slopes, lessons.rows[k], hidden, 0, 1)
        for feature in range(FEATURES):
            if lessons.features[i, feature]:
                add_scaled(row_slopes, first + feature, hidden, 0, lessons.features[i, feature])


@numba.njit(fastmath=True, error_model="numpy")
def _adam(value, mean, power, slopes, owners, rows, rate, decay):
    slope = np.zeros_like(value)
    for k in range(len(rows)):
        add_scaled(slope, owners[k], slopes, rows[k], 1)
    value, mean, power, slope = value.ravel(), mean.ravel(), power.ravel(), slope.ravel()
    single = np.float32
    for k in range(len(value)):
        mean[k] += single(0.1) * (slope[k] - mean[k])
        power[k] += single(0.002) * (slope[k] * slope[k] - power[k])
        value[k] -= rate * (mean[k] / (np.sqrt(power[k]) + single(0.5)) + decay * value[k])


@numba.njit
def _add_shares(total, value, owners, rows):
    for k in range(len(rows)):
        add_scaled(total, rows[k], value, owners[k], 1)


class Part:
    """A share in some `rows`, which is the same for all rows that have the same key."""

    def __init__(self, rows: np.ndarray, keys: np.ndarray, decay: float, pace: float = 1) -> None:
        self.rows, self.owners = rows.ravel(), np.unique(keys.ravel(), return_inverse=True)[1]
        self.value = np.zeros((self.owners.max() + 1, HIDDEN), np.float32)
        self.mean, self.power = np.zeros_like(self.value), np.ones_like(self.value)
        self.decay, self.pace = np.float32(decay), pace

    def step(self, slopes: np.ndarray, rate: float) -> None:
        moving = self.value, self.mean, self.power
        _adam(*moving, slopes, self.owners, self.rows, np.float32(rate * self.pace), self.decay)


def _total(parts: list[Part], size: int) -> np.ndarray:
    total = np.zeros((size, HIDDEN), np.float32)
    for part in parts:
        _add_shares(total, part.value, part.owners, part.rows)
    return total


def _square_parts(decay: float) -> list[Part]:
    """Shares for each piece, its rank, its file and its square, the same on both wings."""
    rows = np.arange(SQUARES)
    piece, rank, file = np.unravel_index(rows, (PIECES, 8, 8))
    file = np.minimum(file, 7 - file)
    return [
        Part(rows, piece, 0.01, 0.4),
        Part(rows, piece * 8 + rank, decay / 8, 0.7),
        Part(rows, piece * 8 + file, decay / 4, 0.7),
        Part(rows, (piece * 8 + rank) * 8 + file, decay),
    ]


def _pattern_parts(shape: tuple[int, ...], first: int, decay: float) -> list[Part]:
    """Mirror images are one pattern. A CAPITALIST's has a share that all kinds have in common."""
    numbers = np.arange(math.prod(shape))
    if shape == COMPANY:
        mirrored = numbers & 0o222 | numbers << 2 & 0o444 | numbers >> 2 & 0o111
        return [Part(first + numbers, np.minimum(numbers, mirrored), decay / 2)]
    whatever_kind = numbers % math.prod(shape[1:])
    return [Part(first + numbers, whatever_kind, decay / 8), Part(first + numbers, numbers, decay)]


def _whitening(features: np.ndarray) -> np.ndarray:
    """The mix of the features that Adam works best on: centred, of one size and unrelated."""
    centre, spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.5)
    centre[ONE], spread[ONE] = 0, 1
    standard = np.diag(1 / spread)
    standard[ONE] -= centre / spread
    scaled = features @ standard
    sizes, axes = np.linalg.eigh(scaled.T @ scaled / len(scaled))
    return (standard @ (axes / np.sqrt(sizes + 0.05)) @ axes.T).astype(np.float32)


class Network:
    def __init__(self, lessons: Lessons, decay: float, dice: np.random.Generator) -> None:
        self.typical = lessons.features[::100]
        self.mixing = _whitening(self.typical)
        dense, outputs = np.arange(OUTPUTS * FEATURES), np.arange(OUTPUTS)
        which, feature = np.divmod(dense, FEATURES)
        self.parts = [
            Part(SPARSE + dense, feature, 0.01),
            Part(SPARSE + dense, (which & 1) * FEATURES + feature, decay / 8, 0.5),
            Part(SPARSE + dense, (which & 2) * FEATURES + feature, decay / 8, 0.5),
            Part(SPARSE + dense, dense, decay / 2, 0.5),
            *_square_parts(decay),
        ]
        first = SQUARES
        for shape in PATTERN_SHAPES:
            self.parts += _pattern_parts(shape, first, decay)
            first += math.prod(shape)
        self.output_parts = [Part(outputs, 0 * outputs, 0.01), Part(outputs, outputs, decay / 8)]
        for part in (self.parts[0], self.output_parts[0]):
            part.value[:] = dice.normal(0, 0.1, part.value.shape)

    def weights(self) -> tuple[np.ndarray, np.ndarray]:
        rows = _total(self.parts, SPARSE + OUTPUTS * FEATURES)
        dense = rows[SPARSE:].reshape(OUTPUTS, FEATURES, HIDDEN)
        dense[:] = self.mixing @ dense
        return rows, _total(self.output_parts, OUTPUTS)

    def learn(
        self,
        lessons: Lessons,
        chosen: np.ndarray,
        targets: np.ndarray,
        beliefs: np.ndarray,
        rate: float,
    ) -> None:
        """One step toward the `chosen` targets. At a `rate` of 0, it only notes its `beliefs`."""
        weights = self.weights()
        row_slopes, output_slopes = slopes = tuple(map(np.zeros_like, weights))
        chosen = chosen[np.argsort(lessons.situation[chosen], kind="stable")]  # for the cache
        backpropagate(lessons, chosen, targets, beliefs, *weights, *slopes)
        if rate:
            dense = row_slopes[SPARSE:].reshape(OUTPUTS, FEATURES, HIDDEN)
            dense[:] = self.mixing.T @ dense
            for part in self.parts:
                part.step(row_slopes, rate)
            for part in self.output_parts:
                part.step(output_slopes, rate)

    def fixed_point(self) -> dict[str, np.ndarray]:
        """The arrays that the engine reads. The bias takes up the usual rounding error."""
        rows, output = self.weights()
        exact = rows[SPARSE:].reshape(OUTPUTS, FEATURES, HIDDEN) * 2**HIDDEN_BITS
        exact[:, ONE] += self.typical.mean(axis=0) @ (exact - np.rint(exact))
        arrays = {
            "squares": rows[:SQUARES] * 2**HIDDEN_BITS,
            "patterns": rows[SQUARES:SPARSE] * 2**HIDDEN_BITS,
            "features": exact,
            "output": output * ODDS_SCALE * 2**OUTPUT_BITS,
        }
        return {name: np.rint(a).clip(-32767, 32767).astype(np.int16) for name, a in arrays.items()}
