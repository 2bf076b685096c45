"""The progress of whoever is reading a page."""

from django.http import HttpRequest
from django.utils import timezone

from accounts.pages.time_zones import zone_name_of
from accounts.sign_in.guests import guest_of
from games.rules.contract import AnyGame
from lobby.progress.ladder import Rung, rungs_of
from lobby.progress.streaks import Streak, streak_of

_STREAK, _RUNGS = "caro.streak", "caro.rungs"


def readers_id(request: HttpRequest) -> int | None:
    """An error page may be drawn before anyone is identified."""
    return getattr(guest_of(request) or getattr(request, "user", None), "pk", None)


def readers_streak(request: HttpRequest) -> Streak:
    """Read once, however many parts of the page show it."""
    if _STREAK not in request.META:
        zone = zone_name_of(request) or getattr(getattr(request, "user", None), "time_zone", "")
        request.META[_STREAK] = streak_of(readers_id(request), zone, timezone.now())
    streak: Streak = request.META[_STREAK]
    return streak


def readers_rungs(request: HttpRequest, game: AnyGame) -> list[Rung]:
    """Read once, however many parts of the page show them."""
    by_game: dict[str, list[Rung]] = request.META.setdefault(_RUNGS, {})
    if game.id not in by_game:
        by_game[game.id] = rungs_of(game, readers_id(request))
    return by_game[game.id]
