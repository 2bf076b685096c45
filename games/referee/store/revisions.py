"""Changes to a room that do not raise `seq`: a fault, or how a player is shown."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import F

from games.models import Match, Room
from games.referee.store import batch_sql


def revise(room_ids: Collection[str]) -> None:
    """Let every process know, at its next check, that its copy of these rooms is out of date."""
    with transaction.atomic():
        batch_sql.lock_rooms(list(room_ids))
        Room.objects.filter(id__in=room_ids).update(revision=F("revision") + 1)


@transaction.atomic
def mark_faulted(room_id: str) -> None:
    """From now on any player may abort the match."""
    revise([room_id])
    Match.objects.filter(room=room_id, ended_at=None).update(faulted=True)
