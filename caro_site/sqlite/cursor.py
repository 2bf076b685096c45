"""A cursor whose writes take turns with those of the process's other threads."""

import threading
from collections import defaultdict
from functools import lru_cache, partial
from sqlite3 import Connection, OperationalError
from typing import Any

from django.db.backends.sqlite3.base import SQLiteCursorWrapper

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
#: By the database's file.
_locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
_convert = vars(SQLiteCursorWrapper)["convert_query"]
_with_question_marks = lru_cache(256)(partial(_convert, None))


class TurnToWrite:
    """One connection's. SQLite's own wait naps for up to 100 ms, and misses the gaps in a rush."""

    def __init__(self, file: str, patience_seconds: float) -> None:
        self._lock, self._patience_seconds, self._is_held = _locks[file], patience_seconds, False

    def take(self) -> None:
        self._is_held = self._is_held or self._lock.acquire(timeout=self._patience_seconds)
        if not self._is_held:
            raise OperationalError("database is locked")

    def end(self) -> None:
        if self._is_held:
            self._is_held = False
            self._lock.release()

    def end_unless_writing(self, connection: Connection | None) -> None:
        if not (connection and connection.in_transaction):
            self.end()


class Cursor(SQLiteCursorWrapper):
    turn: TurnToWrite

    def execute(self, query: str, params: Any = None) -> Any:
        if self.connection.in_transaction or not query.startswith(_WRITES):
            return super().execute(query, params)
        self.turn.take()
        try:
            return super().execute(query, params)
        finally:
            self.turn.end_unless_writing(self.connection)

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Remembered, since a batch of moves or a feed has thousands of parameters."""
        if param_names is None:
            return _with_question_marks(query)
        return str(_convert(self, query, param_names=param_names))
