"""Starts and stops everything that serving rooms needs, on the event loop."""

import asyncio

from games.live import access, attendance, connection, liveness, room_news
from games.referee import announcing, sweeper
from games.runtime import background, database
from games.runtime.relay import relay
from games.runtime.site_time import HEARTBEAT_SECONDS

_FLUSH_SECONDS = 0.2


def start() -> None:
    background.serve_here()
    relay.handlers[announcing.NEWS_KIND] = room_news.receive
    relay.start()
    background.repeat(liveness.keep_time, HEARTBEAT_SECONDS)
    background.repeat(liveness.report_alive, liveness.REPORT_SECONDS)
    sweeper.start()
    background.repeat(access.check_everyone, access.CHECK_SECONDS)
    background.repeat(room_news.check_open_rooms, room_news.CHECK_SECONDS)
    background.repeat(attendance.record_changes, attendance.RECORD_SECONDS)
    background.repeat(attendance.check_finished_rooms, attendance.CHECK_SECONDS)


async def stop() -> None:
    """Finish the commits that are under way, deliver them, and tell every client to reconnect."""
    connection.closing_down.set()
    await database.write(lambda: None)
    await liveness.end_rest()
    await asyncio.sleep(_FLUSH_SECONDS)
    # Before the sockets close, so that our leaving is not recorded as the players'.
    background.cancel_all()
    for socket in list(connection.everyone):
        await socket.send_off()
    await asyncio.sleep(_FLUSH_SECONDS)
