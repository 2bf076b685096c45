"""Django's SQLite backend, with a request's connection kept for a later request.

Under ASGI each request has a thread of its own, so `CONN_MAX_AGE` would keep nothing. A new
connection must read the whole schema, which costs more than most pages' queries.
"""

from collections import defaultdict
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

from caro_site.sqlite.cursor import Cursor, TurnToWrite

MAX_IDLE = 6

#: By the database's file.
_idle: defaultdict[str, list[Connection]] = defaultdict(list)


class DatabaseWrapper(base.DatabaseWrapper):
    #: A cursor that was left half read would keep the next request in the past.
    _may_have_open_cursor = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._may_have_open_cursor = False
        self._turn = TurnToWrite(self.settings_dict["NAME"], conn_params.get("timeout", 5))
        with suppress(IndexError):
            return _idle[self.settings_dict["NAME"]].pop()
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        cursor = self.connection.cursor(factory=Cursor)
        cursor.turn = self._turn
        return cursor

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._turn.end_unless_writing(self.connection)

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._turn.end_unless_writing(self.connection)

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._turn.end()

    def chunked_cursor(self) -> Any:
        cursor = super().chunked_cursor()
        self._may_have_open_cursor = True
        return cursor

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this as a request ends. Any other closing is a real one."""
        idle = _idle[self.settings_dict["NAME"]]
        is_suspect = self.errors_occurred or self._may_have_open_cursor or not self.autocommit
        if self.connection is None or is_suspect or len(idle) >= MAX_IDLE:
            super().close_if_unusable_or_obsolete()
        else:
            connection, self.connection = self.connection, None
            idle.append(connection)
