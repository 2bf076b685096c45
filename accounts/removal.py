"""Deleting a user. Their seats become anonymous, and every match stays."""

from accounts import signals
from accounts.models import User


def remove(user: User) -> None:
    signals.leaving.send(User, user=user)
    user.delete()
