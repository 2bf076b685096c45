"""Starts the lobby's background work. Call it once, on the event loop."""

from games.referee import background
from lobby import room_feed


def start() -> None:
    for feed in room_feed.feeds.values():
        background.repeat(feed.poll, room_feed.POLL_SECONDS)
