"""Marking a cheat closes rated play to them, and refunds their recent opponents."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts import signals
from accounts.models import User
from games.models import Match, Player
from games.ratings import tallies
from games.rules import Text
from jobs import tasks
from lobby.fair_play.models import Case
from lobby.matchmaking import arranging
from lobby.notifications.kinds import Kind
from lobby.notifications.notifying import notify, withdraw
from lobby.topics.feeds import users_changed
from lobby.tournaments.commands import entering

REFUND_DAYS = 30
#: Apart from the prompt lane, so that a long history delays no tournament.
LANE = tasks.Lane("refunds", at_once=1)


@tasks.task("fair_play.refund", lane=LANE, atomic=True)
def refund(match_id: str, cheat_id: int) -> None:
    """The cheat is not named, since a notification may go on to a lock screen or a mailbox."""
    if not User.objects.filter(pk=cheat_id, rated_closed=True).exists():
        return
    for seat in tallies.refund(match_id, cheat_id):
        assert seat.user_id
        text = Text(
            "An opponent broke the rules of fair play. Rating points given back: {points}.",
            points=seat.rating_refund,
        )
        url = f"{User(pk=seat.user_id).get_absolute_url()}#history"
        notify([seat.user_id], Kind.RESULT, key=f"refund:{match_id}", text=text, url=url)


def _notice_key(user: User) -> str:
    return f"rated-closed:{user.pk}"


def mark(user: User) -> None:
    """Harmless to repeat. A match that is running becomes casual."""
    with transaction.atomic():
        User.objects.filter(pk=user.pk).update(rated_closed=True)
        Case.objects.update_or_create(user=user, defaults={"handled": True})
        seats = Player.objects.filter(user=user, match__rated=True)
        # This waits for a match that is just ending, which the next query then finds.
        Match.objects.filter(id__in=seats.values("match"), ended_at=None).update(rated=False)
        since = timezone.now() - timedelta(days=REFUND_DAYS)
        gains = seats.filter(rating_change__gt=0, match__ended_at__gte=since)
        for match_id in gains.values_list("match", flat=True):
            refund.enqueue(match_id=match_id, cheat_id=user.pk, key=f"{match_id}:{user.pk}")
        concerned = arranging.make_requests_casual(user.pk)
        text = Text("Staff have closed rated play to this account.")
        notify(
            [user.pk], Kind.RESULT, key=_notice_key(user), text=text, url=user.get_absolute_url()
        )
    users_changed(concerned)
    entering.withdraw_from_rated(user)
    signals.appearance_changed.send(User, user=user)


def unmark(user: User) -> None:
    """Refunds that were made stand."""
    with transaction.atomic():
        User.objects.filter(pk=user.pk).update(rated_closed=False)
        withdraw(_notice_key(user))
    signals.appearance_changed.send(User, user=user)
