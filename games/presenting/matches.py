"""A match's record as one viewer sees it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from django.http import Http404
from django.shortcuts import get_object_or_404
from msgspec import Struct

from games.models import Match, Move, Player
from games.models.rooms import ID_PATTERN
from games.presenting.translator import Translator
from games.referee import watching
from games.referee.judging.history import standing
from games.referee.store import history, loading
from games.rules import Result
from games.rules.codec import read_state
from games.rules.registry import all_games


class MatchSeat(Struct):
    seat: int
    #: Null for a seat that stayed vacant.
    name: str | None
    user: int | None = None
    bot: str | None = None
    rating: int | None = None
    rating_change: int | None = None


class MatchMove(Struct):
    seq: int
    seat: int | None
    action: dict[str, Any]
    at: datetime


class MatchRecord(Struct):
    match: str
    #: Null for an outsider to a private room, whom the id would let in.
    room: str | None
    game: str
    options: Any
    clock: Any
    rated: bool
    first: int
    seats: list[MatchSeat]
    result: Result | None
    started_at: datetime
    ended_at: datetime | None
    #: The game's own actions, less any that were taken back.
    moves: list[MatchMove]


def match_or_404(match_id: str, user_id: int | None) -> Match:
    if not ID_PATTERN.fullmatch(match_id):
        raise Http404
    matches = Match.objects.filter(room__game__in=all_games()).select_related("room")
    match = get_object_or_404(matches, id=match_id)
    if match.format_version != all_games()[match.room.game].format_version:
        raise Http404
    watching.require_visible(match, user_id)
    return match


def action_as_seen(match: Match, state: Any, move: Move, viewer: int | None) -> Any:
    action = msgspec.json.decode(move.action)
    if move.kind != Move.Kind.PLAY or move.seat is None:
        return action
    return all_games()[match.room.game].view_action(state, action, move.seat, viewer)


def match_record(match: Match, user_id: int | None) -> MatchRecord:
    players = match.players.select_related("user")
    return record_from(match, players, history.of_match(match.id), user_id)


def record_from(
    match: Match, seated: Iterable[Player], moves: Iterable[Move], user_id: int | None
) -> MatchRecord:
    room = match.room
    players = sorted(seated, key=lambda player: player.seat)
    viewer = next((p.seat for p in players if user_id and p.user_id == user_id), None)
    state = read_state(all_games()[room.game], match.state)
    names = Translator().names_of(room.game, players)
    seats = {
        p.seat: MatchSeat(
            p.seat, names[p.seat], p.user_id, p.bot or None, p.rating, p.rating_change
        )
        for p in players
    }
    return MatchRecord(
        match=match.id,
        room=None if room.private and viewer is None else room.id,
        game=room.game,
        options=room.options,
        clock=room.clock,
        rated=match.rated,
        first=match.first,
        seats=[seats.get(seat) or MatchSeat(seat, None) for seat in range(max(seats) + 1)],
        result=loading.result_of(match),
        started_at=match.started_at,
        ended_at=match.ended_at,
        moves=[
            MatchMove(move.seq, move.seat, action_as_seen(match, state, move, viewer), move.at)
            for move in standing(moves)
            if move.kind == Move.Kind.PLAY
        ],
    )
