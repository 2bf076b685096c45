"""Undoing a move, also the one that lost against the computer."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from games.referee.judging import history, playing
from games.referee.judging.history import RecordedChange
from games.referee.judging.snapshot import VOID_REASONS, Change, RoomSnapshot, notice
from games.referee.judging.timing import clocks
from games.rules import patches
from games.rules.codec import read_state, to_data, write_json

#: Each one replays the match's history, which it also lengthens.
MAX_TAKEBACKS = 100


def has_one(room: RoomSnapshot, seat: int) -> bool:
    progress = room.progress
    moved = bool(progress.first_ply[seat])
    allowed = room.game.allows_takebacks and room.policy.takeback
    return allowed and moved and progress.takebacks < MAX_TAKEBACKS


def may_reopen(room: RoomSnapshot, seat: int) -> bool:
    """Whether the seat has just failed to beat the computer, by the rules."""
    if room.match is None or (result := room.match.result) is None:
        return False
    if result.reason in VOID_REASONS or seat in result.winners:
        return False
    against_bots = all(room.seats[other].bot for other in room.players if other != seat)
    return against_bots and not room.progress.forfeited and has_one(room, seat)


def take_back(room: RoomSnapshot, asker: int, moves: Sequence[RecordedChange], now: int) -> Change:
    """Return to the position, and the clocks, from before the asker's last move."""
    room = playing.reopened(room)
    game, match = room.game, room.current_match
    line = history.standing(move for move in moves if move.seq <= room.seq)
    last = max(move.ply for move in line if move.kind == "play" and move.seat == asker)
    target = line[last - 1]
    data = history.state_at(moves, target.seq)
    state = read_state(game, write_json(data))
    lefts = msgspec.json.decode(target.clocks)
    ticking = match.progress.ticking(game.to_act(state))
    progress = replace(
        match.progress,
        fresh_from=(room.seq + 1,) * len(room.seats),
        first_ply=tuple(ply if ply <= target.ply else 0 for ply in match.progress.first_ply),
        timers=clocks.reset_to(match.progress.timers, lefts, ticking, now),
        ply=target.ply,
        takebacks=match.progress.takebacks + 1,
        offers=tuple(offer for offer in match.progress.offers if offer.kind == "save"),
    )
    return Change(
        playing.advanced(room, now, match=replace(match, state=state, progress=progress)),
        "takeback",
        events=(notice("took_back", seat=asker),),
        patch=patches.diff(to_data(match.state), data),
    )
