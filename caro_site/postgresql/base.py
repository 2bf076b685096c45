"""Django's PostgreSQL backend with a limit on waiting for locks, which works through poolers too.

A pooler such as PgBouncer refuses settings that are sent while connecting, and may give each
transaction another session. So there the limit is set for each transaction.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import Error
from django.db.backends.postgresql import base

LOCK_TIMEOUT_MS = 2000


class DatabaseWrapper(base.DatabaseWrapper):
    #: Known once a connection is open. Each thread has a wrapper, and they share the pool.
    behind_pooler = False
    _is_patient = False

    def _configure_connection(self, connection: Any) -> bool:
        super()._configure_connection(connection)  # type: ignore[misc]
        # A pooler tells each client a made-up process id.
        [pid] = connection.execute("SELECT pg_backend_pid()").fetchone()
        DatabaseWrapper.behind_pooler = pid != connection.info.backend_pid
        if "lock_timeout" not in self.settings_dict["OPTIONS"].get("options", ""):
            connection.execute(f"SET lock_timeout = {LOCK_TIMEOUT_MS}")
        return True

    def set_autocommit(self, autocommit: bool, *arguments: Any, **options: Any) -> None:
        super().set_autocommit(autocommit, *arguments, **options)
        if not autocommit and (self._is_patient or self.behind_pooler):
            timeout = 0 if self._is_patient else LOCK_TIMEOUT_MS
            try:
                with self.wrap_database_errors:
                    self.connection.execute(f"SET LOCAL lock_timeout = {timeout}")
            except Error:
                # The block that would end this transaction is never entered.
                self.close()
                raise

    def chunked_cursor(self) -> Any:
        """A cursor on the server belongs to one session."""
        if self.behind_pooler and not self.in_atomic_block:
            return self.cursor()
        return super().chunked_cursor()

    @contextmanager
    def patiently(self) -> Iterator[None]:
        """This thread's transactions wait for locks for as long as it takes."""
        self._is_patient = True
        try:
            yield
        finally:
            self._is_patient = False
