"""Friendships and blocks."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from accounts import limits, names, signals
from accounts.models import Block, Friendship, User
from accounts.refusals import Refusal

MAX_FRIENDS = 500
MAX_BLOCKS = 1000
MAX_RESULTS = 20


def lock_users(user_ids: Collection[int]) -> list[int]:
    """Inside a transaction, takes turns with any other that concerns one of these people.

    Returns the ids of those who still exist.
    """
    people = User.objects.filter(pk__in=user_ids).order_by("pk").select_for_update(no_key=True)
    return list(people.values_list("pk", flat=True))


def ties_of(user_id: int) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=user_id) | Q(asked=user_id))


def tie_between(one: int, other: int) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=one, asked=other) | Q(asker=other, asked=one))


def blocks_among(user_ids: Collection[int]) -> set[frozenset[int]]:
    blocks = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids)
    return {frozenset(pair) for pair in blocks.values_list("blocker", "blocked")}


def shunned_by(user_id: int) -> set[int]:
    """Those whom the user has blocked, and those who have blocked the user."""
    blocks = Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
    return {one for pair in blocks.values_list("blocker", "blocked") for one in pair} - {user_id}


def search(text: str) -> list[User]:
    """People whose name holds the text, whatever the accents and case, the closest first."""
    key = names.search_key_of(text[: 2 * names.MAX_LENGTH])
    if not key:
        return []
    people = User.objects.filter(is_active=True, search_key__contains=key)
    return list(people.order_by(Length("search_key"), "is_guest", "search_key")[:MAX_RESULTS])


@contextmanager
def _changing(user: User, other: User) -> Iterator[None]:
    if user == other:
        raise Refusal("illegal", _("That is you."))
    with transaction.atomic():
        lock_users([user.pk, other.pk])
        yield
    signals.relations_changed.send(User, user_ids=[user.pk, other.pk])


def befriend(user: User, other: User) -> None:
    """Ask, or accept if the other has asked."""
    limits.spend("friend requests by user", user.pk)
    with _changing(user, other):
        if blocks_among([user.pk, other.pk]) or not other.is_active:
            raise Refusal("forbidden", _("You cannot add this player."))
        if ties_of(user.pk).filter(Q(accepted=True) | Q(asker=user)).count() >= MAX_FRIENDS:
            raise Refusal("rate_limited", _("You can have {most} friends."), most=MAX_FRIENDS)
        if not tie_between(user.pk, other.pk).exists():
            Friendship.objects.create(asker=user, asked=other)
        Friendship.objects.filter(asker=other, asked=user).update(accepted=True)


def part(user: User, other: User) -> None:
    """Decline, withdraw or remove."""
    with _changing(user, other):
        tie_between(user.pk, other.pk).delete()


def block(user: User, other: User) -> None:
    with _changing(user, other):
        if Block.objects.filter(blocker=user).count() >= MAX_BLOCKS:
            raise Refusal("rate_limited", _("You can block {most} players."), most=MAX_BLOCKS)
        tie_between(user.pk, other.pk).delete()
        Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(user: User, other: User) -> None:
    with _changing(user, other):
        Block.objects.filter(blocker=user, blocked=other).delete()
