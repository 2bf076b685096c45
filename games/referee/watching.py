"""Who may look into a room or at a match, for code that has its row and no snapshot."""

from django.db.models import Exists, Q

from accounts.membership import meeting
from accounts.models import User
from games.models import Match, Player, Room
from games.referee.judging import refusals
from games.referee.store import loading

#: The matches that may be listed or counted for everyone. A club's room is always private.
PUBLIC_MATCH = Q(room__private=False)


def is_public(room: Room) -> bool:
    return not room.private


def _require_watcher(room: Room, user_id: int | None) -> None:
    if "watchers" in room.policy:
        snapshot = loading.snapshots([room.id]).get(room.id)
        if snapshot and not snapshot.admits(user_id):
            raise refusals.not_admitted()


def require_admitted(room: Room, user_id: int | None) -> None:
    meeting.require_entry(user_id, room.club)
    _require_watcher(room, user_id)


def require_visible(match: Match, user_id: int | None) -> None:
    """Someone who has left a club keeps their own matches in it. Staff need any, for reports."""
    circle = meeting.circle_of(user_id)
    if not circle.may_enter(match.room.club):
        is_player = Exists(match.players.filter(user=user_id or 0))
        if not User.objects.filter(Q(is_staff=True) | is_player, pk=user_id or 0).exists():
            circle.require_entry(match.room.club)
    if match.ended_at is None:
        _require_watcher(match.room, user_id)


def visible_to(user_id: int | None, match: str = "") -> Q:
    """Keeps the matches that no club hides from the user, or the rows whose `match` is one."""
    circle, prefix = meeting.circle_of(user_id), match and f"{match}__"
    places = [*circle.clubs, *([""] if circle.may_enter(None) else [])]
    own = Player.objects.filter(user=user_id or 0).values("match")
    return Q(**{f"{prefix}room__club__in": places}) | Q(**{f"{prefix}pk__in": own})
