"""The short codes by which people enter."""

import secrets

from django.db import IntegrityError, transaction

from accounts.refusals import Refusal
from lobby.tournaments.models import Tournament

#: No two look alike, and with no vowel a code spells no word.
LETTERS, DIGITS = "CDFHJKMNPRTVWXY", "34679"
LENGTH = 4
_ATTEMPTS = 20


def _random_code() -> str:
    """It has a digit, so that no page of the site has the same address."""
    while True:
        code = "".join(secrets.choice(LETTERS + DIGITS) for _ in range(LENGTH))
        if not code.isalpha():
            return code


def save_with_new_code(tournament: Tournament) -> None:
    for _ in range(_ATTEMPTS):
        tournament.code = _random_code()
        try:
            with transaction.atomic():
                tournament.save()
        except IntegrityError:
            continue
        return
    raise Refusal.unavailable()
