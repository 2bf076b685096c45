from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import listing
from games.clock_presets import CLOCKS, queue_clocks
from games.pages.views import game_or_404
from games.presenting.sentences import clock_name, short_clock_name
from games.referee.opening import MAX_UNFINISHED_ROOMS
from games.rules import Text
from games.rules.registry import all_games
from lobby.matchmaking.room_list import RoomList, card, versions_of_own


def _labelled(keys: Iterable[str]) -> dict[str, Text]:
    return {key: (short_clock_name if "+" in key else clock_name)(CLOCKS[key]) for key in keys}


def challenge_terms(game_id: str | None) -> dict[str, Any]:
    """What the quick-match and challenge dialogs offer. The first game and clock are the usual."""
    game = game_or_404(game_id)
    games = sorted(all_games().values(), key=lambda other: other is not game)
    return {
        "game": game,
        "queues": [(other, _labelled(queue_clocks(other))) for other in games],
        "duels": [
            (other, _labelled([*queue_clocks(other), "none"]))
            for other in games
            if other.default_seats == 2
        ],
    }


def _room_list(topic: str, user_id: int | None) -> dict[str, Any]:
    rooms = RoomList.load(topic)
    return rooms.frame(topic, rooms.closed_to(user_id))


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    game, user_id = game_or_404(request.GET.get("game")), request.user.pk
    yours, version = [], ""
    if user_id is not None:
        version = versions_of_own([user_id])[user_id]
        rooms = listing.first_snapshots(listing.unfinished_rooms_of(user_id), MAX_UNFINISHED_ROOMS)
        yours = [card(room, user_id) for room in rooms]
    options = game.preselected_options(get_language() or "")
    context = {
        **challenge_terms(game.id),
        "games": all_games().values(),
        "game_title": game.title(options),
        "statement": game.statement(options),
        "rooms": _room_list("rooms", user_id),
        "yours": yours,
        "own_rooms_version": version,
    }
    return render(request, "lobby/home.html", context)


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    context = {"games": all_games().values(), "rooms": _room_list("games", request.user.pk)}
    return render(request, "lobby/watch.html", context)


@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/chat.html")
