"""Machine instructions that Python has no word for. LLVM supplies them on every processor.

Bitboards are signed, because numba turns a mix of uint64 and int into something else. It also
assumes that signed arithmetic never overflows, hence `times`.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl
from numba.core.types.common import SimpleIteratorType
from numba.extending import intrinsic, lower_builtin, models, register_model

from manyfew.chess.engine.compiled.layout import HIDDEN

I16, I32, I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
LANES = 32
SHORTS, WORDS = ir.VectorType(I16, LANES), ir.VectorType(I32, LANES)
BYTES = ir.VectorType(ir.IntType(8), 64)
UNITS, WIDE_UNITS = ir.VectorType(I16, HIDDEN), ir.VectorType(I32, HIDDEN)


def _instruction(returns: Any, emit: Callable[..., Any]) -> Any:
    """Wrap `emit(builder, *values)`. Integers reach it as int64, and records as pointers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = emit(builder, *values)
        return context.get_dummy_value() if returns is types.void else result

    @wraps(emit)  # numba reads the arguments off the signature
    def typed(context: Any, *given: Any) -> Any:
        widened = (types.int64 if isinstance(kind, types.Integer) else kind for kind in given)
        return returns(*widened), generate

    return intrinsic(typed)


def _integer(emit: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], _instruction(types.int64, emit))


def _effect(emit: Callable[..., Any]) -> Callable[..., None]:
    return cast(Callable[..., None], _instruction(types.void, emit))


def _call(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    shape = ir.FunctionType(returns, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), values)


count = _integer(lambda builder, bits: builder.ctpop(bits))
lowest = _integer(lambda builder, bits: builder.cttz(bits, cgutils.true_bit))
highest = _integer(lambda builder, bits: builder.xor(builder.ctlz(bits, cgutils.true_bit), I64(63)))
shift_down = _integer(lambda builder, bits, places: builder.lshr(bits, places))
rotate_down = _integer(
    lambda builder, bits, by: _call(builder, "llvm.fshr.i64", I64, bits, bits, by)
)
times = _integer(lambda builder, a, b: builder.mul(a, b))
words_at = _instruction(
    types.misc.CPointer(types.int64), lambda builder, at: builder.inttoptr(at, I64.as_pointer())
)


class _Bits(SimpleIteratorType):
    """What `each_bit(bits)` returns: the address of the bits that it has yet to yield."""


register_model(_Bits)(lambda manager, kind: models.PrimitiveModel(manager, kind, I64.as_pointer()))
each_bit = _instruction(
    _Bits("bits", types.int64), lambda builder, bits: cgutils.alloca_once_value(builder, bits)
)


@lower_builtin("iternext", _Bits)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_bit(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    rest = builder.load(values[0])
    result.set_valid(builder.icmp_signed("!=", rest, I64(0)))
    result.yield_(builder.cttz(rest, cgutils.true_bit))
    builder.store(builder.and_(rest, builder.sub(rest, I64(1))), values[0])


@_effect
def prefetch(builder: Any, address: Any) -> None:
    pointer = builder.inttoptr(address, cgutils.voidptr_t)
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, I32(0), I32(3), I32(1))


@_effect
def copy_record(builder: Any, target: Any, source: Any) -> None:
    """Copy a record of whole cache lines. memcpy's overlapping stores would stall the next read."""
    for line in range(source.type.pointee.count // (2 * LANES)):
        place = builder.gep(builder.bitcast(target, SHORTS.as_pointer()), [I64(line)])
        builder.store(_element(builder, source, SHORTS, line), place, align=2)


def _element(builder: Any, record: Any, kind: Any, index: Any = 0) -> Any:
    offset = I64(index) if isinstance(index, int) else index
    pointer = builder.gep(builder.bitcast(record, kind.as_pointer()), [offset])
    return builder.load(pointer, align=2)


def _spread(builder: Any, value: Any, lanes: int = LANES) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, lanes)(ir.Undefined), value, I32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(I32, lanes)([0] * lanes))


def _larger(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_signed(">", a, b), a, b)


def _reduce(builder: Any, operation: str, words: Any) -> Any:
    name = f"llvm.vector.reduce.{operation}.v{words.type.count}i32"
    return builder.sext(_call(builder, name, I32, words), I64)


def _add_scaled(builder: Any, total: Any, row: Any, factor: Any) -> Any:
    return builder.add(total, builder.mul(row, _spread(builder, factor, HIDDEN)))


@_effect
def add_row(builder: Any, total: Any, row: Any, factor: Any) -> None:
    """total += row * factor, in every lane."""
    before, step = _element(builder, total, UNITS), _element(builder, row, UNITS)
    after = _add_scaled(builder, before, step, builder.trunc(factor, I16))
    builder.store(after, builder.bitcast(total, UNITS.as_pointer()), align=2)


@_effect
def add_rows(builder: Any, total: Any, start: Any, rows: Any, numbers: Any, size: Any) -> None:
    """total = start + the rows that the first `size` of `numbers` name."""
    running = cgutils.alloca_once_value(builder, _element(builder, start, UNITS))
    with cgutils.for_range(builder, size) as loop:
        number = builder.zext(_element(builder, numbers, I16, loop.index), I64)
        row = _element(builder, rows, UNITS, number)
        builder.store(builder.add(builder.load(running), row), running)
    builder.store(builder.load(running), builder.bitcast(total, UNITS.as_pointer()), align=2)


@_effect
def add_mark(builder: Any, marks: Any, bits: Any) -> None:
    """Shift each of 64 bytes up by one, and give it the bit of the same number."""
    before = _element(builder, marks, BYTES)
    fresh = builder.zext(builder.bitcast(bits, ir.VectorType(ir.IntType(1), 64)), BYTES)
    after = builder.or_(builder.add(before, before), fresh)
    builder.store(after, builder.bitcast(marks, BYTES.as_pointer()), align=2)


@_integer
def network(builder: Any, start: Any, inputs: Any, rows: Any, output: Any) -> Any:
    """max(start + inputs @ rows, 0) @ output, without leaving the vector registers."""
    total = _element(builder, start, UNITS)
    for index in range(inputs.type.pointee.count // 2):
        row, factor = _element(builder, rows, UNITS, index), _element(builder, inputs, I16, index)
        total = _add_scaled(builder, total, row, factor)
    active, weights = _larger(builder, total, UNITS(None)), _element(builder, output, UNITS)
    products = builder.mul(builder.sext(active, WIDE_UNITS), builder.sext(weights, WIDE_UNITS))
    return _reduce(builder, "add", products)


@_integer
def greatest_below(builder: Any, numbers: Any, size: Any, limit: Any) -> Any:
    """The greatest of the first `size` int32s that is less than `limit`, LANES at a time."""
    least = WORDS([-(2**31)] * LANES)
    greatest = cgutils.alloca_once_value(builder, least)
    limits = _spread(builder, builder.trunc(limit, I32))
    with cgutils.for_range_slice(builder, I64(0), size, I64(LANES)) as (start, block):
        values = _element(builder, numbers, WORDS, block)
        remaining = _spread(builder, builder.trunc(builder.sub(size, start), I32))
        listed = builder.icmp_signed("<", WORDS(list(range(LANES))), remaining)
        wanted = builder.and_(listed, builder.icmp_signed("<", values, limits))
        found = builder.select(wanted, values, least)
        builder.store(_larger(builder, builder.load(greatest), found), greatest)
    return _reduce(builder, "smax", builder.load(greatest))
