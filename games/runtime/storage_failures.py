"""Whether the database has stopped taking writes, as on a full disk. For the writer's thread.

The heartbeat cannot tell, since it rewrites one row in place and so needs no new space.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import Error, transaction

#: PostgreSQL's insufficient resources, system error and read-only, then SQLite's likes of those.
_CAUSES = ("53", "58", "25006", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")


@dataclass
class _Latest:
    unchecked: bool = False
    change: Callable[[], object] | None = None


_latest = _Latest()


def _is_storage_failure(error: Error) -> bool:
    cause = error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    return code.startswith(_CAUSES)


def note(error: Error, change: Callable[[], object] | None) -> None:
    """`change` is the write that failed, if it may be rehearsed to see whether it still would."""
    if _is_storage_failure(error):
        _latest.unchecked, _latest.change = True, change or _latest.change


def is_unchecked() -> bool:
    return _latest.unchecked


def check() -> bool:
    """Whether a write failed since the last check, or the last change that failed still does."""
    if _latest.unchecked:
        _latest.unchecked = False
        return True
    if _latest.change:
        try:
            with transaction.atomic():
                _latest.change()
                transaction.set_rollback(True)
        except Exception as error:
            if isinstance(error, Error) and _is_storage_failure(error):
                return True
        _latest.change = None
    return False
