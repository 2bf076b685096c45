"""A player's profile, and the leaderboards."""

from itertools import accumulate
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.models import Player, Rating
from games.pages.views import game_or_404
from games.presenting.translator import Translator
from games.ratings import leaderboards, pools
from games.referee import watching
from games.rules.codec import read_options
from games.rules.registry import all_games
from games.shown import shown_games
from lobby.pages.friends import readers_relations
from lobby.profiles.levels import AVATARS, level_of, points_of
from lobby.profiles.relations import version_of
from lobby.tournaments.people import places

HISTORY_PAGE = 20
GRAPH_MATCHES = 100
GRAPH_WIDTH, GRAPH_HEIGHT = 300, 70
LEADERS = 100


def _graph(rating: Rating) -> dict[str, Any] | None:
    game_id, _colon, pool = rating.game.partition(":")
    rated = Player.objects.filter(user=rating.user_id, match__room__game=game_id, match__pool=pool)
    latest = rated.exclude(rating_change=None).order_by("-match__ended_at")[:GRAPH_MATCHES]
    # Counted back from today's value, which stays right when a result has been voided.
    pairs = latest.values_list("rating_change", "rating_refund")
    changes = (-(change or 0) - refund for change, refund in pairs)
    values = list(accumulate(changes, initial=rating.value))[::-1]
    if len(values) < 2:
        return None
    low, high = min(values), max(values)
    points = (
        f"{GRAPH_WIDTH * n / (len(values) - 1):.1f},"
        f"{GRAPH_HEIGHT * (high - value) / max(1, high - low):.1f}"
        for n, value in enumerate(values)
    )
    return {"points": " ".join(points), "low": low, "high": high, "first": values[0]}


def _records(player: User) -> list[dict[str, Any]]:
    """By game, the pools that they have played in."""
    own = {r.game: r for r in Rating.objects.filter(user=player) if r.wins or r.draws or r.losses}
    records = []
    for game in all_games().values():
        played = [(pool, own[pool.key]) for pool in pools.of_game(game) if pool.key in own]
        if played:
            shown = [{"pool": pool, "rating": r, "graph": _graph(r)} for pool, r in played]
            records.append({"game": game, "pools": shown})
    return records


def _history(player: User, request: HttpRequest) -> tuple[Page[Player], list[dict[str, Any]]]:
    number = request.GET.get("page")
    seats = Player.objects.filter(user=player, match__room__game__in=all_games()).order_by("-pk")
    seats = seats.filter(watching.visible_to(request.user.pk, "match"))
    seats = seats.select_related("match__room").prefetch_related("match__players__user")
    page, translator, rows = Paginator(seats, HISTORY_PAGE).get_page(number), Translator(), []
    for seat in page:
        match, game = seat.match, all_games()[seat.match.room.game]
        names, options = (
            translator.names_of(game.id, list(match.players.all())),
            read_options(game, match.room.options),
        )
        rows.append(
            {
                "seat": seat,
                "match": match,
                "title": translator.say(game.title(options)),
                "set_position": not game.may_be_rated(options),
                "others": [name for other, name in names.items() if other != seat.seat],
            }
        )
    return page, rows


def _head_to_head(viewer: User, player: User) -> dict[str, int]:
    """From the viewer's side. Matches in which both won or both lost are left out."""
    shared = Player.objects.filter(user=viewer).exclude(points=None)
    theirs = Player.objects.filter(user=player)
    return shared.aggregate(
        wins=Count("pk", Q(points=1, match__in=theirs.filter(points=0).values("match"))),
        draws=Count("pk", Q(points=0.5, match__in=theirs.values("match"))),
        losses=Count("pk", Q(points=0, match__in=theirs.filter(points=1).values("match"))),
    )


@require_safe
def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    player, viewer = get_object_or_404(User, pk=user_id), request.user
    page, history = _history(player, request)
    context = {
        "player": player,
        "level": level_of(points_of(player.pk)),
        "records": _records(player),
        "page": page,
        "history": history,
        "places": places(player, viewer.pk),
        "own": viewer == player,
        "avatars": AVATARS,
    }
    if isinstance(viewer, User) and viewer != player:
        relations = readers_relations(request)
        context |= {
            "versus": _head_to_head(viewer, player),
            "relation": relations.get(player, ""),
            "relations_version": version_of(relations),
        }
    return render(request, "lobby/profile.html", context)


@require_POST
def choose_avatar(request: HttpRequest) -> HttpResponse:
    user, avatar = guests.known_user(request), request.POST.get("avatar", "")
    if avatar not in AVATARS or AVATARS[avatar][1] > level_of(points_of(user.pk)).number:
        raise Refusal("forbidden", _("Play more games to unlock that avatar."))
    user.avatar = avatar
    user.save(update_fields=["avatar"])
    messages.success(request, _("Your avatar is changed."))
    return redirect(user)


@require_safe
def leaderboard(request: HttpRequest, game_id: str | None = None) -> HttpResponse:
    game = game_or_404(game_id)
    choices = {pool.key: pool for pool in pools.of_game(game)}
    usual = pools.key_for(game, game.preselected_options(get_language() or ""))
    if (key := request.GET.get("pool", usual)) not in choices:
        raise Http404
    own = Rating.objects.filter(user=request.user.pk or 0, game=key, rated_matches__gt=0).first()
    context = {
        "game": game,
        "games": shown_games().values(),
        "pool": choices[key],
        "pools": choices.values(),
        "leaders": leaderboards.ranked(key).select_related("user")[:LEADERS],
        "own": own,
        "own_place": own and leaderboards.place_of(own),
        "settled_after": Rating.SETTLED_AFTER,
        "active_days": leaderboards.ACTIVE_DAYS,
    }
    return render(request, "lobby/leaderboard.html", context)
