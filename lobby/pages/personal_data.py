"""Everything that the site keeps about a user, as one file."""

from collections import defaultdict
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import friends, guests, limits
from accounts.models import ApiToken, Block, ClientSignIn, User
from games.models import Move, Player
from games.presenting.matches import record_from
from games.presenting.reader import Reader
from games.rules.registry import all_games
from games.study.models import ImportedGame
from lobby.models import ChatMessage, Report

_ACCOUNT = (
    "id username email is_guest avatar preferences date_joined last_login seen_on muted_until"
)


def _matches(user: User) -> Any:
    seats = Player.objects.filter(user=user, match__room__game__in=all_games()).order_by("pk")
    moves: dict[str | None, list[Move]] = defaultdict(list)
    needed = Move.objects.filter(match__players__user=user).defer(
        "events", "patch", "rolls", "clocks"
    )
    for move in needed.order_by("seq"):
        moves[move.match_id].append(move)
    played = seats.select_related("match__room").prefetch_related("match__players__user")
    return Reader().data(
        [record_from(s.match, s.match.players.all(), moves[s.match_id], user.pk) for s in played]
    )


@require_safe
@never_cache
def download(request: HttpRequest) -> JsonResponse:
    user = guests.known_user(request)
    limits.spend("exports by user", user.pk)
    ties = friends.ties_of(user.pk).select_related("asker", "asked")
    data = {
        "account": User.objects.values(*_ACCOUNT.split()).get(pk=user.pk),
        "sign_ins": list(SocialAccount.objects.filter(user=user).values("provider", "extra_data")),
        "tokens": list(ApiToken.objects.filter(user=user).values("label", "created_at")),
        "client_sign_ins": list(
            ClientSignIn.objects.filter(user=user).values("created_at", "renewed_at")
        ),
        "ratings": list(user.rating_set.values("game", "value", "wins", "draws", "losses")),
        "friends": [{"name": t.other_than(user.pk).username, "accepted": t.accepted} for t in ties],
        "blocked": list(
            Block.objects.filter(blocker=user).values_list("blocked__username", flat=True)
        ),
        "chat": list(ChatMessage.objects.filter(user=user).values("room", "text", "at")),
        "reports": list(Report.objects.filter(reporter=user).values("reason", "at")),
        "matches": _matches(user),
        "imported_games": list(ImportedGame.objects.filter(owner=user).values()),
    }
    return JsonResponse(
        data,
        headers={"Content-Disposition": 'attachment; filename="caro.json"'},
        json_dumps_params={"ensure_ascii": False, "indent": 1},
    )
