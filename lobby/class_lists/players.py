"""Making players, and who may act for them."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.entry import insiders
from accounts.friends import lock_users
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from accounts.speech import word_filter
from lobby.class_lists import cards
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading.lines import with_ending

#: That one person has made, and who have not signed up.
MAX_MADE = 2000

#: With `player`, and the name that they had `before`. It is sent after the commit.
renamed = Signal()


def kept_by(keeper: User, group: str) -> QuerySet[MadePlayer]:
    """Those whom `keeper` made, and those made for `group`, which they must be in charge of."""
    return cards.holders().filter(Q(maker=keeper) | Q(group=group))


def group_of_class(club_id: str) -> str:
    return f"club:{club_id}"


def pupils_of(club_id: str) -> QuerySet[MadePlayer]:
    """A club's pupils. They have no maker, so only its leaders of the day keep them."""
    return cards.holders().filter(group=group_of_class(club_id))


def not_kept() -> Refusal:
    return Refusal("forbidden", _("You can do that only for players made from your class list."))


@contextmanager
def holding(among: QuerySet[MadePlayer], user_id: int) -> Iterator[MadePlayer]:
    """One of them, who cannot sign up meanwhile."""
    with transaction.atomic():
        lock_users([user_id])
        if (player := among.filter(user=user_id).first()) is None:
            raise not_kept()
        yield player


def checked_name(typed: str) -> str:
    try:
        names.validate_name(typed)
        word_filter.validate_clean(typed)
    except ValidationError as error:
        shown = names.printable(typed)[: 2 * names.MAX_LENGTH]
        cause = error.messages[0]
        raise Refusal("malformed", _("“{name}”: {cause}"), name=shown, cause=cause) from None
    return names.tidy(typed)


def check_distinct(wanted: list[str]) -> None:
    keys = [names.key_of(name) for name in wanted]
    for name, key in zip(wanted, keys, strict=True):
        if keys.count(key) > 1:
            message = _("“{name}” is there twice. Add a letter or a number to one of them.")
            raise Refusal("name_taken", message, name=name)


def _save_under(user: User, name: str) -> None:
    """With a number after the name if it is taken, or a generated one if that is no use."""
    numbers = (2, 3, 4, *random.sample(range(10, 10_000), 2))
    for username in (name, *(with_ending(name, f" {number}") for number in numbers)):
        with suppress(Refusal):
            guests.save_as(user, username)
            return
    guests.save_with_generated_name(user)


def make(maker: User | None, group: str, wanted: Sequence[str]) -> list[MadePlayer]:
    """Call in a transaction, with names from `checked_name`."""
    if maker and wanted:
        insiders.check_may_make_cards(maker)
    if maker and wanted and MadePlayer.objects.filter(maker=maker).count() + len(wanted) > MAX_MADE:
        raise Refusal("rate_limited", _("You can make {most} players."), most=MAX_MADE)
    made = []
    for name in wanted:
        user = User(is_guest=True, password=make_password(None))
        _save_under(user, name)
        made.append(MadePlayer(user=user, maker=maker, group=group, name=name))
        cards.draw(made[-1])
    return MadePlayer.objects.bulk_create(made)


def rename(player: MadePlayer, name: str) -> None:
    """Call while `holding` them. Their card goes on working."""
    before, player.name = player.name, checked_name(name)
    player.save(update_fields=["name"])
    _save_under(player.user, player.name)
    transaction.on_commit(lambda: renamed.send(MadePlayer, player=player, before=before))
