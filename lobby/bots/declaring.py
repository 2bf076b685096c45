"""Turning a new account into a bot, for good."""

from typing import Annotated

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from accounts.friends import lock_users
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.models import Player, Seat
from lobby.models import Challenge, Seek
from lobby.tournaments.models import Entry

_Word = Annotated[str, Meta(max_length=40)]
_Values = Annotated[list[_Word | int | bool], Meta(min_length=1, max_length=20)]
#: By game and then by option, the values that a bot accepts. If empty, it may accept anything.
Plays = Annotated[
    dict[_Word, Annotated[dict[_Word, _Values], Meta(max_length=10)]], Meta(max_length=10)
]


def obstacle(user: User) -> Refusal | None:
    if user.is_guest or user.is_staff:
        return Refusal("forbidden", _("A bot needs an account of its own."))
    traces = (Player, Seat, Seek, Entry)
    has_played = any(kind._default_manager.filter(user=user).exists() for kind in traces)
    if has_played or Challenge.objects.filter(challenger=user).exists():
        message = _("Only an account that has never played or looked for a game can become a bot.")
        return Refusal("illegal", message)
    return None


@transaction.atomic
def declare(user_id: int, plays: Plays | None = None) -> User:
    """Safe to repeat. Its name gets the bots' label, so that every page and client shows that."""
    lock_users([user_id])
    user = User.objects.get(pk=user_id)
    if not user.is_bot:
        if refusal := obstacle(user):
            raise refusal
        user.is_bot, user.avatar = True, "bot"
        user.save(update_fields=["is_bot", "avatar"])
        guests.save_as(user, user.username)
    if plays is not None:
        user.preferences["plays"] = plays
        user.save(update_fields=["preferences"])
    return user
