"""Asking a friend for a game, and what becomes of any challenge or offer."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts import friends
from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.clock_presets import CLOCKS
from games.referee import opening
from games.referee.committing import faults_as_refusals
from games.referee.faults import call_rules
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.codec import to_data
from games.rules.registry import all_games
from games.runtime import database
from games.runtime.site_time import clock
from games.shown import require_shown
from lobby.inbox import room_calls
from lobby.matchmaking import arranging, openers
from lobby.models import Challenge, Seek
from lobby.notifications.sources import challenges as telling
from lobby.profiles import online
from lobby.topics.feeds import users_changed

RowId = Annotated[int, Meta(ge=1, le=2**62)]


class NewChallenge(Struct, frozen=True, forbid_unknown_fields=True):
    user: RowId
    game: str
    clock: Annotated[
        str | dict[str, float] | None,
        Meta(description="A name such as 5+3 or 3d, or as for a room."),
    ]
    rated: bool = False
    #: If null, those that the site's form preselects.
    options: dict[str, Any] | None = None


class Request(NewChallenge, frozen=True, forbid_unknown_fields=False, tag="challenge"):
    pass


def lapsed(now: int) -> Q:
    live = Q(correspondence=False, since__lte=now - Challenge.LIFE)
    return live | Q(since__lte=now - seating.INVITATION_MS)


def current(now: int) -> QuerySet[Challenge]:
    lasts = Q(kind=Challenge.Kind.FRIEND) | Q(since__gt=now - Challenge.OFFER_LIFE)
    return Challenge.objects.filter(lasts, ~lapsed(now), game__in=all_games())


def _gone() -> Refusal:
    return Refusal("stale", _("That challenge is no longer open."))


def _clock_data(asked: str | dict[str, float] | None) -> Any:
    if not isinstance(asked, str):
        return asked
    if asked not in CLOCKS:
        raise Refusal.malformed(f"`clock` is one of {', '.join(CLOCKS)}")
    return to_data(CLOCKS[asked])


async def _sample_room(request: NewChallenge, language: str) -> RoomSnapshot:
    """A challenge's terms are good if a room can be opened on them."""
    game, options = seating.find_game(request.game), request.options
    require_shown(game)
    clock_data = _clock_data(request.clock)
    if not game.min_seats <= 2 <= game.max_seats:
        raise Refusal("illegal", _("This game is not for two players."))
    if options is None:
        options = to_data(game.preselected_options(language))
    terms = seating.NewRoom(game.id, options, 2, clock_data, request.rated)
    async with faults_as_refusals("(new)"):
        return await call_rules(game, partial(seating.empty_room, terms, 0))


def _is_open_bot(user_id: int, bot_id: int) -> bool:
    is_bot = User.objects.filter(pk=bot_id, is_bot=True, is_active=True).exists()
    return is_bot and bot_id != user_id and not friends.blocks_among([user_id, bot_id])


def _store(user_id: int, friend_id: int, terms: RoomSnapshot, now: int, by_http: bool) -> Challenge:
    pair = [user_id, friend_id]
    limits.spend("challenges by user", user_id)
    with transaction.atomic():
        friends.lock_users(pair)
        ties = friends.tie_between(*pair).filter(asker__is_active=True, asked__is_active=True)
        if not (ties.filter(accepted=True).exists() or _is_open_bot(user_id, friend_id)):
            raise Refusal("forbidden", _("You can challenge only your friends."))
        if terms.is_correspondence:
            opening.check_room_count(user_id, correspondence=True)
        elif not online.among([friend_id]):
            raise Refusal("not_playing", _("Your friend is offline."))
        same = {"challenger_id": user_id, "friend_id": friend_id}
        Challenge.objects.filter(**same, correspondence=terms.is_correspondence).delete()
        challenge = Challenge.objects.create(
            **same,
            game=terms.game_id,
            options=to_data(terms.options),
            clock=to_data(terms.clock),
            correspondence=terms.is_correspondence,
            rated=terms.rated and arranging.may_all_play_rated(pair),
            by_http=by_http,
            since=now,
        )
        telling.sent(challenge)
        return challenge


