"""Friendships and blocks."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from accounts import names, signals
from accounts.capacity import limits
from accounts.capacity.prepared import prepared
from accounts.membership import meeting
from accounts.models import Block, Friendship, User
from accounts.refusals import Refusal

MAX_FRIENDS = 500
MAX_BLOCKS = 1000
MAX_RESULTS = 20

#: What another is to a user: a friend, `asking` to be one, `asked` to be one, blocked, or nothing.
Relation = Literal["friend", "asking", "asked", "blocked", ""]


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


def relation_in(tie: Friendship, user_id: int) -> Relation:
    if tie.accepted:
        return "friend"
    return "asked" if tie.asker_id == user_id else "asking"


def relation_to(user_id: int, other_id: int) -> Relation:
    if Block.objects.filter(blocker=user_id, blocked=other_id).exists():
        return "blocked"
    tie = tie_between(user_id, other_id).first()
    return relation_in(tie, user_id) if tie else ""


def blocks_among(user_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs that a block keeps apart, and those of a pupil and someone outside their club."""
    blocks = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids)
    pairs = {frozenset(pair) for pair in blocks.values_list("blocker", "blocked")}
    return pairs | meeting.strangers_among(user_ids)


@prepared
def _blocks_of(*, user_ids: Collection[int]) -> QuerySet[Block, tuple[int, int]]:
    blocks = Block.objects.filter(Q(blocker__in=user_ids) | Q(blocked__in=user_ids))
    return blocks.values_list("blocker", "blocked")


def shunned_by_each(user_ids: Collection[int]) -> dict[int, set[int]]:
    """For each user, those whom they have blocked and those who have blocked them."""
    shunned: dict[int, set[int]] = {user_id: set() for user_id in user_ids}
    for pair in _blocks_of(user_ids=user_ids) if user_ids else ():
        for one, other in (pair, pair[::-1]):
            if one in shunned:
                shunned[one].add(other)
    return shunned


def shunned_by(user_id: int) -> set[int]:
    return shunned_by_each([user_id])[user_id]


def search(text: str, asker_id: int | None = None) -> list[User]:
    """People whose name holds the text, whatever the accents and case, the closest first."""
    key = names.search_key_of(text[: 2 * names.MAX_LENGTH])
    if not key:
        return []
    people = User.objects.filter(meeting.met_by(asker_id), is_active=True, search_key__contains=key)
    return list(people.order_by(Length("search_key"), "is_guest", "search_key")[:MAX_RESULTS])


@contextmanager
def _changing(user: User, other: User, shown: str | None) -> Iterator[None]:
    """`shown` is the relation that the user saw when they chose this, if that matters."""
    if user == other:
        raise Refusal("illegal", _("That is you."))
    with transaction.atomic():
        is_gone = len(lock_users([user.pk, other.pk])) < 2
        if is_gone or shown not in (None, relation_to(user.pk, other.pk)):
            raise Refusal("stale", _("That page was out of date, so nothing was changed."))
        yield
    signals.relations_changed.send(User, user_ids=[user.pk, other.pk])


def befriend(user: User, other: User, shown: str | None = None) -> None:
    """Ask, or accept if the other has asked."""
    limits.spend("friend requests by user", user.pk)
    # Two who ask each other at once want the same, but an answer must not become a request.
    with _changing(user, other, shown or None):
        if blocks_among([user.pk, other.pk]) or not other.is_active:
            raise Refusal("forbidden", _("You cannot add this player."))
        if ties_of(user.pk).filter(Q(accepted=True) | Q(asker=user)).count() >= MAX_FRIENDS:
            raise Refusal("rate_limited", _("You can have {most} friends."), most=MAX_FRIENDS)
        if not tie_between(user.pk, other.pk).exists():
            Friendship.objects.create(asker=user, asked=other)
        Friendship.objects.filter(asker=other, asked=user).update(accepted=True)


def part(user: User, other: User, shown: str | None = None) -> None:
    """Decline, withdraw or remove."""
    with _changing(user, other, shown):
        tie_between(user.pk, other.pk).delete()


def block(user: User, other: User) -> None:
    with _changing(user, other, None):
        if Block.objects.filter(blocker=user).count() >= MAX_BLOCKS:
            raise Refusal("rate_limited", _("You can block {most} players."), most=MAX_BLOCKS)
        tie_between(user.pk, other.pk).delete()
        Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(user: User, other: User) -> None:
    with _changing(user, other, None):
        Block.objects.filter(blocker=user, blocked=other).delete()
