from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.membership import meeting
from games.clock_presets import queue_clocks
from games.pages.clock_fields import ClockForm
from games.pages.views import game_or_404
from games.ratings import pools
from games.rules import Text, variants
from games.rules.codec import write_json
from games.rules.contract import AnyGame
from games.runtime.site_time import clock
from games.shown import shown_games
from lobby.matchmaking.room_list import HOME_BOARDS, WATCH_BOARDS, RoomList
from lobby.matchmaking.search_list import SearchList, clock_label
from lobby.pages.own_games import own_games
from lobby.pages.recent_games import recent_games
from lobby.profiles import online_sockets
from lobby.tournaments.presenting.next_up import next_up

#: People online on one process.
CROWD = 100


def _labelled(keys: Iterable[str]) -> dict[str, Text]:
    return {key: clock_label(key) for key in keys}


def _variants(game: AnyGame) -> dict[str, Any] | None:
    if not game.variant_option:
        return None
    language, choices = get_language() or "", []
    for variant, label in variants.labels(game).items():
        options = variants.options_for(game, variant, language)
        both = {"casual": options, "rated": game.rated_options(options)}
        choices.append({"value": variant, "label": label, "options": write_json(both)})
    return {
        "label": game.option_labels[game.variant_option].label,
        "choices": choices,
        "usual": variants.usual(game, language),
    }


def challenge_terms() -> dict[str, Any]:
    """What the dialog that challenges a friend offers."""
    games = [game for game in shown_games().values() if game.default_seats == 2]
    first = games[0] if games else game_or_404(None)
    return {
        "pool": pools.key_for(first, first.preselected_options(get_language() or "")),
        "duels": [(game, queue_clocks(game)[0], _variants(game)) for game in games],
        "clock_form": ClockForm(queue_clocks(first)[0]),
    }


def _queues(first: AnyGame) -> list[tuple[Any, ...]]:
    """What quick match offers. Each game's first clock is its usual one."""
    games = sorted(shown_games().values(), key=lambda game: game is not first)
    return [(game, _labelled(queue_clocks(game)), _variants(game)) for game in games]


def listed_rooms(user_id: int | None, club_id: str | None) -> dict[str, Any]:
    return RoomList.load(club_id, HOME_BOARDS).for_page(user_id)


def _goings_on(user_id: int | None, pupil_of: str | None) -> dict[str, Any]:
    now = clock.peek()
    return {
        "rooms": listed_rooms(user_id, pupil_of),
        "searches": SearchList.load(now, pupil_of).html(user_id),
        "recent": "" if pupil_of else recent_games(now),
        "next_up": next_up(user_id, pupil_of),
    }


@lru_cache(maxsize=4)
def _goings_on_for_newcomers(language: str | None, second: int) -> dict[str, Any]:
    """In a crowd they share a reading. Each page's socket then brings its lists up to date."""
    return _goings_on(None, None)


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    game, user_id = game_or_404(request.GET.get("game")), request.user.pk
    if user_id is None and len(online_sockets.by_user) > CROWD:
        goings_on = _goings_on_for_newcomers(get_language(), clock.peek() // 1000)
    else:
        goings_on = _goings_on(user_id, meeting.class_of(request.user))
    options = game.preselected_options(get_language() or "")
    context = {
        "game": game,
        # All that the cached parts of the page depend on, and what only those parts need.
        "on_offer": (get_language(), game, *shown_games().values()),
        "queues": partial(_queues, game),
        "games": shown_games().values(),
        "game_title": game.title(options),
        "statement": game.statement(options),
        "yours": own_games(user_id),
        **goings_on,
    }
    return render(request, "lobby/home.html", context)


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    club_id = meeting.circle_of(request.user.pk).place(request.GET.get("club"))
    rooms = RoomList.load(club_id, WATCH_BOARDS, with_waiting=False).for_page(None)
    context = {"games": shown_games().values(), "rooms": rooms, "club_id": club_id or ""}
    return render(request, "lobby/watch.html", context)


@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/chat.html")
