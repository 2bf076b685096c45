"""The one rule of who may go where, and meet whom.

A place, such as a room, a chat or a tournament, belongs to one club or to none. A club's places
are for its members, and the others are for everyone but pupils. Two people may meet if there is
a place that both may enter.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Annotated, Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts.capacity.prepared import prepared
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal

ClubId = Annotated[str, Meta(pattern="^[a-z2-7]{13}$")]


class Circle(Struct, frozen=True):
    """One person's clubs."""

    clubs: frozenset[str] = frozenset()
    #: The club whose class they are in.
    pupil_of: str | None = None

    def may_enter(self, club_id: str | None) -> bool:
        return club_id in self.clubs if club_id else self.pupil_of is None

    def may_meet(self, other: "Circle") -> bool:
        club_id = self.pupil_of or other.pupil_of
        return self.may_enter(club_id) and other.may_enter(club_id)

    def meets(self, field: str = "pk") -> Q:
        """`may_meet`, as a condition on a query's `field`."""
        among = f"{field}__in"
        if self.pupil_of:
            return Q(**{among: Member.objects.filter(club=self.pupil_of).values("user")})
        return ~Q(**{among: pupils().exclude(club__in=self.clubs)})

    def require_entry(self, club_id: str | None) -> None:
        if not self.may_enter(club_id):
            raise kept_in() if self.pupil_of else MembersOnly()

    def place(self, club_id: str | None = None) -> str | None:
        """Whose lists they get. If they ask for no club's, a pupil still gets their own."""
        self.require_entry(club_id or self.pupil_of)
        return club_id or self.pupil_of


NO_CLUBS = Circle()


def class_of(user: object) -> str | None:
    """`pupil_of` for a request's user. Only a guest is ever made a pupil, which saves a query."""
    return circle_of(user.pk).pupil_of if isinstance(user, User) and user.is_guest else None


class MembersOnly(Refusal):
    """The reader may be a member who has not signed in here, such as a pupil with a new card."""

    def __init__(self) -> None:
        super().__init__("forbidden", _("This is only for the members of a club."))


def kept_in() -> Refusal:
    return Refusal("forbidden", _("Pupils play and talk only within their club."))


@prepared
def _memberships(*, user_ids: Collection[int]) -> QuerySet[Member, Any]:
    return Member.objects.filter(user__in=user_ids).values_list("user", "club", "role")


def circles_of(user_ids: Collection[int]) -> dict[int, Circle]:
    clubs: dict[int, set[str]] = defaultdict(set)
    classes = {}
    for user_id, club_id, role in _memberships(user_ids=user_ids):
        clubs[user_id].add(club_id)
        if role == Member.Role.PUPIL:
            classes[user_id] = club_id
    return {
        pk: Circle(frozenset(clubs[pk]), classes.get(pk)) if pk in clubs else NO_CLUBS
        for pk in user_ids
    }


def circle_of(user_id: int | None) -> Circle:
    return circles_of([user_id])[user_id] if user_id else NO_CLUBS


def require_entry(user_id: int | None, club_id: str | None) -> None:
    """With no club, the place is one where anyone on the site may be."""
    circle_of(user_id).require_entry(club_id)


def may_meet(user_id: int | None, other_id: int) -> bool:
    circles = circles_of([other_id, *filter(None, [user_id])])
    return circles.get(user_id or 0, NO_CLUBS).may_meet(circles[other_id])


def strangers_among(user_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs who may not meet."""
    circles = circles_of(user_ids)
    return {
        frozenset((pupil, other))
        for pupil, own in circles.items()
        if own.pupil_of
        for other, theirs in circles.items()
        if not own.may_meet(theirs)
    }


def place_for(user_ids: Collection[int], club_id: str | None = None) -> str | None:
    """The club of a new place for these people: the one asked for, or else their pupils'."""
    circles = circles_of(user_ids).values()
    club_id = club_id or next((each.pupil_of for each in circles if each.pupil_of), None)
    for circle in circles:
        circle.require_entry(club_id)
    return club_id


def is_leader(user_id: int | None, club_id: str | None) -> bool:
    return Member.objects.filter(club=club_id, user=user_id or 0, role=Member.Role.LEADER).exists()


def require_leader(user_id: int | None, club_id: str) -> None:
    if not is_leader(user_id, club_id):
        raise Refusal("forbidden", _("Only a leader of the club can do that."))


def pupils() -> QuerySet[Member, Any]:
    """Their ids, as a subquery."""
    return Member.objects.filter(role=Member.Role.PUPIL).values("user")


def met_by(user_id: int | None, field: str = "pk") -> Q:
    """Keeps the rows whose `field` is someone whom the user may meet."""
    return circle_of(user_id).meets(field)


def clubs_of(user_id: int | None) -> QuerySet[Club]:
    return Club.objects.filter(members__user=user_id or 0).order_by("name")
