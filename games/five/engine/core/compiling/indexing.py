"""Importing this makes compiled code treat indices into a record's arrays as never negative.

Numba otherwise tests each index, to count a negative one from the end. Here none is, and the
tests were about a third of the instructions in the inner loops.
"""

import operator
from typing import Any

from numba import types
from numba.extending import lower_builtin


def _unsigned(kind: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        return types.Tuple([_unsigned(member) for member in kind])
    return types.uintp if isinstance(kind, types.Integer) else kind


def _register(operation: Any, index: Any, *rest: Any) -> None:
    @lower_builtin(operation, types.NestedArray, index, *rest)
    def lower(context: Any, builder: Any, called: Any, values: Any) -> Any:
        nested, given, *others = called.args
        plain = called.return_type(
            types.Array(nested.dtype, nested.ndim, "C"), _unsigned(given), *others
        )
        array, at, *stored = values
        at = context.cast(builder, at, given, _unsigned(given))
        return context.get_function(operation, plain)(builder, (array, at, *stored))


for _index in (types.Integer, types.BaseTuple):
    _register(operator.getitem, _index)
    _register(operator.setitem, _index, types.Any)
