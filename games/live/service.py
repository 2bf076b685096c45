"""Starts everything that serving rooms needs. Call it once, on the event loop."""

from games.live import access, attendance, hub, room_news
from games.live.relay import relay
from games.referee import background, cache, sweeper


def start() -> None:
    background.serve_here()
    cache.table_changed.connect(hub.on_table_changed)
    cache.table_changed.connect(room_news.publish)
    relay.handlers[room_news.KIND] = room_news.receive
    relay.start()
    access.start()
    sweeper.start()
    background.repeat(room_news.check_open_rooms, room_news.CHECK_SECONDS)
    background.repeat(attendance.record_changes, attendance.RECORD_SECONDS)
    background.repeat(attendance.report_alive, attendance.REPORT_SECONDS)
