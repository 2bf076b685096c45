"""The home page's panel of public games that have just been played."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language

from accounts.capacity.prepared import prepared
from games import listing
from games.models import Player, Room, Status
from games.rules.registry import all_games
from lobby.matchmaking.room_rows import card

SHOWN = 3
#: Every reader gets the same panel, so it is drawn once. This is how old a name in it may be.
KEPT_MS = 10_000
JUST_NOW = timedelta(minutes=1)


@lru_cache(maxsize=4)
def _drawn(rooms: tuple[tuple[str, int, int], ...], ends: tuple[object, ...], *when: object) -> str:
    found = listing.current_snapshots(rooms)
    cards = [
        card(found[room_id]) | {"ended_at": ended_at}
        for (room_id, *_), ended_at in zip(rooms, ends, strict=True)
        if room_id in found
    ]
    context = {"cards": cards, "a_minute_ago": timezone.now() - JUST_NOW}
    return render_to_string("lobby/home/recent.html", context)


@prepared
def _newest(games: tuple[str, ...]) -> QuerySet[Room, Any]:
    players = Player.objects.filter(match=OuterRef("match"))
    counted, banned = players.filter(points__isnull=False), players.filter(user__is_active=False)
    rooms = Room.objects.filter(
        Exists(counted),
        ~Exists(banned),
        status=Status.FINISHED,
        private=False,
        game__in=games,
    )
    rows = rooms.order_by("-created_at").values_list("id", "seq", "revision", "match__ended_at")
    return rows[:SHOWN]


def recent_games(now: int) -> str:
    """The panel in the active language, or nothing."""
    if not (newest := _newest(tuple(all_games()))):
        return ""
    wanted, ends = tuple(row[:3] for row in newest), tuple(row[3] for row in newest)
    return _drawn(wanted, ends, get_language(), now // KEPT_MS)
