"""The writes that show this process to be alive. A site with nobody connected leaves them out."""

from contextlib import suppress

from django.db import Error

from games.live import connection
from games.referee import announcing, hub
from games.referee.store import presence
from games.runtime import database, processes
from games.runtime.site_time import clock

REPORT_SECONDS = 2


def _is_resting() -> bool:
    return not connection.everyone and processes.is_always_alone()


async def keep_time() -> None:
    await (clock.rest() if _is_resting() else clock.heartbeat())


async def report_alive() -> None:
    if _is_resting() and await database.read(processes.is_only_one_recorded):
        return
    now = await clock.now()
    if not await database.write(processes.report_alive, now):
        for room_id in hub.open_rooms:
            hub.unrecorded.setdefault(room_id, set())
    await announcing.announce_revised(await database.write(presence.drop_dead_processes, now))


async def end_rest() -> None:
    """Or the next start would take the rest for an outage."""
    if _is_resting():
        with suppress(Error):
            await clock.heartbeat()
