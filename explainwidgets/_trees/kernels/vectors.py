"""Vectors of eight floats or words, and other instructions that numba lacks.

numba does not vectorise loops this short, so the vectors are spelt out. LLVM maps them to whatever
registers the processor has.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, models, register_model

from ..._utils.arrays import FloatArray

LANES = 8
BYTE = np.uint64(255)
#: Lane j of the vector at 8 × b is bit j of b.
BITS_OF_BYTE = (np.arange(256)[:, None] >> np.arange(LANES) & 1).astype(np.float64).ravel()


def aligned_zeros(size: int) -> FloatArray:
    """Zeros among which no vector straddles two cache lines."""
    spare = np.zeros(size + LANES)
    return spare[-spare.ctypes.data // 8 % LANES :][:size]


_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_WORD = ir.IntType(64)
_WORDS = ir.VectorType(_WORD, LANES)


class _Lanes(numba.types.Type):
    pass


_lanes = _Lanes("explainwidgets.Lanes")
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
register_model(_Lanes)(lambda owner, kind: models.PrimitiveModel(owner, kind, _VECTOR))  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), _VECTOR.as_pointer())


@_instruction
def lowest_bit(_typing: Any, _bits: Any) -> Any:
    """The position of the lowest member of a set that is not empty."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 1))

    return numba.uint64(numba.uint64), build


@_instruction
def load(_typing: Any, array: Any, _start: Any) -> Any:
    """The vector from flat position `start` of a contiguous array of floats or words."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=8)

    return _lanes(array, numba.int64), build


@_instruction
def store(_typing: Any, array: Any, _start: Any, _vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)
        return context.get_dummy_value()

    return numba.void(array, numba.int64, _lanes), build


@_instruction
def add_scaled(_typing: Any, _total: Any, _factor: Any, _vector: Any) -> Any:
    """total + factor × vector."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        total, factor, vector = arguments
        spread = ir.Constant(_VECTOR, None)
        for lane in range(LANES):
            spread = builder.insert_element(spread, factor, ir.Constant(ir.IntType(32), lane))
        return builder.fadd(total, builder.fmul(spread, vector))

    return _lanes(_lanes, numba.float64, _lanes), build


@_instruction
def intersect(_typing: Any, _one: Any, _other: Any) -> Any:
    """The AND of two vectors of words."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        words = (builder.bitcast(vector, _WORDS) for vector in arguments)
        return builder.bitcast(builder.and_(*words), _VECTOR)

    return _lanes(_lanes, _lanes), build


@_instruction
def differ(_typing: Any, _one: Any, _other: Any) -> Any:
    """Whether two vectors differ in any bit."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        lanes = builder.icmp_unsigned("!=", *(builder.bitcast(v, _WORDS) for v in arguments))
        flags = ir.IntType(LANES)
        return builder.icmp_unsigned("!=", builder.bitcast(lanes, flags), flags(0))

    return numba.boolean(_lanes, _lanes), build


@_instruction
def add_leaves(_typing: Any, values: Any, _first: Any, words: Any, _start: Any) -> Any:
    """The total of eight integers, each from a row of 65, at the lowest bit of one of eight words.

    These are scalar on purpose. Left to itself, LLVM gathers, which is slower.
    """

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, vector = (
            builder.gep(context.make_array(kind)(context, builder, array).data, [start])
            for kind, array, start in zip(
                signature.args[::2], arguments[::2], arguments[1::2], strict=True
            )
        )
        total = _WORD(0)
        for lane in range(LANES):
            word = builder.load(builder.gep(vector, [_WORD(lane)]))
            row = builder.gep(table, [_WORD(lane * (_WORD.width + 1))])
            lowest = builder.cttz(word, ir.Constant(ir.IntType(1), 0))
            total = builder.add(total, builder.load(builder.gep(row, [lowest])))
        return total

    return numba.int64(values, numba.int64, words, numba.int64), build
