"""Everything that the site keeps about a user, as one file."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db.models import F
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import friends
from accounts.capacity import limits
from accounts.models import ApiToken, Block, ClientSignIn, User
from accounts.sign_in import guests
from games.five.lessons.progress import finished_lessons
from games.five.puzzles.personal_data import kept_about
from games.five.study.saved.personal_data import imports_of, studies_of
from games.models import Move, Player
from games.presenting.matches import record_from
from games.presenting.story import stored_events
from games.presenting.translator import Translator
from games.referee.judging.history import standing
from games.referee.judging.snapshot import NOTICE
from games.rules.codec import read_state
from games.rules.registry import all_games
from games.runtime import downloads
from lobby.class_lists.models import MadePlayer
from lobby.clubs.personal_data import clubs_about
from lobby.fair_play.personal_data import evidence_about
from lobby.models import Challenge, ChatMessage, Report
from lobby.notifications.personal_data import notifications_of
from lobby.progress.personal_data import progress_of
from lobby.tournaments import people

_ACCOUNT = (
    "id username email is_guest avatar preferences date_joined last_login seen_on muted_until"
    " is_active ban_reason rated_closed is_bot time_zone is_staff"
)
_RATING = "game value rated_matches last_rated_at wins draws losses"
MATCHES_AT_ONCE = 50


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


def _own_part(seat: Player) -> dict[str, Any]:
    kept = {name: getattr(seat, name) for name in ("seat", "aided", "rating_refund", "draft")}
    return {"you": kept}


def _matches(user: User) -> Iterator[dict[str, Any]]:
    seats = Player.objects.filter(user=user, match__room__game__in=all_games()).order_by("pk")
    played = seats.select_related("match__room").prefetch_related("match__players__user")
    for batch in downloads.in_batches(played, MATCHES_AT_ONCE):
        moves: dict[str | None, list[Move]] = defaultdict(list)
        needed = Move.objects.filter(match__in=[seat.match_id for seat in batch])
        for move in needed.defer("patch", "rolls", "clocks").order_by("seq"):
            moves[move.match_id].append(move)
        yield from (_match(seat, moves[seat.match_id]) | _own_part(seat) for seat in batch)


def _challenges(user: User) -> dict[str, Any]:
    terms = Challenge.objects.values("game", "options", "clock", "rated", "declined")
    return {
        "sent": terms.filter(challenger=user).annotate(name=F("friend__username")),
        "received": terms.filter(friend=user).annotate(name=F("challenger__username")),
    }


def everything_about(user: User) -> dict[str, Any]:
    """Its queries and iterators are read only as the file is written."""
    ties = friends.ties_of(user.pk).select_related("asker", "asked")
    return {
        "account": User.objects.values(*_ACCOUNT.split()).get(pk=user.pk),
        "addresses": EmailAddress.objects.filter(user=user).values("email", "verified"),
        "sign_ins": SocialAccount.objects.filter(user=user).values("provider", "extra_data"),
        "tokens": ApiToken.objects.filter(user=user).values("label", "created_at"),
        "client_sign_ins": ClientSignIn.objects.filter(user=user).values(
            "created_at", "renewed_at"
        ),
        "card": MadePlayer.objects.filter(user=user).values("name", "card", "card_used_at").first(),
        "made_players": MadePlayer.objects.filter(maker=user).values("user", "name"),
        "ratings": user.rating_set.values(*_RATING.split()),
        "friends": [{"name": t.other_than(user.pk).username, "accepted": t.accepted} for t in ties],
        "blocked": Block.objects.filter(blocker=user).values_list("blocked__username", flat=True),
        "challenges": _challenges(user),
        "chat": ChatMessage.objects.filter(user=user).values("room", "place", "text", "at"),
        "reports": Report.objects.filter(reporter=user).values("reason", "at"),
        "notifications": notifications_of(user.pk),
        "fair_play": evidence_about(user.pk),
        "progress": progress_of(user.pk),
        "imported_games": imports_of(user),
        "studies": studies_of(user),
        "tournaments": people.personal_data(user),
        "clubs": clubs_about(user),
        "lessons": finished_lessons(user),
        "puzzles": kept_about(user),
        "matches": _matches(user),
    }


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    user = guests.data_owner(request)
    limits.spend("exports by user", user.pk)
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": 'attachment; filename="caro.json"',
    }
    return downloads.download(request, downloads.as_json(everything_about(user)), headers)
