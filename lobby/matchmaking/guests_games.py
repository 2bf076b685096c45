"""A guest who signs in to an account takes their unfinished correspondence games with them."""

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import ngettext

from accounts.friends import lock_users
from accounts.models import User
from games import listing
from games.models import Room
from games.referee.handing_over import hand_over
from lobby.class_lists import cards
from lobby.notifications import notifying
from lobby.notifications.models import Notification
from lobby.tournaments.director.rooms import ORIGIN
from lobby.tournaments.models import Entry


def _may_follow(room: Room, guest: User, user: User) -> bool:
    """A tournament's game goes with the place in that tournament."""
    if room.origin_kind != ORIGIN:
        return not (room.origin_kind or user.is_bot)
    return not Entry.objects.filter(tournament=room.origin_id, user=guest).exists()


@transaction.atomic
def _readdress(room_id: str, guest: User, user: User) -> None:
    """The room's own job tells the user of their turn."""
    lock_users([guest.pk, user.pk])
    about_room = Notification.objects.filter(url=reverse("room", args=[room_id]))
    notifying.remove(about_room.filter(user=guest))
    about_room.filter(sender=guest).update(sender=user)


def take_along(request: HttpRequest, guest: User, user: User) -> None:
    """Call it once the guest's clubs and tournaments have passed to the user."""
    if not user.is_active or cards.holders().filter(user=guest):
        # A card may have been used in the browser that someone else now signs in to.
        return
    rooms = list(listing.unfinished_rooms_of(guest.pk).filter(correspondence=True))
    moved = 0
    for room in rooms:
        if _may_follow(room, guest, user) and async_to_sync(hand_over)(room.id, guest.pk, user.pk):
            _readdress(room.id, guest, user)
            moved += 1
    if moved:
        note = ngettext(
            "Your correspondence game as {guest} is now yours as {name}.",
            "Your {count} correspondence games as {guest} are now yours as {name}.",
            moved,
        )
        messages.info(request, note.format(count=moved, guest=guest.username, name=user.username))
    if left := len(rooms) - moved:
        note = ngettext(
            "One correspondence game stays with {guest}, since this account cannot take that seat.",
            "{count} correspondence games stay with {guest}, "
            "since this account cannot take those seats.",
            left,
        )
        messages.warning(request, note.format(count=left, guest=guest.username))
