"""Every change to a tournament holds its row, and then tells the open pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.runtime.site_time import clock
from lobby.tournaments.finding import find
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting import feeds


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    """Call `save` inside this after changing the tournament or any of its rows."""
    with transaction.atomic():
        yield find(tournament_id, Tournament.objects.select_for_update(no_key=True))


def save(tournament: Tournament) -> None:
    tournament.revision += 1
    tournament.changed_at = clock.peek()
    tournament.save()
    transaction.on_commit(lambda: feeds.changed(tournament.pk))
