"""/tournaments/ID/, the way into it, and its record of rulings."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import names
from accounts.pages import links
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.presenting.translator import Translator
from games.rules.codec import read_options
from games.rules.registry import all_games
from lobby.tournaments.commands import entering
from lobby.tournaments.finding import find
from lobby.tournaments.models import Entry, Ruling, System, Tournament
from lobby.tournaments.presenting import feeds, states

MOST_RULINGS_SHOWN = 200


def _enter(request: HttpRequest, tournament: Tournament) -> None:
    if request.user.pk is None and not states.state_of(tournament, None).takes_entries:
        # Or the name that they chose would be used up for nothing.
        raise Refusal("not_playing", _("It is too late to enter this tournament."))
    name = request.POST.get("name", "").strip()
    entering.join(tournament.pk, guests.acting_user(request, name or None))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """A POST enters the reader, and makes a guest of a visitor."""
    tournament, refused = find(tournament_id), None
    if request.method == "POST":
        try:
            _enter(request, tournament)
            return redirect(tournament)
        except Refusal as refusal:
            refused = refusal
    game = all_games()[tournament.game]
    state = feeds.excerpt(feeds.current(states.state_of(tournament, request.user.pk)))
    context = {
        "tournament": tournament,
        "state": Translator().data(state),
        "game": game,
        "systems": System.values,
        "statement": game.statement(read_options(game, tournament.options)),
        "site_url": links.shareable_url(request, "/"),
        "refusal": refused and refused.message,
        "typed_name": request.POST.get("name", ""),
        "longest_name": names.MAX_LENGTH,
    }
    status = refused.status if refused else 200
    return render(request, "tournaments/page.html", context, status=status)


def _score(points: list[float] | None) -> str:
    return " – ".join(f"{each:g}".replace("0.5", "½").replace(".5", "½") for each in points or ())


def _line(ruling: Ruling, game_id: str) -> dict[str, Any]:
    pairing = ruling.pairing
    entries = [pairing.first, pairing.second] if pairing else [ruling.entry]
    shown = Translator().data([states.name_of(entry, game_id) for entry in entries if entry])
    return {
        "ruling": ruling,
        "players": " – ".join(shown),
        "before": _score(ruling.before),
        "after": _score(ruling.after),
        "can_be_undone": ruling.kind == Ruling.Kind.REMOVE
        and ruling.entry is not None
        and ruling.entry.status == Entry.Status.REMOVED,
    }


@require_safe
@never_cache
def rulings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """A part of the tournament's page."""
    tournament = find(tournament_id)
    related = ("by", "entry__user", "pairing__first__user", "pairing__second__user")
    latest = tournament.rulings.select_related(*related).order_by("-pk")[:MOST_RULINGS_SHOWN]
    context = {
        "tournament": tournament,
        "lines": [_line(ruling, tournament.game) for ruling in latest],
        "organising": tournament.is_organised_by(request.user.pk),
    }
    return render(request, "tournaments/page/rulings.html", context)
