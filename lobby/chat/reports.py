"""Reporting a player. A report copies its evidence, which a rename or a deletion would change."""

from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from accounts.friends import lock_users
from accounts.models import User
from games.models import Match, Player
from lobby.fair_play import cases
from lobby.fair_play.models import Case
from lobby.models import ChatMessage, Report

LINES_BEFORE, LINES_AFTER = 30, 10
MATCHES_OFFERED = 10
#: Of a copied line's `at`, which is in UTC.
_TIME_FORMAT = "%Y-%m-%d %H:%M:%S"


def seats_against(accused: User, reporter_id: int | None) -> QuerySet[Player]:
    """The accused's seats in the latest matches that the two shared."""
    if reporter_id is None:
        return Player.objects.none()
    seats = Player.objects.filter(user=accused, match__players__user=reporter_id)
    return seats.select_related("match__room").order_by("-pk")[:MATCHES_OFFERED]


def seat_in(accused: User, match: Match) -> Player | None:
    return match.players.select_related("match__room").filter(user=accused).first()


def time_of(line: dict[str, Any]) -> datetime:
    return datetime.strptime(line["at"], _TIME_FORMAT).replace(tzinfo=UTC)


def _chat_around(message: ChatMessage, reported: ChatMessage | None) -> list[dict[str, Any]]:
    chat = ChatMessage.objects.filter(room=message.room_id, place=message.place)
    around = chat.select_related("user")
    earlier = around.filter(id__lte=message.pk).order_by("-id")[:LINES_BEFORE]
    later = around.filter(id__gt=message.pk).order_by("id")[:LINES_AFTER]
    return [
        {
            "room": line.room_id,
            "at": line.at.strftime(_TIME_FORMAT),
            "name": line.user.username,
            "text": line.text,
            "reported": line == reported,
        }
        for line in (*reversed(earlier), *later)
    ]


@transaction.atomic
def file(
    reporter: User, accused: User, reason: str, message_id: int | None, seat: Player | None
) -> None:
    """With no message named, the chat is that around the accused's latest, in the match's room."""
    # The accused's lines are known by their name, which must not change halfway.
    lock_users([accused.pk])
    present = User.objects.filter(pk=accused.pk).first()
    own = ChatMessage.objects.filter(user=accused).order_by("id")
    reported = own.filter(pk=message_id or 0).first()
    if reported and reported.room_id and not seat:
        played = Player.objects.filter(user=accused, match__room=reported.room_id)
        seat = played.filter(match__started_at__lte=reported.at).order_by("pk").last()
    message = reported or (seat and own.filter(room=seat.match.room_id).last()) or own.last()
    Report.objects.create(
        reporter=reporter,
        accused=present,
        accused_name=(present or accused).username,
        reason=reason,
        chat=_chat_around(message, reported) if message else [],
        seat=seat,
    )
    # A line of chat says nothing of how its writer plays.
    if present and not reported:
        cases.open_case(present.pk, Case.Reason.REPORTED)
