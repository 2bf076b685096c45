"""Instructions that Numba does not offer. LLVM maps them to any processor."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

from games.five.engine.core.layout import BAND, STRIDE

_BYTE, _INT = ir.IntType(8), ir.IntType(64)


def _instruction(result: Any) -> Callable[[Any], Any]:
    """Makes `emit(builder, ...)` callable from compiled code. An array arrives as its address."""

    def define(emit: Any) -> Any:
        def generate(context: Any, builder: Any, called: Any, packed: Any) -> Any:
            values = []
            for index, kind in enumerate(called.args[0]):
                value = builder.extract_value(packed[0], index)
                if isinstance(kind, types.Array):
                    values.append(context.make_array(kind)(context, builder, value).data)
                else:
                    values.append(context.cast(builder, value, kind, types.int64))
            return emit(builder, *values) or context.get_dummy_value()

        def typed(typing: Any, *arguments: Any) -> Any:
            return result(types.StarArgTuple.from_types(arguments)), generate

        return intrinsic(typed)

    return define


def _lanes(builder: Any, array: Any, start: Any, count: int) -> Any:
    vector = ir.VectorType(array.type.pointee, count)
    return builder.bitcast(builder.gep(array, [start]), vector.as_pointer())


@_instruction(types.int64)
def row_at_least(builder: Any, array: Any, start: Any, least: Any) -> Any:
    """A bit for each byte of one board row that is `least` or more."""
    row = builder.load(_lanes(builder, array, start, STRIDE), align=1)
    first = builder.insert_element(row, builder.trunc(least, _BYTE), _INT(0))
    spread = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), STRIDE)(None))
    bits = builder.bitcast(builder.icmp_signed(">=", row, spread), ir.IntType(STRIDE))
    return builder.zext(bits, _INT)


@_instruction(types.int64)
def band_maximum(builder: Any, array: Any, start: Any) -> Any:
    """The largest byte in `BAND` rows."""
    rows = [
        builder.load(_lanes(builder, array, builder.add(start, _INT(row)), STRIDE), align=1)
        for row in range(0, BAND * STRIDE, STRIDE)
    ]
    largest = rows[0]
    for row in rows[1:]:
        largest = builder.select(builder.icmp_signed(">", row, largest), row, largest)
    kind = ir.FunctionType(_BYTE, [largest.type])
    reduce = get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.smax.v{STRIDE}i8")
    return builder.sext(builder.call(reduce, [largest]), _INT)


@_instruction(types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(1))


@_instruction(types.void)
def prefetch(builder: Any, array: Any, index: Any) -> None:
    word, address = ir.IntType(32), builder.gep(array, [index])
    kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
    function = get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [address, word(0), word(3), word(1)])


@_instruction(types.float64)
def call_for_float(builder: Any, address: Any) -> Any:
    """Call the C function at this address, which takes nothing and returns a double."""
    kind = ir.FunctionType(ir.DoubleType(), [])
    return builder.call(builder.inttoptr(address, kind.as_pointer()), [])
