"""The short codes by which people enter."""

import secrets

from django.conf import settings
from django.db import IntegrityError, transaction

from accounts import typed_codes
from accounts.refusals import Refusal
from lobby.tournaments.models import Tournament

#: There are 109,375 short codes, which a script on the internet would get through at any rate
#: that leaves room for typing mistakes. There are 52,609,375 long ones.
LENGTHS = SHORT, LONG = 4, 6
_ATTEMPTS = 20


def could_be(code: str) -> bool:
    """It has a digit, so that no page of the site has the same address."""
    return typed_codes.could_be(code, *LENGTHS) and not code.isalpha()


def length_for(tournament: Tournament) -> int:
    return LONG if tournament.private and settings.CARO_PUBLIC_URL else SHORT


def _random_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(typed_codes.ALPHABET) for _ in range(length))
        if could_be(code):
            return code


def save_with_new_code(tournament: Tournament) -> None:
    for _ in range(_ATTEMPTS):
        tournament.code = _random_code(length_for(tournament))
        try:
            with transaction.atomic():
                tournament.save()
        except IntegrityError:
            continue
        return
    raise Refusal.unavailable()
