"""Changes that alter seats, start a match or end one. Each has an ORM transaction of its own."""

from collections.abc import Callable

from django.db import IntegrityError, transaction
from django.db.models import F

from accounts.models import User
from games.models import Match, Move, Player, Room, Seat
from games.referee import batch_sql, deadlines, loading, ratings, refusals, standings
from games.referee.entries import Entry
from games.referee.table import Change, Table
from games.rules.codec import to_data

#: Runs in the transaction that saves a change, and stops it by returning False.
Condition = Callable[[Table], bool]


def fits_in_batch(before: Table, change: Change) -> bool:
    after = change.table
    return before.status == after.status and change.kind not in (Move.Kind.SEATING, Move.Kind.START)


def save(before: Table, change: Change, entry: Entry, condition: Condition | None) -> Table | None:
    """The table as it now stands, or None if another change took this one's place."""
    table = change.table
    with transaction.atomic():
        if condition and not condition(table):
            return None
        if before.seq == 0:
            _create_room(before)
        batch_sql.lock_rooms([table.id])
        try:
            with transaction.atomic():
                move = Move.objects.create(**entry.move)
        except IntegrityError:
            return None
        if before.result and change.kind == Move.Kind.TAKEBACK:
            _reopen_match(table)
        if table.match:
            _save_match(table, entry, move)
        _save_seats(before, table)
        Room.objects.filter(id=table.id).update(
            seq=table.seq,
            revision=F("revision") + 1,
            status=table.status,
            host=table.host,
            barred=table.barred,
            match=move.match_id,
            changed_at=entry.changed_at,
            wake_at=entry.wake_at,
            away_window=deadlines.away_window(table),
        )
        return loading.tables([table.id])[table.id]


def _create_room(table: Table) -> None:
    Room.objects.create(
        id=table.id,
        game=table.game_id,
        options=to_data(table.options),
        clock=to_data(table.clock),
        private=table.private,
        rated=table.rated,
        first=table.first,
        status=table.status,
        changed_at=table.changed_at,
    )
    Seat.objects.bulk_create(
        Seat(room_id=table.id, number=number, bot=occupant.bot)
        for number, occupant in enumerate(table.seats)
    )


def _save_seats(before: Table, table: Table) -> None:
    pairs = enumerate(zip(before.seats, table.seats, strict=True))
    # Seats are emptied first, since one user may not hold two even for a moment.
    for number, (old, new) in sorted(pairs, key=lambda pair: not pair[1][1].is_empty):
        if old != new:
            # An unchanged user is not written back, in case they have just been deleted.
            user = {} if old.user == new.user else {"user": new.user}
            seat = Seat.objects.filter(room=table.id, number=number)
            # Staff may have just voided an earlier match, and taken its point back.
            seat.update(score=F("score") + (new.score - old.score), bot=new.bot, **user)


def _save_match(table: Table, entry: Entry, move: Move) -> None:
    play = table.play
    fields: dict[str, object] = {"state": entry.state, "progress": entry.progress}
    if play.result:
        fields |= {
            "winners": play.result.winners,
            "reason": play.result.reason,
            "ended_at": move.at,
        }
    if move.kind == Move.Kind.START:
        _create_match(table, move, fields)
    else:
        Match.objects.filter(id=play.id).update(**fields)
    if play.result and standings.counts(table):
        ratings.count(table, play.result)


def _reopen_match(table: Table) -> None:
    standing = Match.objects.filter(id=table.play.id).exclude(reason="voided")
    if not standing.update(winners=None, reason="", ended_at=None):
        raise refusals.not_playing()
    ratings.uncount(table.play.id, table.game_id)


def _create_match(table: Table, move: Move, fields: dict[str, object]) -> None:
    users = [table.seats[seat].user for seat in table.players]
    if User.objects.filter(pk__in=users, is_active=False).exists():
        raise refusals.player_gone()
    accounts = User.objects.filter(pk__in=users, is_guest=False)
    Match.objects.create(
        id=table.play.id,
        room_id=table.id,
        first=table.play.first,
        format_version=table.game.format_version,
        rated=table.rated and accounts.count() == len(users),
        started_at=move.at,
        **fields,
    )
    Player.objects.bulk_create(
        Player(match_id=table.play.id, seat=seat, user_id=occupant.user, bot=occupant.bot)
        for seat, occupant in enumerate(table.seats)
        if not occupant.is_empty
    )
