"""Takes someone out of every place that they may no longer enter, after their clubs changed."""

from collections.abc import Collection
from functools import partial

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import Q

from accounts import friends, signals
from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from games import listing
from games.models.rooms import UNFINISHED
from games.referee import commands
from games.rules.registry import all_games
from games.runtime.site_time import clock
from jobs import tasks
from lobby.clubs import chat, finding
from lobby.models import Challenge
from lobby.topics.feeds import users_changed
from lobby.tournaments.commands.changing import changing
from lobby.tournaments.director import advancing
from lobby.tournaments.models import Entry, Tournament

LANE = tasks.Lane("clubs", at_once=2)
_HANDING_OVER_MS = 60_000


def follow(club_id: str, user_ids: Collection[int]) -> None:
    """Call in the transaction that took them out of the club, or put them into its class."""
    for user_id in user_ids:
        _leave_closed_places.enqueue(user_id=user_id, key=user_id)
        # This closes their sockets.
        transaction.on_commit(partial(signals.access_changed.send, User, user_id=user_id))
    transaction.on_commit(lambda: users_changed(user_ids))
    transaction.on_commit(lambda: chat.changed(club_id))


def allow_for_handing_over(guest_id: int) -> None:
    """Call after `follow`, or the guest would forfeit games that are passing to their account."""
    _leave_closed_places.cancel(guest_id)
    later = clock.peek() + _HANDING_OVER_MS
    _leave_closed_places.enqueue(user_id=guest_id, key=guest_id, not_before=later)


def _leave_tournaments(user_id: int) -> None:
    circle = meeting.circle_of(user_id)
    entered = Entry.objects.filter(user=user_id).values("tournament")
    theirs = Q(pk__in=entered, status__in=UNFINISHED) | Q(organisers=user_id)
    rows = Tournament.objects.filter(theirs, game__in=all_games()).values_list("pk", "club")
    for tournament_id in sorted({pk for pk, club_id in rows if not circle.may_enter(club_id)}):
        with changing(tournament_id) as tournament:
            if tournament.status in UNFINISHED:
                entry = tournament.entries.filter(user=user_id).exclude(status=Entry.Status.REMOVED)
                entry.update(status=Entry.Status.WITHDRAWN)
            tournament.organisers.remove(user_id)
            if tournament.club_id and not tournament.organisers.exists():
                leaders = finding.leaders_of(tournament.club_id)
                tournament.organisers.add(*leaders.values_list("user", flat=True))
            advancing.wake(tournament_id)


def _leave_rooms(user_id: int) -> None:
    circle = meeting.circle_of(user_id)
    for room_id, club_id in listing.unfinished_rooms_of(user_id).values_list("id", "club"):
        try:
            if not circle.may_enter(club_id):
                async_to_sync(commands.withdraw)(room_id, user_id)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise


def _part_from_strangers(user_id: int) -> None:
    ties = friends.ties_of(user_id).values_list("asker", "asked")
    challenges = Challenge.objects.filter(Q(challenger=user_id) | Q(friend=user_id))
    pairs = [*ties, *challenges.values_list("challenger", "friend")]
    circles = meeting.circles_of({user_id, *(each for pair in pairs for each in pair)})
    for other_id, theirs in circles.items():
        if not circles[user_id].may_meet(theirs):
            friends.tie_between(user_id, other_id).delete()
            signals.relations_changed.send(User, user_ids=[user_id, other_id])


@tasks.task("clubs.leave_closed_places", lane=LANE)
def _leave_closed_places(user_id: int) -> None:
    _part_from_strangers(user_id)
    _leave_tournaments(user_id)
    _leave_rooms(user_id)
