from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.membership import meeting
from games.clock_presets import queue_clocks
from games.pages.views import game_or_404
from games.rules import Text
from games.runtime.site_time import clock
from games.shown import shown_games
from lobby.matchmaking.room_list import RoomList
from lobby.matchmaking.search_list import SearchList, clock_label
from lobby.pages.own_games import own_games
from lobby.pages.recent_games import recent_games
from lobby.tournaments.presenting.next_up import next_up


def _labelled(keys: Iterable[str]) -> dict[str, Text]:
    return {key: clock_label(key) for key in keys}


def challenge_terms(game_id: str | None) -> dict[str, Any]:
    """What the quick-match and challenge dialogs offer. The first game and clock are the usual."""
    game = game_or_404(game_id)
    games = sorted(shown_games().values(), key=lambda other: other is not game)
    return {
        "game": game,
        "queues": [(other, _labelled(queue_clocks(other))) for other in games],
        "duels": [
            (other, _labelled([*queue_clocks(other), "none"]))
            for other in games
            if other.default_seats == 2
        ],
    }


def listed_rooms(topic: str, user_id: int | None, club_id: str | None) -> dict[str, Any]:
    rooms = RoomList.load(topic, club_id)
    return rooms.frame(topic, rooms.closed_to(user_id))


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    game, user_id = game_or_404(request.GET.get("game")), request.user.pk
    now, pupil_of = clock.peek(), meeting.class_of(request.user)
    searches = SearchList.load(now, pupil_of)
    options = game.preselected_options(get_language() or "")
    context = {
        **challenge_terms(game.id),
        "games": shown_games().values(),
        "game_title": game.title(options),
        "statement": game.statement(options),
        "rooms": listed_rooms("rooms", user_id, pupil_of),
        "searches": searches.frame(searches.hidden_from(user_id)),
        "yours": own_games(user_id),
        "recent": "" if pupil_of else recent_games(now),
        "next_up": next_up(user_id, pupil_of),
    }
    return render(request, "lobby/home.html", context)


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    club_id = meeting.circle_of(request.user.pk).place(request.GET.get("club"))
    rooms = listed_rooms("games", request.user.pk, club_id)
    context = {"games": shown_games().values(), "rooms": rooms, "club_id": club_id or ""}
    return render(request, "lobby/watch.html", context)


@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/chat.html")
