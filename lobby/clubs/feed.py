"""The topic `clubs`: a version that changes whenever the pages of a user's clubs would."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Count, Max, Q

from accounts.membership.models import Club, Member
from games.models import Status
from lobby.clubs.models import Homework, JoinRequest
from lobby.topics.feeds import OneFieldUserFeed
from lobby.topics.registry import register
from lobby.tournaments.models import Tournament
from lobby.versions import version


def _states(club_ids: Collection[str]) -> dict[str, list[Any]]:
    latest = (Count("pk"), Max("pk"))
    leaders = Count("pk", Q(role=Member.Role.LEADER))
    events = Tournament.objects.filter(club__in=club_ids).exclude(status=Status.FINISHED)
    states: dict[str, list[Any]] = defaultdict(list)
    for rows in (
        Club.objects.filter(pk__in=club_ids).values_list("pk", "name", "about", "entry", "code"),
        Member.objects.filter(club__in=club_ids).values_list("club").annotate(*latest, n=leaders),
        JoinRequest.objects.filter(club__in=club_ids).values_list("club").annotate(*latest),
        Homework.objects.filter(club__in=club_ids).values_list("club").annotate(*latest),
        events.order_by("pk").values_list("club", "pk", "name", "status", "round"),
    ):
        for club_id, *row in rows:
            states[club_id].append(row)
    return states


def versions_of(user_ids: Collection[int]) -> dict[int, str]:
    """The number of queries is fixed."""
    members = Member.objects.filter(user__in=user_ids).order_by("pk")
    roles = list(members.values_list("user", "club", "role"))
    states = _states({club_id for _user, club_id, _role in roles})
    shown: dict[int, list[object]] = {user_id: [] for user_id in user_ids}
    for user_id, club_id, role in roles:
        shown[user_id].append((club_id, role, states[club_id]))
    requests = JoinRequest.objects.filter(user__in=user_ids).order_by("pk")
    for user_id, club_id in requests.values_list("user", "club"):
        shown[user_id].append(club_id)
    return {user_id: version(own) for user_id, own in shown.items()}


register(OneFieldUserFeed("clubs", "version", versions_of))
