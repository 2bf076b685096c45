"""Only `games.referee` writes to these. Times in milliseconds are site time (see `Pulse`)."""

from games.models.liveness import Audience, Presence, Process, Pulse
from games.models.matches import Match, Move, Player
from games.models.rooms import Room, Seat, Status

__all__ = [
    "Audience",
    "Match",
    "Move",
    "Player",
    "Presence",
    "Process",
    "Pulse",
    "Room",
    "Seat",
    "Status",
]
