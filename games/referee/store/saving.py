"""Changes that have an ORM transaction of their own.

They are those that alter seats, start a match or end one, and all of a correspondence game's.
"""

from collections.abc import Callable
from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import F
from django.db.models.functions import Coalesce
from django.dispatch import Signal

from accounts.membership import meeting
from accounts.models import User
from games import match_ended
from games.models import Match, Move, Player, Presence, Room, Seat
from games.models.rooms import UNFINISHED
from games.ratings import tallies
from games.referee.judging import refusals, standings
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.referee.judging.timing import deadlines
from games.referee.store import batch_sql, loading, presence, results, turns
from games.referee.store.records import MoveRecord
from games.rules.codec import to_data

#: Runs in the transaction that saves a change, and stops it by returning False.
Condition = Callable[[RoomSnapshot], bool]

#: Sent with `user_ids` after a commit that gave each of them one more unfinished room.
seated = Signal()

_NEVER_BATCHED = (Move.Kind.SEATING, Move.Kind.START, Move.Kind.RULING)


def fits_in_batch(before: RoomSnapshot, change: Change) -> bool:
    after = change.room
    if after.is_correspondence:
        return False
    return before.status == after.status and change.kind not in _NEVER_BATCHED


def save(
    before: RoomSnapshot, change: Change, record: MoveRecord, condition: Condition | None
) -> RoomSnapshot | None:
    """The room as it now stands, or None if another change took this one's place."""
    room = change.room
    with transaction.atomic():
        if before.seq == 0 and not _create_room(before):
            return None
        if condition and not condition(room):
            transaction.set_rollback(True)
            return None
        batch_sql.lock_rooms([room.id])
        try:
            with transaction.atomic():
                move = Move.objects.create(**record.move)
        except IntegrityError:
            return None
        is_ruling = change.kind == Move.Kind.RULING
        if before.result and change.kind == Move.Kind.TAKEBACK:
            _reopen_match(room)
        elif before.result and is_ruling:
            _withdraw_result(room)
        if room.match:
            _save_match(room, record, move)
            # Later changes, such as the offer of a rematch, still carry the result.
            is_fresh = is_ruling or _changes_result(before, room)
            if room.result and is_fresh and standings.counts(room):
                results.count(room, room.result)
        _save_seats(before, room)
        if user_ids := list(_still_seated(room) - _still_seated(before)):
            transaction.on_commit(partial(seated.send, None, user_ids=user_ids), robust=True)
        if room.is_correspondence:
            turns.save(before, room)
        Room.objects.filter(id=room.id).update(
            seq=room.seq,
            revision=F("revision") + 1,
            status=room.status,
            host=room.host,
            barred=room.barred,
            match=move.match_id,
            changed_at=record.changed_at,
            wake_at=record.wake_at,
            away_window=deadlines.away_window(room),
        )
        if room.match and _changes_result(before, room):
            match_ended.notify(room.match.id)
        return loading.snapshots([room.id])[room.id]


def _still_seated(room: RoomSnapshot) -> set[int]:
    is_open = room.seq > 0 and room.status in UNFINISHED
    return {held.user for held in room.seats if held.user and is_open}


def _changes_result(before: RoomSnapshot, room: RoomSnapshot) -> bool:
    match = room.current_match
    earlier = before.match.result if before.match and before.match.id == match.id else None
    return match.result != earlier


def _create_room(room: RoomSnapshot) -> bool:
    """False if another room has its key."""
    origin = room.policy.origin
    try:
        with transaction.atomic():
            Room.objects.create(
                id=room.id,
                game=room.game_id,
                options=to_data(room.options),
                clock=to_data(room.clock),
                correspondence=room.is_correspondence,
                private=room.private,
                rated=room.rated,
                pool=room.game.rating_pool(room.options),
                first=room.first,
                key=room.key,
                policy=to_data(room.policy),
                origin_kind=origin.kind if origin else "",
                origin_id=origin.id if origin else "",
                club=room.policy.club or "",
                status=room.status,
                changed_at=room.changed_at,
            )
    except IntegrityError:
        return False
    Seat.objects.bulk_create(
        Seat(room_id=room.id, number=number, bot=occupant.bot, unfinished=True)
        for number, occupant in enumerate(room.seats)
    )
    return True


