"""A closed site is for those who have an account or hold a card."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts import signals
from accounts.models import User
from accounts.refusals import Refusal
from site_settings.current import site


def closed_refusal() -> Refusal:
    return Refusal("unauthenticated", _("This site is closed to guests. Sign in first."))


def guests_shut_out(guest_ids: Iterable[int]) -> set[int]:
    if not site().is_closed or not (guests := set(guest_ids)):
        return set()
    answers: list[Any] = signals.asking_who_holds_a_card.send(User, user_ids=list(guests))
    return guests.difference(*(holders for _receiver, holders in answers))


def gets_in(user: object) -> bool:
    """Takes None or `AnonymousUser` too. It may query the database."""
    if not site().is_closed:
        return True
    return isinstance(user, User) and not (user.is_guest and guests_shut_out([user.pk]))


def check_may_make_cards(maker: User) -> None:
    """Or a pupil could let anyone in, by making them a card."""
    if site().is_closed and maker.is_guest:
        raise Refusal("forbidden", _("On this site you need an account to make cards."))
