"""What staff can do to any tournament. The caller checks that they may."""

from contextlib import suppress

from django.db import transaction

from accounts.refusals import Refusal
from games.models import Status
from games.referee import arbiter
from games.runtime.site_time import clock
from jobs import tasks
from lobby.tournaments.commands import setting_up
from lobby.tournaments.commands.changing import changing, check_unfinished
from lobby.tournaments.director import advancing, recording, stages
from lobby.tournaments.models import PairingGame, Tournament
from lobby.tournaments.presenting import feeds


def rename(tournament_id: str, name: str) -> None:
    with changing(tournament_id) as tournament:
        tournament.name = setting_up.checked_name(name)


def finish(tournament_id: str) -> None:
    """As its organiser would, so a weekly one that has not started does not come again."""
    with changing(tournament_id) as tournament:
        check_unfinished(tournament)
        recording.collect(tournament, clock.peek())
        stages.finish(tournament, "organiser", clock.peek())
        advancing.wake(tournament.pk)


def delete(tournament_id: str) -> None:
    """Its games stay, and those being played go on. Its game need not be installed."""
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update().filter(pk=tournament_id).first()
        if tournament is None:
            return
        running = PairingGame.objects.filter(
            pairing__tournament=tournament, room__status=Status.PLAYING
        )
        if room_ids := list(running.values_list("room", flat=True)):
            _resume.enqueue(room_ids=room_ids)
        tournament.delete()
        transaction.on_commit(lambda: feeds.changed(tournament_id))


@tasks.task("tournaments.resume_rooms")
async def _resume(room_ids: list[str]) -> None:
    """Nobody is left to end a pause."""
    for room_id in room_ids:
        with suppress(Refusal):
            await arbiter.resume(room_id)
