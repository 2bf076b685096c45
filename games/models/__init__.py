"""Only `games.referee` writes to these. Times in milliseconds are site time (see `Pulse`)."""

from games.models.liveness import Audience, Presence, Process, Pulse
from games.models.matches import ConnectionEvent, Match, Move, Player, Rating
from games.models.rooms import Room, Seat, Status

__all__ = [
    "Audience",
    "ConnectionEvent",
    "Match",
    "Move",
    "Player",
    "Presence",
    "Process",
    "Pulse",
    "Rating",
    "Room",
    "Seat",
    "Status",
]
