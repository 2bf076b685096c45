"""Everything that the site keeps about a user, as one file."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import friends
from accounts.capacity import limits
from accounts.models import ApiToken, Block, ClientSignIn, User
from accounts.sign_in import guests
from games.five.lessons.progress import finished_lessons
from games.five.puzzles.personal_data import kept_about
from games.five.study.models import ImportedGame
from games.five.study.saved.personal_data import studies_of
from games.models import Move, Player
from games.presenting.matches import record_from
from games.presenting.story import stored_events
from games.presenting.translator import Translator
from games.referee.judging.history import standing
from games.referee.judging.snapshot import NOTICE
from games.rules.codec import read_state
from games.rules.registry import all_games
from lobby.class_lists.models import MadePlayer
from lobby.clubs.personal_data import clubs_about
from lobby.fair_play.personal_data import evidence_about
from lobby.models import ChatMessage, Report
from lobby.notifications.personal_data import notifications_of
from lobby.progress.personal_data import progress_of
from lobby.tournaments import people

_ACCOUNT = (
    "id username email is_guest avatar preferences date_joined last_login seen_on muted_until"
    " is_active ban_reason rated_closed is_bot time_zone"
)
MATCHES_AT_ONCE = 100


def _story(seat: Player, moves: list[Move]) -> dict[str, Any]:
    """What each step led to, such as the dice, and how it ended, as this seat may see them."""
    game = all_games()[seat.match.room.game]
    state, steps = read_state(game, seat.match.state), []
    for move in standing(moves):
        own = (event for event in stored_events(move.events) if not event.type.startswith(NOTICE))
        seen = filter(None, (game.view_event(state, event, seat.seat) for event in own))
        events = [{**e.data, "type": e.type, "text": game.describe_event(e)} for e in seen]
        steps.append({"seq": move.seq, "events": events})
    view = game.view(state, seat.seat)
    return {"steps": steps, "view": view, "position": list(game.describe_view(view))}


def _match(seat: Player, moves: list[Move]) -> dict[str, Any]:
    match = seat.match
    if match.format_version != all_games()[match.room.game].format_version:
        return {"match": match.id, "game": match.room.game, "started_at": match.started_at}
    record = record_from(match, match.players.all(), moves, seat.user_id)
    translator = Translator(names=[held.name or "" for held in record.seats])
    return translator.data(record) | translator.data(_story(seat, moves))


def _matches(user: User) -> Iterator[dict[str, Any]]:
    seats = Player.objects.filter(user=user, match__room__game__in=all_games()).order_by("pk")
    played, last = seats.select_related("match__room").prefetch_related("match__players__user"), 0
    while batch := list(played.filter(pk__gt=last)[:MATCHES_AT_ONCE]):
        moves: dict[str | None, list[Move]] = defaultdict(list)
        needed = Move.objects.filter(match__in=[seat.match_id for seat in batch])
        for move in needed.defer("patch", "rolls", "clocks").order_by("seq"):
            moves[move.match_id].append(move)
        yield from (_match(seat, moves[seat.match_id]) for seat in batch)
        last = batch[-1].pk


def _encoded(value: Any) -> msgspec.Raw:
    """A match takes far less memory as text than as objects."""
    return msgspec.Raw(json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode())


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    user = guests.data_owner(request)
    limits.spend("exports by user", user.pk)
    ties = friends.ties_of(user.pk).select_related("asker", "asked")
    data = {
        "account": User.objects.values(*_ACCOUNT.split()).get(pk=user.pk),
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "sign_ins": list(SocialAccount.objects.filter(user=user).values("provider", "extra_data")),
        "tokens": list(ApiToken.objects.filter(user=user).values("label", "created_at")),
        "client_sign_ins": list(
            ClientSignIn.objects.filter(user=user).values("created_at", "renewed_at")
        ),
        "card": MadePlayer.objects.filter(user=user).values("name", "card", "card_used_at").first(),
        "made_players": list(MadePlayer.objects.filter(maker=user).values("user", "name")),
        "ratings": list(
            user.rating_set.values("game", "value", "rated_matches", "wins", "draws", "losses")
        ),
        "friends": [{"name": t.other_than(user.pk).username, "accepted": t.accepted} for t in ties],
        "blocked": list(
            Block.objects.filter(blocker=user).values_list("blocked__username", flat=True)
        ),
        "chat": list(ChatMessage.objects.filter(user=user).values("room", "place", "text", "at")),
        "reports": list(Report.objects.filter(reporter=user).values("reason", "at")),
        "notifications": notifications_of(user.pk),
        "fair_play": evidence_about(user.pk),
        "progress": progress_of(user.pk),
        "imported_games": list(ImportedGame.objects.filter(owner=user).values()),
        "studies": studies_of(user),
        "tournaments": people.personal_data(user),
        "clubs": clubs_about(user),
        "lessons": finished_lessons(user),
        "puzzles": kept_about(user),
    }
    whole = {name: _encoded(part) for name, part in data.items()}
    matches = [_encoded(match) for match in _matches(user)]
    return HttpResponse(
        msgspec.json.format(msgspec.json.encode(whole | {"matches": matches}), indent=1),
        "application/json",
        headers={"Content-Disposition": 'attachment; filename="caro.json"'},
    )
