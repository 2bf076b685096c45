"""A club's table, from the games that people played against each other in its rooms."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.membership.models import Club
from accounts.models import User
from games.models import Player

LENGTH = 100


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2


class Row(NamedTuple):
    #: Shared by those who are level on points.
    place: int
    user: User
    record: Record


def records(seats: QuerySet[Player]) -> dict[int, Record]:
    won, drawn, lost = (Count("pk", Q(points=points)) for points in (1, 0.5, 0))
    rows = seats.exclude(points=None).values_list("user").annotate(w=won, d=drawn, l=lost)
    return {user_id: Record(*counts) for user_id, *counts in rows}


def table(club: Club, since: datetime | None) -> list[Row]:
    members = club.members.filter(user__is_active=True).values("user")
    computers = Player.objects.filter(match=OuterRef("match"), user=None).exclude(bot="")
    seats = Player.objects.filter(~Exists(computers), match__room__club=club.pk, user__in=members)
    found = records(seats.filter(match__started_at__gte=since) if since else seats)
    best = sorted(found, key=lambda pk: (-found[pk].points, found[pk].lost, pk))[:LENGTH]
    users, points = User.objects.in_bulk(best), [found[pk].points for pk in best]
    return [
        Row(points.index(found[pk].points) + 1, users[pk], found[pk]) for pk in best if pk in users
    ]
