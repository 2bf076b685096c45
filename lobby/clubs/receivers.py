"""What clubs do when something happens to a user."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import signals
from accounts.friends import lock_users
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from jobs import tasks
from lobby.class_lists import cards
from lobby.clubs import finding, founding, joining, parting
from lobby.clubs.models import JoinRequest, Removal


@tasks.task("clubs.find_a_leader", lane=parting.LANE)
def find_a_leader(club_id: str) -> None:
    """A class never passes to whoever is next: its leader holds the children's cards."""
    if not Club.objects.filter(pk=club_id).exists():
        return
    with finding.locked(club_id) as club:
        is_empty = not club.members.exists()
        if not finding.leaders_of(club_id).exists() and not finding.has_class(club):
            accounts = club.members.filter(user__is_guest=False, user__is_active=True)
            if heir := accounts.order_by("pk").first():
                joining.appoint(club, heir.user_id, Member.Role.LEADER)
    if is_empty:
        founding.delete(club_id)


@receiver(post_delete, sender=Member)
def member_deleted(instance: Member, origin: object, **signal: Any) -> None:
    if instance.role == Member.Role.LEADER or isinstance(origin, User):
        find_a_leader.enqueue(club_id=instance.club_id, key=instance.club_id)


@receiver(signals.leaving)
def leader_banned(user: User, **signal: Any) -> None:
    led = Member.objects.filter(user=user, role=Member.Role.LEADER)
    for club_id in led.values_list("club", flat=True):
        find_a_leader.enqueue(club_id=club_id, key=club_id)


@receiver(cards.asking_where_to_go)
def own_club(user: User, **signal: Any) -> str | None:
    pupil = Member.objects.filter(user=user, role=Member.Role.PUPIL).select_related("club").first()
    return pupil.club.get_absolute_url() if pupil else None


def _hand_over(club_id: str, guest: User, user: User) -> None:
    with finding.locked(club_id) as club:
        lock_users([guest.pk, user.pk])
        if finding.role_in(club, user.pk) or club.removals.filter(user=user).exists():
            return
        if club.removals.filter(user=guest).exists():
            club.removals.create(user=user)
        if club.members.filter(user=guest, role=Member.Role.MEMBER).exists():
            joining.take_out(club, club.members.get(user=guest))
            parting.allow_for_handing_over(guest.pk)
            joining.admit(club, user.pk)
        elif club.requests.filter(user=guest).exists():
            joining.drop_request(club, guest.pk)
            joining.ask(club, user.pk)


@receiver(user_logged_in)
def take_over_from_guest(request: HttpRequest, user: User, **signal: Any) -> None:
    """A guest who signs up stays the same user. One with a card may be on a shared computer."""
    guest = guests.guest_of(request)
    if not guest or guest == user or not user.is_active or cards.holders().filter(user=guest):
        return
    rows = (model.objects.filter(user=guest) for model in (Member, JoinRequest, Removal))
    for club_id in sorted({pk for each in rows for pk in each.values_list("club", flat=True)}):
        # A full club must not stop anyone from signing in.
        with suppress(Refusal):
            _hand_over(club_id, guest, user)
        if club_id not in meeting.circle_of(user.pk).clubs:
            # The guest's tournaments have passed to them, though the club has not.
            parting.follow(club_id, [user.pk])
