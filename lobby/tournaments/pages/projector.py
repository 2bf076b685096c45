"""The page for a big screen. It follows the topics `whole_tournament` and `tournament_boards`."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.pages import links
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.tournaments.finding import find
from lobby.tournaments.presenting import feeds, states


@require_safe
@never_cache
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = find(tournament_id)
    context = {
        "tournament": tournament,
        "game": all_games()[tournament.game],
        "state": Translator().data(feeds.current(states.state_of(tournament, None))),
        "host": links.as_typed(links.shareable_url(request, "/")),
    }
    return render(request, "tournaments/projector.html", context)
