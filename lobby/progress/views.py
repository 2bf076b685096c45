"""Parts of pages, which scripts fetch when something has been earned."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.http import Http404, HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.capacity import limits
from accounts.pages import links
from accounts.sign_in import guests
from games.models import Match, Player
from games.pages.forms import OPTION_PREFIX
from games.pages.views import game_or_404
from games.presenting.rooms import room_data
from games.referee import commands
from games.rules.codec import read_options, to_data
from games.rules.contract import AnyGame
from lobby.profiles.levels import level_of, points_of
from lobby.progress import earning, ladder, points
from lobby.progress.models import Award, Win
from lobby.progress.reader import readers_streak


@require_safe
@never_cache
def streak(request: HttpRequest) -> JsonResponse:
    context = {"streak": readers_streak(request)}
    parts = {part: render_to_string(f"progress/{part}.html", context) for part in ("week", "chip")}
    return JsonResponse(parts)


def _celebration(request: HttpRequest, game: AnyGame, match: Match, level: str) -> dict[str, Any]:
    user_id = guests.known_user(request).pk
    for_game = points.find(user_id, Award.Kind.GAME, match.id)
    gained = ladder.bonus_for(game, level) + (for_game.points if for_game else 0)
    total, room = points_of(user_id), async_to_sync(commands.load)(match.room_id)
    reached = level_of(total).number
    return {
        "gained": gained,
        "total": total,
        "new_level": reached if reached > level_of(total - gained).number else None,
        "streak": readers_streak(request),
        "replay_url": links.shareable_url(request, reverse("replay", args=[match.id])),
        "state": room_data(room, user_id),
    }


@require_POST
def after_a_win(request: HttpRequest, match_id: str) -> JsonResponse:
    """For someone who has beaten a character: the tick or why there is none, and who is next."""
    user = guests.known_user(request)
    limits.spend("ladder results by user", user.pk)
    players = list(Player.objects.filter(match=match_id).select_related("match__room"))
    own = next((player for player in players if player.user_id == user.pk), None)
    if own is None or own.seat not in (own.match.winners or ()):
        raise Http404
    match, game = own.match, game_or_404(own.match.room.game)
    if (level := ladder.level_faced(game, own, players)) is None:
        raise Http404
    # The match's job may be waiting behind a whole round of others. Once it has run, a second
    # recording from another time zone would fill a second day.
    if earning.TASK.jobs().filter(key=match.id).exists():
        with transaction.atomic():
            earning.record_match(match.id)
    rungs = ladder.rungs_of(game, user.pk)
    rung = next(rung for rung in rungs if rung.level == level)
    wins = Win.objects.filter(user=user, game=game.id, level=level)
    options = to_data(read_options(game, match.room.options))
    context = {
        "game": game,
        "match": match,
        "rung": rung,
        "rungs": rungs,
        "beaten": sum(rung.beaten for rung in rungs),
        "next": ladder.next_rung(rungs, after=rung.number),
        "same_rules": {
            OPTION_PREFIX + name: str(value)
            for name, value in options.items()
            if name in game.option_labels
        },
    }
    if wins.order_by("pk").values_list("match", flat=True).first() == match.id:
        context |= _celebration(request, game, match, level)
    return JsonResponse({"html": render_to_string("progress/after_a_win.html", context, request)})
