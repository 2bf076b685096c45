"""Where a player goes for another game like the one just played."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.clock_presets import CLOCKS, queue_clocks
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import variants


class Link(NamedTuple):
    label: str
    href: str


def next_game(room: RoomSnapshot) -> Link:
    """After a game that quick match could have made, this starts the same search again."""
    game = room.game
    queue = next((key for key in queue_clocks(game) if CLOCKS[key] == room.clock), None)
    if queue is None or room.private or any(seat.bot for seat in room.seats):
        return Link(_("New game"), reverse("home", query={"game": game.id}))
    query = {"game": game.id, "seek": queue}
    if variant := variants.variant_of(game, room.options):
        query["variant"] = variant
    return Link(_("New opponent"), reverse("home", query=query))
