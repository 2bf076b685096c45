"""Queries whose SQL is built once. Django takes far longer to build a query than to run it.

Use this only where a profile shows the need, such as on the home page or in a feed.
"""

from collections.abc import Callable, Collection
from copy import copy
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import connections
from django.db.models import BigIntegerField, Expression, Func, QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")

_SHAPES_KEPT = 100
#: For `values_list` on an unordered query, in place of `.count()`.
COUNT = Func(template="COUNT(*)", output_field=BigIntegerField())


class _Gap(Expression):
    """Keeps the place of a keyword argument, both in the SQL and among its parameters."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=BigIntegerField())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return f"(@{self.name}@)", [self]


def _listed(value: object) -> list[object]:
    """An empty list becomes NULL, which equals nothing."""
    is_many = isinstance(value, Collection) and not isinstance(value, str)
    return (list(value) or [None]) if is_many else [value]  # type: ignore[call-overload]


class _Compiled:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self._queryset = queryset
        self._compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._parameters = self._compiler.as_sql()
        columns = self._compiler.select[: self._compiler.col_count]
        self._converters = self._compiler.get_converters([column[0] for column in columns])

    def run(self, values: dict[str, list[object]]) -> list[Any]:
        sql, parameters = self._sql, list[object]()
        for name, listed in values.items():
            sql = sql.replace(f"@{name}@", ",".join(["%s"] * len(listed)))
        for given in self._parameters:
            parameters += values[given.name] if isinstance(given, _Gap) else [given]
        # Django still runs it and makes the rows, with a compiler whose work is already done.
        compiler: Any = copy(self._compiler)
        compiler.connection = connections[compiler.using]
        compiler.as_sql = lambda: (sql, parameters)
        compiler.get_converters = lambda _columns: self._converters
        rows: Any = self._queryset.all()
        rows.query.get_compiler = lambda *_arguments, **_options: compiler
        return list(rows)


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Makes a function that builds a query return that query's rows.

    Positional arguments shape the query, which is built again for each combination of them.
    Nothing else may change what is built. A keyword argument is an integer, a string or a
    collection of them. `build` gets a stand-in for it, which it may only put in a filter.
    """

    @lru_cache(_SHAPES_KEPT)
    def compiled(shape: tuple[Any, ...], names: tuple[str, ...]) -> _Compiled:
        gaps: Any = {name: _Gap(name) for name in names}
        return _Compiled(build(*shape, **gaps))

    @wraps(build)
    def run(*shape: Any, **values: Any) -> list[Row]:
        listed = {name: _listed(value) for name, value in values.items()}
        return compiled(shape, tuple(values)).run(listed)

    return run
