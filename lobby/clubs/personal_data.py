from typing import Any

from django.db.models import F

from accounts.membership.models import Member
from accounts.models import User
from lobby.clubs.models import Homework, JoinRequest, Removal


def _homework(user: User) -> list[Any]:
    """What they set, or were set. How each puzzle went is among their tries."""
    in_class = Member.objects.filter(user=user, role__in=[Member.Role.LEADER, Member.Role.PUPIL])
    homework = Homework.objects.filter(club__in=in_class.values("club")).order_by("pk")
    return list(homework.values("club", "title", "puzzles", "due_on", "created_at"))


def clubs_about(user: User) -> dict[str, list[Any]]:
    named = {"name": F("club__name")}
    members = Member.objects.filter(user=user).order_by("pk")
    return {
        "member_of": list(members.values("club", "role", "joined_at", **named)),
        "requests": list(JoinRequest.objects.filter(user=user).values("club", "at", **named)),
        "removed_from": list(Removal.objects.filter(user=user).values("club", "at", **named)),
        "homework": _homework(user),
    }
