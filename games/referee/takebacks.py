"""Undoing a move, also the one that lost against the computer."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from games.models import Move
from games.referee import clocks, history, playing, standings
from games.referee.table import VOID_REASONS, Change, Table, notice
from games.rules import patches
from games.rules.codec import read_state, to_data, write_json

#: Each one replays the match's history, which it also lengthens.
MAX_TAKEBACKS = 100


def has_one(table: Table, seat: int) -> bool:
    progress = table.play.progress
    moved = bool(progress.first_ply[seat])
    return table.game.allows_takebacks and moved and progress.takebacks < MAX_TAKEBACKS


def may_reopen(table: Table, seat: int) -> bool:
    """Whether the seat has just failed to beat the computer, by the rules."""
    if table.match is None or (result := table.match.result) is None:
        return False
    if result.reason in VOID_REASONS or seat in result.winners:
        return False
    against_bots = all(table.seats[other].bot for other in table.players if other != seat)
    return against_bots and not table.play.progress.forfeited and has_one(table, seat)


def _reopened(table: Table) -> Table:
    play = table.play
    if play.result is None:
        return table
    seats = list(table.seats)
    for seat in table.players:
        earned = standings.points(play.result, seat, play.progress.places)
        seats[seat] = replace(seats[seat], score=seats[seat].score - earned)
    table = replace(table, status="playing", seats=tuple(seats), match=replace(play, result=None))
    return table.with_progress(places=())


def take_back(table: Table, asker: int, moves: Sequence[Move], now: int) -> Change:
    """Return to the position, and the clocks, from before the asker's last move."""
    table = _reopened(table)
    game, play = table.game, table.play
    line = history.standing(move for move in moves if move.seq <= table.seq)
    last = max(move.ply for move in line if move.kind == Move.Kind.PLAY and move.seat == asker)
    target = line[last - 1]
    data = history.state_at(moves, target.seq)
    state = read_state(game, write_json(data))
    lefts = msgspec.json.decode(target.clocks)
    progress = replace(
        play.progress,
        fresh_from=(table.seq + 1,) * len(table.seats),
        first_ply=tuple(ply if ply <= target.ply else 0 for ply in play.progress.first_ply),
        timers=clocks.reset_to(play.progress.timers, lefts, game.to_act(state), now),
        ply=target.ply,
        takebacks=play.progress.takebacks + 1,
        offers=tuple(offer for offer in play.progress.offers if offer.kind == "save"),
    )
    return Change(
        playing.advanced(table, now, match=replace(play, state=state, progress=progress)),
        Move.Kind.TAKEBACK,
        events=(notice("took_back", seat=asker),),
        patch=patches.diff(to_data(play.state), data),
    )
