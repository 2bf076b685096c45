"""A row of a record's array as one value, so that `+`, `-` and `*` work on all of it at once.

Numba would make an array for each step. Whole numbers wrap around, as they do in the array.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, overload, register_model

_INT = ir.IntType(32)


class RowType(types.Type):
    def __init__(self, member: Any, width: int) -> None:
        self.member, self.width = member, width
        self.is_float = isinstance(member, types.Float)
        super().__init__(f"Row({member}, {width})")


@register_model(RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: RowType) -> None:
        member = manager.lookup(kind.member).get_value_type()
        super().__init__(manager, kind, ir.VectorType(member, kind.width))


def _address(context: Any, builder: Any, called: Any, values: Any) -> Any:
    table, index = called.args[:2]
    first = context.make_array(table)(context, builder, values[0]).data
    rows = builder.bitcast(first, ir.VectorType(first.type.pointee, table.shape[-1]).as_pointer())
    return builder.gep(rows, [context.cast(builder, values[1], index, types.int64)])


@intrinsic
def load(typing: Any, table: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, called: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, called, values), align=2)

    return RowType(table.dtype, table.shape[-1])(table, index), generate


@intrinsic
def store(typing: Any, table: Any, index: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, called: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, called, values), align=2)

    return types.void(table, index, row), generate


def _as_row(context: Any, builder: Any, value: Any, kind: Any, wanted: RowType) -> Any:
    """A single number stands for a row full of it."""
    if kind == wanted:
        return value
    member = context.cast(builder, value, kind, wanted.member)
    first = builder.insert_element(context.get_value_type(wanted)(None), member, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, wanted.width)(None))


def _define(operation: Any, for_whole: str, for_floats: str) -> None:
    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, called: Any, values: Any) -> Any:
            other = _as_row(context, builder, values[1], called.args[1], left)
            if left.is_float:
                return getattr(builder, for_floats)(values[0], other, flags=("contract",))
            return getattr(builder, for_whole)(values[0], other)

        return left(left, right), generate

    @overload(operation, jit_options={"forceinline": True}, strict=False)
    def choose(left: Any, right: Any) -> Any:
        return (lambda left, right: apply(left, right)) if isinstance(left, RowType) else None


_define(operator.add, "add", "fadd")
_define(operator.iadd, "add", "fadd")
_define(operator.sub, "sub", "fsub")
_define(operator.mul, "mul", "fmul")
_define(operator.rshift, "ashr", "")


def _where_positive(builder: Any, kind: RowType, tested: Any, kept: Any) -> Any:
    compare = builder.fcmp_ordered if kind.is_float else builder.icmp_signed
    return builder.select(compare(">", tested, tested.type(None)), kept, kept.type(None))


@intrinsic
def where_positive(typing: Any, tested: Any, kept: Any) -> Any:
    """`kept`, but zero wherever `tested` is zero or less."""
    return kept(tested, kept), lambda _, builder, __, values: _where_positive(
        builder, tested, *values
    )


@intrinsic
def positive(typing: Any, row: Any) -> Any:
    return row(row), lambda _, builder, __, values: _where_positive(builder, row, *values, *values)


@intrinsic
def larger(typing: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, called: Any, values: Any) -> Any:
        compare = builder.fcmp_ordered if left.is_float else builder.icmp_signed
        return builder.select(compare(">", *values), *values)

    return left(left, right), generate


@intrinsic
def floats(typing: Any, row: Any) -> Any:
    made = RowType(types.float32, row.width)
    return made(row), lambda context, builder, _, values: builder.sitofp(
        values[0], context.get_value_type(made)
    )


@intrinsic
def total(typing: Any, row: Any) -> Any:
    """The sum of a row of floats."""

    def generate(context: Any, builder: Any, called: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), values[0].type])
        name = f"llvm.vector.reduce.fadd.v{row.width}f32"
        reduce = get_or_insert_function(builder.module, kind, name)
        return builder.call(reduce, [ir.FloatType()(0), values[0]], fastmath=("reassoc",))

    return types.float32(row), generate