async def send(
    user_id: int, request: NewChallenge, language: str, *, by_http: bool = False
) -> Challenge:
    """It replaces an earlier one of the same pace. For a live one the friend must be online."""
    terms, now = await _sample_room(request, language), await clock.now()
    challenge = await database.run_blocking(_store, user_id, request.user, terms, now, by_http)
    users_changed([user_id, request.user])
    return challenge


def of_user(user_id: int, now: int) -> QuerySet[Challenge]:
    return current(now).filter(Q(challenger=user_id) | Q(friend=user_id, declined=False))


def find(user_id: int, challenge_id: int, now: int) -> Challenge:
    if (challenge := of_user(user_id, now).filter(pk=challenge_id).first()) is None:
        raise _gone()
    return challenge


@transaction.atomic
def drop(user_id: int, challenge: Challenge) -> None:
    """The challenger withdraws it. The friend declines it, which the challenger is then shown."""
    friends.lock_users([challenge.challenger_id, challenge.friend_id])
    row = Challenge.objects.filter(pk=challenge.pk)
    if challenge.challenger_id == user_id:
        row.delete()
        ends_search = challenge.kind == Challenge.Kind.PAIRED and not challenge.declined
    else:
        if row.update(declined=True):
            telling.declined(challenge)
        ends_search = challenge.kind != Challenge.Kind.FRIEND
    if ends_search:
        # Or the queue would make the same offer again at once.
        Seek.objects.filter(user=user_id).delete()


def drop_between(user_ids: list[int]) -> None:
    between = Challenge.objects.filter(challenger__in=user_ids, friend__in=user_ids)
    if friends.blocks_among(user_ids):
        between.delete()
    elif not friends.tie_between(*user_ids).filter(accepted=True).exists():
        between.filter(kind=Challenge.Kind.FRIEND, friend__is_bot=False).delete()


def drop_all_of(user_id: int) -> None:
    own = Challenge.objects.filter(Q(challenger=user_id) | Q(friend=user_id))
    concerned = {user for pair in own.values_list("challenger", "friend") for user in pair}
    own.delete()
    users_changed(concerned)


async def _start_correspondence(key: str, challenge: Challenge) -> RoomSnapshot:
    """Nobody need be online, and no search ends. Only the one who accepts is taken to the room."""
    pair = [challenge.challenger_id, challenge.friend_id]

    def still_on(room: RoomSnapshot) -> bool:
        friends.lock_users(pair)
        row = Challenge.objects.filter(pk=challenge.pk, declined=False)
        if friends.blocks_among(pair) or not row.delete()[0]:
            return False
        room_calls.store({challenge.friend_id: room.id}, room.changed_at, None)
        telling.accepted(challenge, room)
        return True

    await database.read(opening.check_room_count, challenge.friend_id, True)
    seated = await database.read(openers.in_order, pair, challenge.game)
    return await opening.open_match(
        key,
        seated,
        challenge.game,
        options=challenge.options,
        clock=challenge.clock,
        rated=challenge.rated,
        condition=still_on,
        call_players=False,
    )


async def _start_live(key: str, challenge: Challenge, present: Collection[int]) -> RoomSnapshot:
    pair = [challenge.challenger_id, challenge.friend_id]
    claim = Challenge.objects.filter(pk=challenge.pk, declined=False).exists
    settings = (challenge.game, challenge.options, challenge.clock, challenge.rated)
    quick = challenge.kind != Challenge.Kind.FRIEND
    return await arranging.arrange(key, pair, *settings, claim, present=present, quick=quick)


async def accept(user_id: int, challenge: Challenge) -> RoomSnapshot:
    if challenge.friend_id != user_id:
        raise Refusal("illegal", _("The others have yet to answer."))
    key = f"challenge:{challenge.pk}:{challenge.since}"
    try:
        if challenge.correspondence:
            return await _start_correspondence(key, challenge)
        # A program that uses only HTTP has no socket by which to be online.
        present = [user_id, *[challenge.challenger_id] * challenge.by_http]
        return await _start_live(key, challenge, present)
    except Refusal as refusal:
        raise _gone() if refusal.code == "stale" else refusal from None
