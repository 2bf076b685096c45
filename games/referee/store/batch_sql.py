"""The move path's SQL: three statements commit any number of ordinary moves.

The ORM costs more than the rest of a move together. Everything else uses it.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection, transaction

from games.referee.store.records import MoveRecord


def _values(row: str, count: int) -> str:
    return "VALUES " + ", ".join([f"({row})"] * count)


def _insert_moves(cursor: Any, records: Sequence[MoveRecord]) -> set[str]:
    """The rooms whose move was new."""
    columns = list(records[0].move)
    adapt = connection.ops.adapt_datetimefield_value
    rows = ((record.move | {"at": adapt(record.move["at"])}).values() for record in records)
    insert = (
        f"INSERT INTO games_move ({', '.join(columns)}) "
        f"{_values(', '.join(['%s'] * len(columns)), len(records))} ON CONFLICT DO NOTHING"
    )
    if connection.vendor == "postgresql":
        cursor.execute(f"{insert} RETURNING room_id", list(chain.from_iterable(rows)))
    else:
        # For each row that SQLite returns, this thread would take the GIL from the event loop.
        cursor.execute(insert, list(chain.from_iterable(rows)))
        if cursor.rowcount == len(records):
            return {record.move["room_id"] for record in records}
        # It has one writer, so the newest rows are ours.
        cursor.execute(
            "SELECT room_id FROM games_move ORDER BY id DESC LIMIT %s", [cursor.rowcount]
        )
    return {room_id for (room_id,) in cursor.fetchall()}


def _update_rooms_and_matches(cursor: Any, records: Sequence[MoveRecord]) -> None:
    number = "CAST(%s AS BIGINT)"
    cursor.execute(
        "UPDATE games_room SET seq = fresh.column2, changed_at = fresh.column3, "
        "wake_at = fresh.column4 "
        f"FROM ({_values(f'%s, {number}, {number}, {number}', len(records))}) AS fresh "
        "WHERE games_room.id = fresh.column1",
        [v for e in records for v in (e.move["room_id"], e.move["seq"], e.changed_at, e.wake_at)],
    )
    cursor.execute(
        "UPDATE games_match SET state = fresh.column2, progress = fresh.column3 "
        f"FROM ({_values('%s, %s, %s', len(records))}) AS fresh "
        "WHERE games_match.id = fresh.column1",
        [value for e in records for value in (e.move["match_id"], e.state, e.progress)],
    )


def lock_rooms(room_ids: Sequence[str]) -> None:
    """Every transaction that writes to rooms locks them first, in id order, so none deadlocks."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM games_room WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE",
                [list(room_ids)],
            )


def commit(records: Sequence[MoveRecord]) -> list[bool]:
    """For each record, whether it won its `seq`. Of several for one room, only the first can."""
    first = {record.move["room_id"]: record for record in reversed(records)}
    with transaction.atomic(), connection.cursor() as cursor:
        lock_rooms(list(first))
        won = [first[room_id] for room_id in _insert_moves(cursor, list(first.values()))]
        if won:
            _update_rooms_and_matches(cursor, won)
    winners = set(map(id, won))
    return [id(record) in winners for record in records]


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
