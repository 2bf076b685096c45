"""The topic `tournament_boards`: the featured game and a few others, drawn for the projector."""

import json
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils import translation

from accounts.sign_in.identity import Identity
from games import listing
from games.models import Room
from games.presenting.rooms import room_state
from games.presenting.translator import Translator
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register
from lobby.tournaments.finding import find
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting import feeds, states
from lobby.tournaments.presenting.shapes import PairingState, TournamentState

#: The join code takes the place of one, while people may enter.
SMALL_BOARDS = 4
PAGE_MS = 10_000


class Board(NamedTuple):
    pairing: PairingState
    room: RoomSnapshot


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


def _boards(tournament: Tournament, now: int) -> list[Board]:
    pairings = shown_at(feeds.current(states.shared(tournament).state), now)
    rows = Room.objects.filter(pk__in=[pairing.room for pairing in pairings])
    rooms = {room.id: room for room in listing.first_snapshots(rows, len(pairings))}
    return [Board(pairing, rooms[pairing.room]) for pairing in pairings if pairing.room in rooms]


def _card(board: Board, language: str) -> dict[str, Any]:
    pairing, room = board
    translator = Translator.at(room, language)
    state = translator.data(room_state(room, None, translator))
    # An organiser may have renamed a player, for this tournament alone.
    names = dict(zip(pairing.users, translator.data(pairing.names), strict=True))
    for seat in state["seats"]:
        seat.update(name=names.get(seat["user"], seat["name"]), rating=None)
    return {"game": room.game, "state": state, "pairing": pairing}


def _frame(topic: str, boards: list[Board], language: str) -> str:
    if not boards:
        return json.dumps({"type": topic, "clocks": [], "html": {"featured": "", "others": ""}})
    with translation.override(language):
        featured, *others = (_card(board, language) for board in boards)
        html = {
            "featured": render_to_string("tournaments/projector/featured.html", featured),
            "others": render_to_string("tournaments/projector/others.html", {"cards": others}),
        }
    return json.dumps({"type": topic, "clocks": featured["state"]["clocks"], "html": html})


class BoardsFeed(Feed[str, list[Board]]):
    #: Moves do not tell this feed, so that a projector adds nothing to their cost.
    repair_seconds = 0.5

    async def subject_for(self, identity: Identity, request: Subscribe) -> str:
        return (await database.read(find, request.id or "")).pk

    def read(self, subjects: set[str], now: int) -> Mapping[str, list[Board]]:
        found = {each.pk: _boards(each, now) for each in Tournament.objects.filter(pk__in=subjects)}
        return {subject: found.get(subject, []) for subject in subjects}

    async def encode(self, value: list[Board], identity: Identity) -> str:
        return await database.read(_frame, self.name, value, identity.language)


register(BoardsFeed("tournament_boards"))
