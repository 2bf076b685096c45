"""Finding a club, and holding it while it is changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import typed_codes
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from games.models.rooms import ID_PATTERN

CODE_LENGTH = 8


def _no_such_club() -> Refusal:
    return Refusal("not_found", _("There is no such club."))


def _get(club_id: str, among: QuerySet[Club]) -> Club:
    if ID_PATTERN.fullmatch(club_id) and (club := among.filter(pk=club_id).first()):
        return club
    raise _no_such_club()


def find(club_id: str, user_id: int | None) -> Club:
    """One whose name and description the user may see."""
    club, circle = _get(club_id, Club.objects.all()), meeting.circle_of(user_id)
    if not circle.may_enter(club.pk):
        circle.require_entry(None)
        if club.entry == Club.Entry.CODE and not club.requests.filter(user=user_id or 0).exists():
            raise _no_such_club()
    return club


def as_member(club_id: str, user_id: int | None) -> Club:
    club = find(club_id, user_id)
    meeting.require_entry(user_id, club.pk)
    return club


def as_leader(club_id: str, user_id: int | None) -> Club:
    club = find(club_id, user_id)
    meeting.require_leader(user_id, club.pk)
    return club


def by_code(typed: str, address: str) -> Club:
    # A class behind one router may mistype a lot, and there are 25 billion codes.
    limits.check("wrong cards by address", address)
    code = typed_codes.tidy(typed)
    if club := Club.objects.filter(code=code, entry=Club.Entry.CODE).first():
        return club
    limits.spend("wrong cards by address", address)
    raise Refusal("not_found", _("No club has that code."))


def listed() -> QuerySet[Club]:
    return Club.objects.exclude(entry=Club.Entry.CODE)


def with_sizes(clubs: QuerySet[Club]) -> QuerySet[Club]:
    """Each has its number of members as `size`."""
    return Club.objects.filter(pk__in=clubs.values("pk")).annotate(size=Count("members"))


def role_in(club: Club, user_id: int | None) -> str | None:
    return club.members.filter(user=user_id or 0).values_list("role", flat=True).first()


def has_class(club: Club) -> bool:
    return club.members.filter(role=Member.Role.PUPIL).exists()


def leaders_of(club_id: str) -> QuerySet[Member]:
    """Less those who are banned."""
    return Member.objects.filter(club=club_id, role=Member.Role.LEADER, user__is_active=True)


@contextmanager
def locked(club_id: str) -> Iterator[Club]:
    """Every change to a club or its members takes turns on its row."""
    with transaction.atomic():
        yield _get(club_id, Club.objects.select_for_update(no_key=True))


@contextmanager
def leading(club_id: str, user: User) -> Iterator[Club]:
    limits.spend("club changes by user", user.pk)
    with locked(club_id) as club:
        meeting.require_leader(user.pk, club.pk)
        yield club
