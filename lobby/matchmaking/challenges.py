"""Asking a friend for a game, and what becomes of any challenge or offer."""

from typing import Annotated

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts import friends
from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.clock_presets import CLOCKS
from games.referee.judging.seating import find_game
from games.rules.codec import to_data
from games.rules.registry import all_games
from games.shown import require_shown
from lobby.matchmaking import arranging
from lobby.models import Challenge, Seek
from lobby.profiles import online

RowId = Annotated[int, Meta(ge=1, le=2**62)]


class Request(Struct, frozen=True, tag="challenge"):
    user: RowId
    game: str
    clock: str
    rated: bool = False


def current(now: int) -> QuerySet[Challenge]:
    lasts = Q(kind=Challenge.Kind.FRIEND) | Q(since__gt=now - Challenge.OFFER_LIFE)
    return Challenge.objects.filter(lasts, since__gt=now - Challenge.LIFE, game__in=all_games())


def _gone() -> Refusal:
    return Refusal("stale", _("That challenge is no longer open."))


def send(user_id: int, request: Request, language: str, now: int) -> None:
    game, pair = find_game(request.game), [user_id, request.user]
    require_shown(game)
    if request.clock not in (clocks := CLOCKS if game.allows_clocks else ["none"]):
        raise Refusal.malformed(f"`clock` is one of {', '.join(clocks)}")
    if game.default_seats != 2:
        raise Refusal("illegal", _("This game is not for two players."))
    limits.spend("challenges by user", user_id)
    with transaction.atomic():
        friends.lock_users(pair)
        if not friends.tie_between(*pair).filter(accepted=True).exists():
            raise Refusal("forbidden", _("You can challenge only your friends."))
        if not online.among([request.user]):
            raise Refusal("not_playing", _("Your friend is offline."))
        Challenge.objects.filter(challenger=user_id, friend=request.user).delete()
        Challenge.objects.create(
            challenger_id=user_id,
            friend_id=request.user,
            game=game.id,
            options=to_data(game.preselected_options(language)),
            clock=request.clock,
            rated=request.rated and not User.objects.filter(pk__in=pair, is_guest=True).exists(),
            since=now,
        )


def find(user_id: int, challenge_id: int, now: int) -> Challenge:
    own = current(now).filter(Q(challenger=user_id) | Q(friend=user_id, declined=False))
    if (challenge := own.filter(pk=challenge_id).first()) is None:
        raise _gone()
    return challenge


@transaction.atomic
def drop(user_id: int, challenge: Challenge) -> None:
    """The challenger withdraws it. The friend declines it, which the challenger is then shown."""
    row = Challenge.objects.filter(pk=challenge.pk)
    if challenge.challenger_id == user_id:
        row.delete()
        ends_search = challenge.kind == Challenge.Kind.PAIRED and not challenge.declined
    else:
        row.update(declined=True)
        ends_search = challenge.kind != Challenge.Kind.FRIEND
    if ends_search:
        # Or the queue would make the same offer again at once.
        Seek.objects.filter(user=user_id).delete()


def drop_between(user_ids: list[int]) -> None:
    between = Challenge.objects.filter(challenger__in=user_ids, friend__in=user_ids)
    if friends.blocks_among(user_ids):
        between.delete()
    elif not friends.tie_between(*user_ids).filter(accepted=True).exists():
        between.filter(kind=Challenge.Kind.FRIEND).delete()


async def accept(user_id: int, challenge: Challenge) -> None:
    if challenge.friend_id != user_id:
        raise Refusal("illegal", _("The others have yet to answer."))
    pair = [challenge.challenger_id, user_id]
    claim = Challenge.objects.filter(pk=challenge.pk, declined=False).exists
    settings = (challenge.game, challenge.options, challenge.clock, challenge.rated)
    key = f"challenge:{challenge.pk}:{challenge.since}"
    try:
        await arranging.arrange(key, pair, *settings, claim)
    except Refusal as refusal:
        raise _gone() if refusal.code == "stale" else refusal from None
