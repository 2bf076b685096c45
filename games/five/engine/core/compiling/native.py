"""Compiles a function from its annotations, and keeps the result on disk."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NewType, TypeVar, get_args

import numba
from numba.core.compiler import Flags
from numba.core.cpu_options import FastMathOptions
from numba.core.typing.templates import make_concrete_template
from numba.extending import lower_builtin
from platformdirs import user_data_path

from games.five.engine.core.compiling import indexing  # noqa: F401
from games.five.engine.core.compiling.rows import RowType
from games.five.engine.core.layout import STATE, WIDTH, State

F = TypeVar("F", bound=Callable[..., Any])
#: A row of the network's whole numbers.
Row = NewType("Row", Any)  # type: ignore[valid-newtype]

_TYPES = {
    int: numba.int64,
    bool: numba.boolean,
    None: numba.void,
    range: numba.types.range_state64_type,
    Row: RowType(numba.int16, WIDTH),
    State: numba.from_dtype(STATE),
}


def _cache_folder() -> Path:
    # Numba notices a change to a function's own file only, and not to the files of those it calls.
    sources = b"".join(
        path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))
    )
    name = hashlib.sha256(sources).hexdigest()[:16]
    if chosen := os.environ.get("CARO_ENGINE_CACHE"):
        return Path(chosen).expanduser() / name
    given = os.environ.get("CARO_DATA_DIR")
    data = Path(given).expanduser() if given else user_data_path("caro", appauthor=False)
    # The site keeps its secret key in this folder, which the engine may be the first to make.
    with suppress(OSError):
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
    return data / "cache" / "engine" / name


CACHE_FOLDER = _cache_folder()
numba.config.CACHE_DIR = str(CACHE_FOLDER)


def _numba_type(annotation: Any) -> Any:
    if members := get_args(annotation):
        return numba.types.Tuple([_TYPES[member] for member in members])
    return _TYPES[annotation]


def _signature(function: Callable[..., Any]) -> Any:
    *arguments, result = map(_numba_type, function.__annotations__.values())
    return result(*arguments)


def compiled(function: F) -> F:
    """For a function that Python calls, or that calls itself.

    It may not pass itself a literal, nor be called back by another function: either would crash
    when it is loaded from the cache. Numba cannot type `name := call()` anywhere.
    """
    options = {"cache": True, "nogil": True, "fastmath": True, "no_cfunc_wrapper": True}
    return numba.njit(_signature(function), error_model="numpy", **options)(function)


def _part_of_callers(function: F, *, inline: bool) -> F:
    """Numba's own `njit` would compile it again for each literal and each width of integer."""
    signature, flags = _signature(function), Flags()
    flags.fastmath, flags.error_model, flags.forceinline = FastMathOptions(True), "numpy", inline
    template = make_concrete_template(function.__name__, function, [signature])
    vars(function)["_numba_type_"] = numba.types.Function(template)

    @lower_builtin(function, *signature.args)
    def call(context: Any, builder: Any, called: Any, values: Any) -> Any:
        made = context.compile_subroutine(builder, function, signature, flags=flags)
        return context.call_internal(builder, made.fndesc, signature, values)

    return function


def internal(function: F) -> F:
    """For a function that only compiled code calls. It is cached inside its callers."""
    return _part_of_callers(function, inline=False)


def inlined(function: F) -> F:
    return _part_of_callers(function, inline=True)
