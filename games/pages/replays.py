"""A match's own page, and the links that its game offers once it is over."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.presenting import replays
from games.presenting.matches import match_or_404
from games.presenting.rooms import heading
from games.presenting.translator import Translator
from games.rules.registry import all_games


@require_safe
@never_cache
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    match = match_or_404(match_id, request.user.pk)
    snapshot = replays.snapshot_of(match)
    translator = Translator.at(snapshot)
    context = {
        "game": snapshot.game,
        "state": translator.data(
            replays.last_state(snapshot, snapshot.seat_of(request.user.pk), translator)
        ),
        "names": [translator.names[seat] for seat in snapshot.players],
        "started_at": match.started_at,
        "heading": heading(snapshot),
        "plain": "plain" in request.GET,
    }
    return render(request, "games/replay.html", context)


@require_safe
@never_cache
def afterwards(request: HttpRequest, match_id: str) -> HttpResponse:
    """A part of the room page, which fetches it when a match ends before its eyes."""
    match = match_or_404(match_id, request.user.pk)
    context = {"game": all_games()[match.room.game], "match_id": match.ended_at and match.id}
    return render(request, "parts/afterwards.html", context)
