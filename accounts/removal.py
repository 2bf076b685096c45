"""Deleting a user. Their seats become anonymous, and every match stays."""

from django.db import transaction

from accounts import signals
from accounts.friends import lock_users
from accounts.models import User


def remove(user: User) -> None:
    signals.leaving.send(User, user=user)
    with transaction.atomic():
        # A row written for them halfway through would fail the deletion at its commit.
        lock_users([user.pk])
        user.delete()
