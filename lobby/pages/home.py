from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import listing
from games.pages.views import game_or_404
from games.referee.commands import MAX_UNFINISHED_ROOMS
from games.rules.registry import all_games
from lobby.room_list import RoomList, card


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    game, user_id = game_or_404(request.GET.get("game")), request.user.pk
    yours = []
    if user_id is not None:
        tables = listing.first_tables(listing.unfinished_rooms_of(user_id), MAX_UNFINISHED_ROOMS)
        yours = [card(table, user_id) for table in tables]
    options = game.preselected_options(get_language() or "")
    context = {
        "game": game,
        "games": all_games().values(),
        "game_title": game.title(options),
        "statement": game.statement(options),
        "rooms": RoomList.load("rooms").frame("rooms"),
        "yours": yours,
    }
    return render(request, "lobby/home.html", context)


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    context = {"games": all_games().values(), "rooms": RoomList.load("games").frame("games")}
    return render(request, "lobby/watch.html", context)
