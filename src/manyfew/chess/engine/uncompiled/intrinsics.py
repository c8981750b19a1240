"""Stands in for `compiled.intrinsics`, which says what each of these does."""

import ctypes
from collections.abc import Iterator
from typing import Any

import numpy as np

from manyfew.chess.engine.compiled.layout import HIDDEN

WORD, SIGN = 2**64 - 1, 2**63


def count(bits: int) -> int:
    return (bits & WORD).bit_count()


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return (bits & WORD).bit_length() - 1


def each_bit(bits: int) -> Iterator[int]:
    while bits := bits & WORD:
        yield lowest(bits)
        bits &= bits - 1


def shift_down(bits: int, places: int) -> int:
    return (bits & WORD) >> places


def rotate_down(bits: int, by: int) -> int:
    return (((bits & WORD) * (WORD + 2) >> by % 64) + SIGN & WORD) - SIGN


def times(a: int, b: int) -> int:
    return (a * b + SIGN & WORD) - SIGN


words_at = (ctypes.c_int64 * 2).from_address


def prefetch(address: int) -> None:
    pass


def copy_record(target: Any, source: Any) -> None:
    _numbers(target)[:] = _numbers(source)


def add_row(total: Any, row: Any, factor: int) -> None:
    _numbers(total)[:] += _numbers(row) * factor


def add_rows(total: Any, start: Any, rows: Any, numbers: Any, size: int) -> None:
    chosen = _numbers(rows).reshape(-1, HIDDEN)[_numbers(numbers)[:size]]
    _numbers(total)[:] = _numbers(start) + chosen.sum(0, np.int16)


def add_mark(marks: Any, bits: int) -> None:
    squares = _numbers(marks, np.uint8)
    fresh = np.unpackbits(np.array([bits], "<i8").view(np.uint8), bitorder="little")
    squares[:] = squares << 1 | fresh


def network(start: Any, inputs: Any, rows: Any, output: Any) -> int:
    total = _numbers(start) + _numbers(inputs) @ _numbers(rows).reshape(-1, HIDDEN)
    return int(np.maximum(total, 0).astype(np.int32) @ _numbers(output))


def greatest_below(numbers: Any, size: int, limit: int) -> int:
    return max([number for number in numbers.moves[:size] if number < limit], default=-(2**31))


def _numbers(record: Any, kind: Any = np.int16) -> Any:
    """A record's memory as an array."""
    return np.frombuffer(record, kind)
