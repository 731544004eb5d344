"""Processor instructions that numba has no word for: counting bits, and adding whole rows at once.

All of it is integer arithmetic, so every processor gets the same answers.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 128
"""The network's hidden units: one row of weights fills two cache lines."""
_CACHE_LINE = 64


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line, so that no row touches more lines than it fills."""
    room = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    copy = room[-room.ctypes.data % _CACHE_LINE :][: array.nbytes].view(array.dtype).reshape(array.shape)
    copy[:] = array
    return copy


@intrinsic
def count(_: Any, mask: Any) -> Any:
    """The number of cards in a mask."""
    return types.int64(types.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@intrinsic
def lowest(_: Any, mask: Any) -> Any:
    """The lowest card in a mask."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@intrinsic
def highest(_: Any, mask: Any) -> Any:
    """The highest card in a mask; -1 if it is empty."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.sub(ir.IntType(64)(63), builder.ctlz(args[0], ir.IntType(1)(0)))

    return types.int64(types.int64), generate


def _lanes(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), WIDTH)


class _UnitsType(types.Type):
    """The hidden units as one value, which stays in vector registers."""


@register_model(_UnitsType)
class _UnitsModel(models.PrimitiveModel):
    def __init__(self, registry: Any, numba_type: Any) -> None:
        super().__init__(registry, numba_type, _lanes(16))


_UNITS = _UnitsType("Units")


def _row(context: Any, builder: Any, array_type: Any, array: Any, number: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    rows = builder.bitcast(data, _lanes(8).as_pointer())
    return builder.load(builder.gep(rows, [number]), align=1, typ=_lanes(8))


@intrinsic
def no_units(_: Any) -> Any:
    """zeros(WIDTH)"""
    return _UNITS(), lambda *_: _lanes(16)(None)


@intrinsic
def add_rows(_: Any, units: Any, weights: Any, rows: Any) -> Any:
    """units + weights[rows].sum(axis=0), for a tuple of rows"""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        total = args[0]
        for index in range(len(rows)):
            row = _row(context, builder, weights, args[1], builder.extract_value(args[2], index))
            total = builder.add(total, builder.sext(row, _lanes(16)))
        return total

    return _UNITS(units, weights, rows), generate


@intrinsic
def output(_: Any, units: Any, weights: Any, row: Any) -> Any:
    """(clip(units, 0, 127) ** 2 // 64) @ weights[row]"""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        floor, ceiling, six = (_lanes(16)([value] * WIDTH) for value in (0, 127, 6))
        active = builder.select(builder.icmp_signed(">", args[0], floor), args[0], floor)
        active = builder.select(builder.icmp_signed("<", active, ceiling), active, ceiling)
        active = builder.lshr(builder.mul(active, active), six)
        factors = _row(context, builder, weights, args[1], args[2])
        products = builder.mul(builder.sext(active, _lanes(32)), builder.sext(factors, _lanes(32)))
        signature = ir.FunctionType(ir.IntType(32), [_lanes(32)])
        add_up = get_or_insert_function(builder.module, signature, f"llvm.vector.reduce.add.v{WIDTH}i32")
        return builder.sext(builder.call(add_up, [products]), ir.IntType(64))

    return types.int64(units, weights, types.int64), generate