def _save_seats(before: RoomSnapshot, room: RoomSnapshot) -> None:
    if (unfinished := room.status in UNFINISHED) != (before.status in UNFINISHED):
        Seat.objects.filter(room=room.id).update(unfinished=unfinished)
    pairs = enumerate(zip(before.seats, room.seats, strict=True))
    # Seats are emptied first, since one user may not hold two even for a moment.
    for number, (old, new) in sorted(pairs, key=lambda pair: not pair[1][1].is_empty):
        if old != new:
            # An unchanged user is not written back, in case they have just been deleted.
            user = {} if old.user == new.user else {"user": new.user}
            seat = Seat.objects.filter(room=room.id, number=number)
            # Staff may have just voided an earlier match, and taken its point back.
            seat.update(score=F("score") + (new.score - old.score), bot=new.bot, **user)
            if old.user and new.user and old.user != new.user:
                _hand_over(room, number, old.user, new.user)


def _hand_over(room: RoomSnapshot, seat: int, guest: int, user: int) -> None:
    if room.match:
        Player.objects.filter(match=room.match.id, seat=seat).update(user=user)
    # The guest's sockets are closing, and the user has yet to open one.
    Presence.objects.filter(room=room.id, user__in=(guest, user)).delete()
    presence.expect_players(room.id, [user], room.changed_at)


def _save_match(room: RoomSnapshot, record: MoveRecord, move: Move) -> None:
    match = room.current_match
    fields: dict[str, object] = {"state": record.state, "progress": record.progress}
    if match.result:
        fields |= {
            "winners": match.result.winners,
            "reason": match.result.reason,
            "ended_at": move.at if move.kind == Move.Kind.START else Coalesce("ended_at", move.at),
        }
    if move.kind == Move.Kind.START:
        _create_match(room, move, fields)
    else:
        Match.objects.filter(id=match.id).update(**fields)


def _reopen_match(room: RoomSnapshot) -> None:
    standing = Match.objects.filter(id=room.current_match.id).exclude(reason="voided")
    if not standing.update(winners=None, reason="", ended_at=None):
        raise refusals.not_playing()
    tallies.uncount(room.current_match.id)


def _withdraw_result(room: RoomSnapshot) -> None:
    """Before an arbiter's takes its place. Staff may have voided it since the room was loaded."""
    if Match.objects.filter(id=room.current_match.id, reason="voided").exists():
        raise refusals.voided()
    tallies.uncount(room.current_match.id)


def _create_match(room: RoomSnapshot, move: Move, fields: dict[str, object]) -> None:
    users = [room.seats[seat].user for seat in room.players]
    active = User.objects.filter(pk__in=users, is_active=True)
    people = list(active.only("is_guest", "is_bot", "rated_closed"))
    if len(people) < sum(user is not None for user in users):
        raise refusals.player_gone()
    circles = meeting.circles_of([user for user in users if user]).values()
    if not all(circle.may_enter(room.policy.club) for circle in circles):
        raise refusals.player_gone()
    Match.objects.create(
        id=room.current_match.id,
        room_id=room.id,
        first=room.current_match.first,
        format_version=room.game.format_version,
        rated=room.rated and len(people) == len(users) and User.may_be_rated_together(people),
        pool=room.game.rating_pool(room.options),
        started_at=move.at,
        **fields,
    )
    Player.objects.bulk_create(
        Player(match_id=room.current_match.id, seat=seat, user_id=occupant.user, bot=occupant.bot)
        for seat, occupant in enumerate(room.seats)
        if not occupant.is_empty
    )
