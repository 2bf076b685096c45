"""What the players of a correspondence game are told: their turn, low time, offers and the end.

Every change of the room enqueues one job, which reads the room as it then stands and makes the
notifications agree with it. So the job is harmless to repeat, and may stand for several changes.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.dispatch import receiver
from django.urls import reverse

from accounts.friends import lock_users
from games.models import Move, Seat
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import loading, turns
from games.rules import PerMove, Text
from games.runtime.site_time import clock
from jobs import tasks
from lobby.notifications import bell, notifying
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Notification

#: The warning comes when a quarter of the time for a move is left, or this much if that is less.
LONGEST_WARNING_MS = 24 * 3600 * 1000
#: Its jobs run on the thread that commits moves, so few wait there at once.
LANE = tasks.Lane("turns", at_once=4)
_NAMELESS = Text("{game}: {news}")


class Due(NamedTuple):
    seat: int
    kind: Kind
    #: Unique in the room, for one seat.
    name: str
    text: Text


@receiver(turns.room_changing)
def look_soon(room_id: str, **signal: Any) -> None:
    follow.enqueue(room_id=room_id, key=room_id)


def _warning_ms(room: RoomSnapshot) -> int:
    assert isinstance(room.clock, PerMove)
    return min(LONGEST_WARNING_MS, round(1000 * room.clock.per_move / 4))


def _opponent(room: RoomSnapshot, seat: int) -> int | None:
    """The one other player, if that is a person."""
    others = [room.seats[other].user for other in room.players if other != seat]
    return others[0] if len(others) == 1 else None


def _in_game(room: RoomSnapshot, seat: int, news: Text) -> Text:
    if _opponent(room, seat):
        return Text("{game} with {player}: {news}", game=room.game.name, news=news)
    return Text(_NAMELESS.key, game=room.game.name, news=news)


def without_opponent(stored: dict[str, Any]) -> dict[str, Any]:
    """A stored sentence of `_in_game`, for when the opponent has been deleted."""
    return stored | {"key": _NAMELESS.key}


def _ending(room: RoomSnapshot, seat: int) -> Text:
    result = room.result
    if result is None or not room.progress.places:
        return Text("the game is over, with no result.")
    if not result.winners:
        return Text("it is a draw.")
    if result.reason == "timeout" and seat in result.winners:
        return Text("you won on time.")
    if result.reason == "timeout" and seat in room.progress.forfeited:
        return Text("you lost on time.")
    return Text("you won.") if seat in result.winners else Text("you lost.")


def _last_actor(room: RoomSnapshot, **only: object) -> int | None:
    """The seat whose own action made the last such change, and who so needs no telling of it."""
    changes = Move.objects.filter(match=room.current_match.id, **only)
    last = changes.exclude(kind=Move.Kind.OFFER).order_by("seq").only("seat", "action").last()
    return last.seat if last and last.action != "null" else None


def _due(room: RoomSnapshot, to_move: list[Seat], now: int) -> Iterator[Due]:
    for seat in to_move:
        yield Due(seat.number, Kind.TURN, f"turn:{seat.turn_seq}", Text("it is your turn."))
        if (seat.turn_ends_at or 0) - _warning_ms(room) <= now:
            warning = Text("your time is running out.")
            yield Due(seat.number, Kind.LOW_TIME, f"low:{seat.turn_seq}", warning)
    for offer in room.progress.offers:
        # Whoever is to move will find an offer there.
        for number in set(offer.awaiting) - {seat.number for seat in to_move}:
            if offer.kind == "rematch":
                yield Due(
                    number, Kind.CHALLENGE, f"offer:{offer.id}", Text("a rematch is offered.")
                )
            else:
                yield Due(number, Kind.TURN, f"offer:{offer.id}", Text("an offer awaits you."))
    for number in room.progress.forfeited if room.is_playing else ():
        if _last_actor(room, seat=number, kind=Move.Kind.SEATING) is None:
            news = Text("your time ran out, so a bot has your seat.")
            yield Due(number, Kind.GAME_OVER, f"out:{room.current_match.id}", news)
    if room.result:
        for number in set(room.people_seats) - {_last_actor(room)}:
            yield Due(
                number, Kind.GAME_OVER, f"over:{room.current_match.id}", _ending(room, number)
            )


@tasks.task("notifications.turns", lane=LANE, atomic=True)
def follow(room_id: str) -> None:
    room = loading.snapshots([room_id]).get(room_id)
    if room is None or room.match is None:
        return
    now, url = clock.peek(), reverse("room", args=[room_id])
    users = [held.user for held in room.seats if held.user]
    # All at once, in the order in which every transaction locks users.
    if len(lock_users(users)) < len(users):
        # One was deleted while the room loaded.
        follow.enqueue(room_id=room_id, key=room_id)
        return
    to_move = list(Seat.objects.filter(room=room_id, turn_ends_at__isnull=False))
    prefix = f"room:{room_id}:"
    due = {f"{prefix}{each.seat}:{each.name}": each for each in _due(room, to_move, now)}
    own = Notification.objects.filter(user__in=users, key__startswith=prefix)
    notifying.remove(own.exclude(key__in=due))
    for key, (seat, kind, _name, news) in due.items():
        if user := room.seats[seat].user:
            text, sender = _in_game(room, seat, news), _opponent(room, seat)
            notifying.notify([user], kind, key=key, text=text, url=url, sender=sender)
    warnings = ((seat.turn_ends_at or 0) - _warning_ms(room) for seat in to_move)
    if next_warning := min((time for time in warnings if time > now), default=None):
        follow.enqueue(room_id=room_id, key=room_id, not_before=next_warning)
    bell.changed(users)
