"""Finding a tournament by its code, at a rate that makes guessing useless."""

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import typed_codes
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.refusals import Refusal
from games.rules.registry import all_games
from lobby.tournaments import codes
from lobby.tournaments.models import Tournament

_KNOWN_SECONDS = 12 * 3600


def _known_key(request: HttpRequest, tournament: Tournament) -> str:
    return f"knows-code:{limits.address_of(request)}:{tournament.pk}"


def note_known(request: HttpRequest, tournament: Tournament) -> None:
    """An address that has seen a code has nothing to guess, so no mistakes there bar that code."""
    cache.set(_known_key(request, tournament), True, _KNOWN_SECONDS)


def _unknown() -> Refusal:
    return Refusal("not_found", _("No tournament has that code. A code ends with its tournament."))


def find(request: HttpRequest, typed: str) -> Tournament:
    tournament = _find(request, typed)
    meeting.require_entry(request.user.pk, tournament.club_id)
    return tournament


def _find(request: HttpRequest, typed: str) -> Tournament:
    if not codes.could_be(code := typed_codes.tidy(typed)):
        raise _unknown()
    found = Tournament.objects.filter(code=code, game__in=all_games()).first()
    if found and (not found.private or cache.get(_known_key(request, found))):
        return found
    # Past a limit, a right guess must get the same answer as a wrong one.
    count = limits.check if found else limits.spend
    try:
        count("wrong codes by address", limits.address_of(request))
        count("wrong codes on the site", "")
    except Refusal:
        message = _("That code cannot be opened now. Check it, or use the link or the QR code.")
        raise Refusal("rate_limited", message) from None
    if found is None:
        raise _unknown()
    note_known(request, found)
    return found
