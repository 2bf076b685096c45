"""Tells clients of public tables that have just opened, on whichever process and by whomever."""

from datetime import timedelta

from django.utils import timezone

from accounts import friends
from games import listing
from games.models import Status
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text
from games.runtime import database
from lobby.gateways.playpalace import outgoing
from lobby.gateways.playpalace.session import Session

POLL_SECONDS = 1
#: For each poll, so that a busy site does not drown its listeners.
MAX_TOLD = 5
_NEW_FOR = timedelta(seconds=10)

listeners: set[Session] = set()
_told: set[str] = set()


def _newest(told: set[str]) -> tuple[set[str], list[tuple[RoomSnapshot, set[int]]]]:
    """All the new rooms, and some that are untold, each with those who are not to hear of it."""
    since = timezone.now() - _NEW_FOR
    rooms = listing.public_rooms().filter(status=Status.WAITING, created_at__gt=since)
    new = list(rooms.values_list("id", flat=True))
    found = []
    for table in listing.snapshots_in_order([key for key in new if key not in told][:MAX_TOLD]):
        if host := table.seats[table.host].user:
            found.append((table, {host, *friends.shunned_by(host)}))
    return set(new), found


async def _tell(session: Session, table: RoomSnapshot, host: str) -> None:
    await session.list_games()
    await session.send(outgoing.TableCreate(host, table.game.name))
    if session.is_web:
        news = Text("{host} has opened a table of {game}.", host=host, game=table.game.name)
        await session.screen.speak(news, "activity")


async def poll() -> None:
    if not listeners:
        return
    new, untold = await database.read(_newest, _told)
    _told.clear()
    _told.update(new)
    for table, excluded in untold:
        host = table.person_at(table.host)
        for session in list(listeners):
            if host and session.visit is None and session.user_id not in excluded:
                await _tell(session, table, host.name)
