from typing import Any

from django.db.models import F

from accounts.membership.models import Member
from accounts.models import User
from lobby.clubs.models import JoinRequest, Removal


def clubs_about(user: User) -> dict[str, list[Any]]:
    named = {"name": F("club__name")}
    members = Member.objects.filter(user=user).order_by("pk")
    return {
        "member_of": list(members.values("club", "role", "joined_at", **named)),
        "requests": list(JoinRequest.objects.filter(user=user).values("club", "at", **named)),
        "removed_from": list(Removal.objects.filter(user=user).values("club", "at", **named)),
    }
