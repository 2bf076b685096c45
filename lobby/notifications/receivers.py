"""What becomes of notifications and devices when something happens to a user."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import friends, signals
from accounts.models import User
from accounts.sign_in import guests
from lobby.matchmaking import guests_games
from lobby.notifications import bell, notifying, opting_in
from lobby.notifications.delivery import devices
from lobby.notifications.kinds import ABOUT_OWN_GAMES, Kind
from lobby.notifications.models import Device, Notification
from lobby.notifications.sources import turns

#: A guest's friends stay with the guest, and each game that follows them notifies anew.
_FOLLOW_A_GUEST = (Kind.TOURNAMENT, Kind.CLUB, Kind.HOMEWORK)


@receiver(signals.relations_changed)
def apply_block(user_ids: list[int], **signal: Any) -> None:
    if friends.blocks_among(user_ids):
        between = Notification.objects.filter(user__in=user_ids, sender__in=user_ids)
        notifying.remove(between.exclude(kind__in=ABOUT_OWN_GAMES))


@receiver(signals.leaving)
def withdraw_those_from(user: User, **signal: Any) -> None:
    notifying.remove(Notification.objects.filter(sender=user).exclude(kind__in=ABOUT_OWN_GAMES))


@receiver(pre_delete, sender=User)
def keep_news_of_games(instance: User, **signal: Any) -> None:
    """Their opponents must still learn that the games are over."""
    about_games = Notification.objects.filter(sender=instance, kind__in=ABOUT_OWN_GAMES)
    for each in about_games:
        row = Notification.objects.filter(pk=each.pk)
        row.update(sender=None, text=turns.without_opponent(each.text))


@receiver(user_logged_out)
def stop_pushing_here(request: HttpRequest, **signal: Any) -> None:
    devices.of_browser(request).delete()


@receiver([password_changed, password_reset])
def stop_pushing_elsewhere(request: HttpRequest, user: User, **signal: Any) -> None:
    """Every other browser has just been signed out."""
    Device.objects.filter(user=user).exclude(pk__in=devices.of_browser(request)).delete()


@receiver(user_logged_in)
def take_over_browser(request: HttpRequest, user: User, **signal: Any) -> None:
    guest = guests.guest_of(request)
    if guest and guest.pk != user.pk:
        _take_over_from_guest(request, guest, user)
        # This app is installed after clubs and tournaments, so their receivers have run.
        guests_games.take_along(request, guest, user)
    devices.of_browser(request).exclude(user=user).delete()


@transaction.atomic
def _take_over_from_guest(request: HttpRequest, guest: User, user: User) -> None:
    friends.lock_users([guest.pk, user.pk])
    known = Notification.objects.filter(user=user).values("key")
    theirs = Notification.objects.filter(user=guest, kind__in=_FOLLOW_A_GUEST)
    if theirs.exclude(key__in=known).update(user=user):
        bell.changed([user.pk])
    if devices.of_browser(request).filter(user=guest).update(user=user):
        opting_in.choose(user.pk, "push", opting_in.chosen_by(guest.pk).push, keep=True)
