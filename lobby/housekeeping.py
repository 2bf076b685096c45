"""Forgets what is no longer wanted, with no cron."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import generated_names
from accounts.membership.models import Member
from accounts.models import Friendship, TransferLink, User
from accounts.sign_in import client_sign_ins, transfers
from games.five.puzzles.models import Dare, Try
from games.five.study.models import ImportedGame, Study
from games.models import Seat, Status
from lobby.chat import messages
from lobby.class_lists.models import MadePlayer
from lobby.matchmaking import challenges
from lobby.models import Challenge, ChatMessage, Report, RoomCall, RoomNumber, Seek
from lobby.notifications import reading
from lobby.progress.models import Day
from lobby.tournaments.people import is_involved

#: A day longer than the cookie lasts.
GUEST_IDLE = timedelta(days=366)
UNUSED_GUEST_IDLE = timedelta(days=30)
GUESTS_PER_RUN = 500
#: How long a finished room keeps its number, in case of a rematch.
NUMBER_KEPT = 24 * 3600 * 1000
#: How long a handled report on a deleted account is kept, from the day it was made.
ORPHAN_REPORT_KEPT = timedelta(days=90)


def forget_old_records(now: int) -> None:
    moment = timezone.now()
    ChatMessage.objects.filter(at__lt=moment - messages.KEPT_FOR).delete()
    Report.objects.filter(accused=None, handled=True, at__lt=moment - ORPHAN_REPORT_KEPT).delete()
    Challenge.objects.filter(challenges.lapsed(now)).delete()
    reading.forget_old()
    Seek.objects.filter(left_at__lt=now - Seek.KEPT_AWAY).delete()
    RoomCall.objects.filter(until__lt=now).delete()
    Session.objects.filter(expire_date__lt=moment).delete()
    spent = moment - timedelta(minutes=transfers.LIFETIME_MINUTES)
    TransferLink.objects.filter(created_at__lt=spent).delete()
    client_sign_ins.forget_expired()
    idle = RoomNumber.objects.filter(room__changed_at__lt=now - NUMBER_KEPT)
    idle.filter(room__status=Status.FINISHED).delete()


def expire_guests() -> None:
    """An unused guest has a generated name, and no seat, friend, import, card, event or puzzle."""
    today, seats = timezone.localdate(), Seat.objects.filter(user=OuterRef("pk"))
    ties = Friendship.objects.filter(Q(asker=OuterRef("pk")) | Q(asked=OuterRef("pk")))
    guests = User.objects.filter(
        ~Exists(seats.exclude(room__status=Status.FINISHED)),
        ~is_involved(unfinished_only=True),
        is_guest=True,
    )
    idle = list(guests.filter(seen_on__lt=today - GUEST_IDLE)[:GUESTS_PER_RUN])
    kept = (model.objects.filter(owner=OuterRef("pk")) for model in (ImportedGame, Study))
    made = MadePlayer.objects.filter(Q(user=OuterRef("pk")) | Q(maker=OuterRef("pk")))
    puzzles = (model.objects.filter(user=OuterRef("pk")) for model in (Try, Dare, Day))
    clubs = Member.objects.filter(user=OuterRef("pk"))
    signs_of_use = (~Exists(rows) for rows in (seats, ties, *kept, made, clubs, *puzzles))
    unused = guests.filter(*signs_of_use, ~is_involved(), seen_on__lt=today - UNUSED_GUEST_IDLE)
    idle += [guest for guest in unused if generated_names.looks_generated(guest.username)]
    for guest in {guest.pk: guest for guest in idle[:GUESTS_PER_RUN]}.values():
        guest.delete()
