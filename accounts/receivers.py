"""Turns Django's signals about users, tokens and sessions into this package's."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import signals
from accounts.mail import outbox
from accounts.models import ApiToken, ClientSignIn, User
from accounts.preferences import preferences_of


def _access_changed(user_id: int) -> None:
    transaction.on_commit(lambda: signals.access_changed.send(User, user_id=user_id))


@receiver(post_save, sender=User)
def user_saved(instance: User, created: bool, update_fields: Any, **signal: Any) -> None:
    if created:
        return
    if update_fields is None or {"password", "is_active"} & update_fields:
        _access_changed(instance.pk)
    if update_fields is None or {"username", "avatar"} & update_fields:
        transaction.on_commit(lambda: signals.appearance_changed.send(User, user=instance))


@receiver(post_delete, sender=User)
def user_deleted(instance: User, **signal: Any) -> None:
    _access_changed(instance.pk)


@receiver(post_delete, sender=ApiToken)
@receiver(post_delete, sender=ClientSignIn)
def token_revoked(instance: ApiToken | ClientSignIn, **signal: Any) -> None:
    _access_changed(instance.user_id)


@receiver(post_delete, sender=EmailAddress)
def address_removed(instance: EmailAddress, **signal: Any) -> None:
    outbox.withdraw(instance)


@receiver(user_logged_out)
def signed_out(request: HttpRequest, user: User | None, **signal: Any) -> None:
    if user is not None:
        # Django ends the session only after this signal, too late for the check that follows.
        request.session.flush()
        _access_changed(user.pk)


@receiver(user_logged_in)
def signed_in(request: HttpRequest, user: User, **signal: Any) -> None:
    if guest := getattr(request, "guest", None) or getattr(request, "pupil", None):
        _access_changed(guest.pk)
    if not user.preferences:
        user.preferences = preferences_of(request)
        user.save(update_fields=["preferences"])
