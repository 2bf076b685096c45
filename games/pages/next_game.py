"""Where a player goes for another game like the one just played."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.clock_presets import CLOCKS, queue_clocks
from games.referee.table import Table


class Link(NamedTuple):
    label: str
    href: str


def next_game(table: Table) -> Link:
    """After a game that quick match could have made, this starts the same search again."""
    game = table.game
    queue = next((key for key in queue_clocks(game) if CLOCKS[key] == table.clock), None)
    if queue is None or table.private or any(seat.bot for seat in table.seats):
        return Link(_("New game"), reverse("home", query={"game": game.id}))
    return Link(_("New opponent"), reverse("home", query={"game": game.id, "seek": queue}))
