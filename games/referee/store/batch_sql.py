"""The move path's SQL: three statements commit any number of ordinary moves.

The ORM costs more than the rest of a move together. Everything else uses it.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection, transaction

from games.referee.store.entries import Entry


def _values(row: str, count: int) -> str:
    return "VALUES " + ", ".join([f"({row})"] * count)


def _insert_moves(cursor: Any, entries: Sequence[Entry]) -> set[str]:
    columns = list(entries[0].move)
    adapt = connection.ops.adapt_datetimefield_value
    rows = ((entry.move | {"at": adapt(entry.move["at"])}).values() for entry in entries)
    cursor.execute(
        f"INSERT INTO games_move ({', '.join(columns)}) "
        f"{_values(', '.join(['%s'] * len(columns)), len(entries))} "
        "ON CONFLICT DO NOTHING RETURNING room_id",
        list(chain.from_iterable(rows)),
    )
    return {room_id for (room_id,) in cursor.fetchall()}


def _update_rooms_and_matches(cursor: Any, entries: Sequence[Entry]) -> None:
    number = "CAST(%s AS BIGINT)"
    cursor.execute(
        "UPDATE games_room SET seq = fresh.column2, changed_at = fresh.column3, "
        "wake_at = fresh.column4 "
        f"FROM ({_values(f'%s, {number}, {number}, {number}', len(entries))}) AS fresh "
        "WHERE games_room.id = fresh.column1",
        [v for e in entries for v in (e.move["room_id"], e.move["seq"], e.changed_at, e.wake_at)],
    )
    cursor.execute(
        "UPDATE games_match SET state = fresh.column2, progress = fresh.column3 "
        f"FROM ({_values('%s, %s, %s', len(entries))}) AS fresh "
        "WHERE games_match.id = fresh.column1",
        [value for e in entries for value in (e.move["match_id"], e.state, e.progress)],
    )


def lock_rooms(room_ids: Sequence[str]) -> None:
    """Every transaction that writes to rooms locks them first, in id order, so none deadlocks."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM games_room WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE",
                [list(room_ids)],
            )


def commit(entries: Sequence[Entry]) -> set[str]:
    """Takes at most one entry a room. Returns the rooms whose entry won its place."""
    with transaction.atomic(), connection.cursor() as cursor:
        lock_rooms([entry.move["room_id"] for entry in entries])
        won = _insert_moves(cursor, entries)
        if won:
            _update_rooms_and_matches(cursor, [e for e in entries if e.move["room_id"] in won])
    return won


def rooms_ahead_of(known: Sequence[tuple[str, int, int]]) -> list[str]:
    """Takes each room's id, seq and revision. Returning every row would stall the event loop."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id FROM ({_values('%s, %s, %s', len(known))}) AS known "
            "JOIN games_room ON id = known.column1 "
            "WHERE seq > known.column2 OR revision > known.column3",
            list(chain.from_iterable(known)),
        )
        return [room_id for (room_id,) in cursor.fetchall()]
