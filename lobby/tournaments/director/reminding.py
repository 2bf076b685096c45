"""Notifies a tournament's players that it is about to start, or has been started by hand."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Status
from games.rules import Text
from games.runtime import database
from lobby.notifications import notifying
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Notification
from lobby.profiles import online
from lobby.tournaments.models import Entry, Tournament

AHEAD = timedelta(minutes=15)
CHECK_SECONDS = 3
#: How long after its start a tournament is still news.
_JUST_STARTED = timedelta(minutes=1)

#: By tournament, the players who were offline at the last check.
_offline_before: dict[str, set[int]] = {}


def _key(tournament_id: str) -> str:
    return f"tournament:{tournament_id}:start"


def _starting() -> QuerySet[Tournament]:
    now = timezone.now()
    return Tournament.objects.filter(
        Q(status=Status.WAITING, starts_at__lte=now + AHEAD)
        | Q(status=Status.PLAYING, started_at__gt=now - _JUST_STARTED)
    )


def _untold() -> list[tuple[Tournament, list[int]]]:
    found, offline_before = [], dict(_offline_before)
    _offline_before.clear()
    for tournament in _starting():
        told = Notification.objects.filter(key=_key(tournament.pk)).values("user")
        active = tournament.entries.filter(status=Entry.Status.ACTIVE, user__is_active=True)
        users = set(active.exclude(user__in=told).values_list("user", flat=True))
        if tournament.status == Status.PLAYING and not tournament.is_correspondence:
            # The others are being taken to their games, and are offline between the two pages.
            offline = _offline_before[tournament.pk] = users - online.among(users)
            users = offline & offline_before.get(tournament.pk, set())
        if users:
            found.append((tournament, list(users)))
    return found


def _tell(tournament: Tournament, users: list[int]) -> None:
    text = Text("The tournament {name} has started.", name=tournament.name)
    if tournament.status == Status.WAITING:
        text = Text("The tournament {name} is about to start.", name=tournament.name)
    url = tournament.get_absolute_url()
    notifying.notify(users, Kind.TOURNAMENT, key=_key(tournament.pk), text=text, url=url)


async def remind_players() -> None:
    """It follows the calendar, as the start does, and not site time."""
    for tournament, users in await database.read(_untold):
        await database.write(_tell, tournament, users)


def withdraw(tournament_id: str) -> None:
    """For a start that is moved, or a tournament that is over."""
    notifying.withdraw(_key(tournament_id))
