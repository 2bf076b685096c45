"""The tables that this process saw last. Any of them may be stale, or dropped at any moment."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection, Sequence
from itertools import islice

from django.dispatch import Signal
from msgspec.structs import replace

from games.models.rooms import ID_PATTERN
from games.referee import background, database, loading, refusals
from games.referee.table import Table
from games.rules import Event

MAX_TABLES = 5000
_ROOMS_PER_QUERY = 200

#: Sent on the event loop, after the commit, with `table`, `events` (None if the table was only
#: reloaded) and `own`, which is whether this process made the change.
table_changed = Signal()

_tables: OrderedDict[str, Table] = OrderedDict()
_wanted: dict[str, list[asyncio.Future[Table | None]]] = {}
_loading = asyncio.Event()


def peek(room_id: str) -> Table | None:
    return _tables.get(room_id)


def forget(room_id: str) -> None:
    _tables.pop(room_id, None)


def learn(table: Table, events: Sequence[Event] | None = None, *, own: bool = False) -> Table:
    """Take in a committed table, tell whoever listens, and return the newest that is known."""
    known = _tables.get(table.id)
    if known is not None and known.company.revision > table.company.revision:
        table = replace(table, company=known.company)
    newest = table
    if known is not None and known.seq > table.seq:
        newest = replace(known, company=table.company)
    _tables[table.id] = newest
    _tables.move_to_end(table.id)
    if len(_tables) > MAX_TABLES:
        _tables.popitem(last=False)
    table_changed.send(None, table=table, events=events, own=own)
    return newest


async def reload_all(room_ids: Collection[str], *, own: bool = False) -> None:
    ids = list(room_ids)
    for start in range(0, len(ids), _ROOMS_PER_QUERY):
        found = await database.read(loading.tables, ids[start : start + _ROOMS_PER_QUERY])
        for table in found.values():
            learn(table, own=own)


async def _load_wanted() -> None:
    while _wanted:
        batch = {
            room_id: _wanted.pop(room_id) for room_id in list(islice(_wanted, _ROOMS_PER_QUERY))
        }
        try:
            found: dict[str, Table] | Exception = await database.read(loading.tables, list(batch))
        except Exception as error:
            found = error
        for room_id, callers in batch.items():
            for caller in (caller for caller in callers if not caller.done()):
                if isinstance(found, Exception):
                    caller.set_exception(found)
                else:
                    caller.set_result(found.get(room_id))
    _loading.clear()


async def reload(room_id: str) -> Table:
    """Calls that arrive while a query runs share the next one, so a crowd costs few queries."""
    table = None
    if ID_PATTERN.fullmatch(room_id):
        loaded = asyncio.get_running_loop().create_future()
        _wanted.setdefault(room_id, []).append(loaded)
        if not _loading.is_set():
            _loading.set()
            background.spawn(_load_wanted())
        table = await loaded
    if table is None:
        raise refusals.no_such_room()
    return learn(table)
