"""Asking someone who searches in the background whether they will play now.

An offer is a short `Challenge`. No room exists until it is accepted, so silence costs no game.
"""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.friends import blocks_among, lock_users
from games.clock_presets import CLOCKS
from games.rules.codec import to_data
from lobby.matchmaking import arranging
from lobby.models import Challenge, Seek


def all_offers() -> QuerySet[Challenge]:
    return Challenge.objects.exclude(kind=Challenge.Kind.FRIEND).filter(declined=False)


def concerning(user_ids: Collection[int]) -> QuerySet[Challenge]:
    return all_offers().filter(Q(challenger__in=user_ids) | Q(friend__in=user_ids))


def _live_between(challenger_id: int, friend_id: int) -> QuerySet[Challenge]:
    return Challenge.objects.filter(
        challenger=challenger_id, friend=friend_id, correspondence=False
    )


@transaction.atomic
def make(challenger_id: int, seek: Seek, kind: Challenge.Kind, now: int) -> bool:
    """False if the search has ended, or its owner has another offer to think about."""
    pair = [challenger_id, seek.user_id]
    lock_users(pair)
    is_free = not concerning([seek.user_id]).exists()
    if not is_free or blocks_among(pair) or not Seek.objects.filter(pk=seek.pk).exists():
        return False
    _live_between(challenger_id, seek.user_id).delete()
    Challenge.objects.create(
        challenger_id=challenger_id,
        friend_id=seek.user_id,
        kind=kind,
        game=seek.game,
        options=to_data(seek.options),
        clock=to_data(CLOCKS[seek.clock]),
        rated=arranging.may_all_play_rated(pair),
        since=now,
    )
    return True


@transaction.atomic
def turn_round(offer: Challenge, now: int) -> bool:
    """If the queue paired two who are both busy, the second is asked once the first has agreed."""
    if offer.kind != Challenge.Kind.PAIRED:
        return False
    lock_users([offer.challenger_id, offer.friend_id])
    if not Seek.objects.filter(user=offer.challenger_id, background=True).exists():
        return False
    if not Challenge.objects.filter(pk=offer.pk, declined=False).delete()[0]:
        return False
    _live_between(offer.friend_id, offer.challenger_id).delete()
    offer.pk, offer.kind, offer.since = None, Challenge.Kind.JOINED, now
    offer.challenger_id, offer.friend_id = offer.friend_id, offer.challenger_id
    offer.save()
    return True


def withdraw_for(user_id: int) -> list[int]:
    """Of someone whose search is over. Returns the users who have something to learn."""
    own = all_offers().filter(Q(friend=user_id) | Q(challenger=user_id, kind=Challenge.Kind.PAIRED))
    concerned = {user for pair in own.values_list("challenger", "friend") for user in pair}
    if concerned:
        own.delete()
    return list(concerned)


def lapsed(now: int) -> QuerySet[Challenge]:
    return all_offers().filter(since__lte=now - Challenge.OFFER_LIFE)


@transaction.atomic
def end_lapsed(now: int) -> list[int]:
    """Whoever did not answer stops searching, or they would keep the next person waiting too."""
    concerned = []
    for offer in lapsed(now):
        Seek.objects.filter(user=offer.friend_id, since__lte=offer.since).delete()
        concerned += [offer.challenger_id, offer.friend_id]
        offer.delete()
    return concerned
