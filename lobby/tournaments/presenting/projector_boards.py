"""The topic `tournament_boards`: the featured game and a few others, drawn for the projector."""

import json
import math

from django.template.loader import render_to_string

from lobby.topics.registry import register
from lobby.tournaments.presenting.boards import Board, BoardsFeed
from lobby.tournaments.presenting.shapes import PairingState, TournamentState

#: The join code takes the place of one, while people may enter.
SMALL_BOARDS = 4
PAGE_MS = 10_000


def shown_at(state: TournamentState, now: int) -> list[PairingState]:
    """The featured pairing, and then one page of the others. Finished ones fill a short page."""
    opened = [pairing for pairing in state.pairings if pairing.room]
    running = [pairing for pairing in opened if pairing.points is None]
    finished = [pairing for pairing in reversed(opened) if pairing.points is not None]
    featured = [pairing for pairing in running if pairing.id == state.featured]
    others = [pairing for pairing in running if pairing.id != state.featured]
    room_for = SMALL_BOARDS - state.takes_entries + (not featured)
    if len(others) > room_for:
        page = now // PAGE_MS % math.ceil(len(others) / room_for)
        others = others[min(page * room_for, len(others) - room_for) :]
    return featured + (others + finished)[:room_for]


class ProjectorFeed(BoardsFeed):
    repair_seconds = 0.5

    def choose(self, state: TournamentState, now: int) -> list[PairingState]:
        return shown_at(state, now)

    def render(self, boards: list[Board]) -> str:
        html, clocks = {"featured": "", "others": ""}, []
        if boards:
            featured, *others = (
                {
                    "game": board.room.game,
                    "state": board.spectators_state(),
                    "pairing": board.pairing,
                }
                for board in boards
            )
            clocks = featured["state"]["clocks"]
            html = {
                "featured": render_to_string("tournaments/projector/featured.html", featured),
                "others": render_to_string("tournaments/projector/others.html", {"cards": others}),
            }
        return json.dumps({"type": self.name, "clocks": clocks, "html": html})


register(ProjectorFeed("tournament_boards"))
