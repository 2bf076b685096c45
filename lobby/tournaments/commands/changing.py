"""What every command begins and ends with."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from asgiref.sync import async_to_sync
from django.db import DatabaseError
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.refusals import Refusal
from games.models import Status
from games.runtime.site_time import clock
from lobby.tournaments import locking
from lobby.tournaments.director import advancing, recording
from lobby.tournaments.models import Entry, Pairing, Tournament


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    with locking.locked(tournament_id) as tournament:
        yield tournament
        locking.save(tournament)


@contextmanager
def as_organiser(tournament_id: str, user: User) -> Iterator[Tournament]:
    """With every finished game recorded. The director then does whatever has become due."""
    with changing(tournament_id) as tournament:
        check_organiser(tournament, user)
        recording.collect(tournament, clock.peek())
        yield tournament
        advancing.wake(tournament.pk)


def check_organiser(tournament: Tournament, user: User) -> None:
    if not tournament.is_organised_by(user.pk):
        raise Refusal("forbidden", _("Only an organiser can do that."))


def check_unfinished(tournament: Tournament) -> None:
    if tournament.status == Status.FINISHED:
        raise Refusal("not_playing", _("This tournament has finished."))


def check_playing(tournament: Tournament) -> None:
    check_unfinished(tournament)
    if tournament.status == Status.WAITING:
        raise Refusal("not_playing", _("This tournament has not started."))


def pairing_in(tournament: Tournament, pairing_id: int) -> Pairing:
    """Locked, since opening a room holds only this row."""
    pairing = tournament.pairings.select_for_update().filter(pk=pairing_id).first()
    if pairing is None:
        raise Refusal("not_found", _("This tournament has no such pairing."))
    if pairing.second_id is None:
        raise Refusal("illegal", _("A bye has no game."))
    return pairing


def entry_in(tournament: Tournament, entry_id: int) -> Entry:
    if entry := tournament.entries.filter(pk=entry_id).first():
        return entry
    raise Refusal("not_found", _("This tournament has no such player."))


def wait_for_director(tournament_id: str) -> None:
    """For a reply that should show a command's effects."""
    # The command stands whatever happens here, and its job will try again.
    with suppress(Refusal, ChildProcessError, DatabaseError):
        async_to_sync(advancing.advance)(tournament_id)
