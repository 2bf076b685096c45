"""The reader's unfinished games: the page "My games", and the home page's panel."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import listing
from games.pages.views import game_or_404
from games.rules.registry import all_games
from lobby.matchmaking.room_list import versions_of_own
from lobby.matchmaking.room_rows import card

#: Less than this is counted down in the bar of reminders.
LONG_WAIT_SECONDS = 3600


def _with_turn(shown: dict[str, Any]) -> dict[str, Any]:
    state = shown["state"]
    is_turn = shown["game"].takes_turns and state["you"] in state["to_act"]
    clocks = [state["clocks"][state["you"]]] if is_turn and state["clocks"] else state["clocks"]
    left = min((clock["left"] for clock in clocks if clock["running"]), default=0)
    is_slow = left > LONG_WAIT_SECONDS or (left and shown["is_correspondence"])
    return shown | {"is_turn": is_turn, "left": left if is_slow else None}


def own_games(user_id: int | None) -> dict[str, Any]:
    if user_id is None:
        return {"version": "", "cards": []}
    version = versions_of_own([user_id])[user_id]
    cards = [
        _with_turn(card(room, user_id) | {"is_correspondence": room.is_correspondence})
        for room in listing.most_urgent_first(user_id)
    ]
    return {"version": version, "cards": cards, "turns": sum(each["is_turn"] for each in cards)}


@require_safe
@never_cache
def my_games(request: HttpRequest) -> HttpResponse:
    yours = own_games(request.user.pk)
    context = {
        "version": yours["version"],
        "to_move": [each for each in yours["cards"] if each["is_turn"]],
        "waiting": [each for each in yours["cards"] if not each["is_turn"]],
        "game": game_or_404(None),
        # Whose styles to load. A room of any game may join the lists while the page is open.
        "games": all_games().values(),
    }
    return render(request, "lobby/my_games.html", context)
