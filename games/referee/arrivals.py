"""Starts a match when its last player comes, and ends an offer when its maker goes."""

from contextlib import suppress
from typing import Any

from accounts.refusals import Refusal
from games.referee import background, commands, deadlines
from games.referee.site_time import clock
from games.referee.table import Table

_waking: set[str] = set()


def notice_presence(table: Table, **signal: Any) -> None:
    """For every table that is loaded or committed, so that a missed change is found later."""
    if table.id not in _waking and deadlines.is_due_by_presence(table, clock.peek()):
        _waking.add(table.id)
        background.spawn(_wake(table))


async def _wake(table: Table) -> None:
    after = table
    try:
        with suppress(Refusal):
            after = await commands.wake(table.id)
    finally:
        _waking.discard(table.id)
    if after.seq > table.seq:
        notice_presence(after)
