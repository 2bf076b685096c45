"""Whether a player's action is allowed, checked in one fixed order."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import absences, clocks, deadlines, offers, playing, refusals, seating
from games.referee.actions import (
    Abort,
    AcceptOffer,
    Act,
    AddBot,
    ClearSeat,
    DeclineOffer,
    HostAction,
    LeaveTable,
    MakeOffer,
    Resign,
    ReturnToTable,
    StartMatch,
    TakeSeat,
)
from games.referee.table import ABORTED, Change, Table
from games.rules import Illegal
from games.rules.codec import to_data


def may_abort(table: Table) -> bool:
    if table.is_playing:
        return table.faulted or not all(table.play.progress.first_ply)
    return table.status == "waiting"


def open_to(table: Table, seat: int, now: int) -> list[str]:
    """The platform's actions and offers that a seat can use now."""
    if table.status == "finished":
        return ["rematch"] if offers.may_rematch(table) else []
    if table.status == "waiting":
        names = ["abort", "take_seat", "leave_table"]
        if seat == seating.host_of(table, now):
            names += ["clear_seat", *["add_bot"] * bool(table.game.bot_levels)]
            names += ["start_match"] * seating.has_enough_players(table)
        return names
    names = [*offers.open_during_play(table, seat), *["abort"] * may_abort(table)]
    if seat not in table.play.progress.forfeited:
        names.append("resign")
    if table.seats[seat].bot:
        names += ["return_to_table"] * absences.may_return(table, seat)
    elif table.outlives_a_player:
        names += ["leave_table", *["clear_seat"] * (seat == seating.host_of(table, now))]
    return names


def _stale() -> Refusal:
    return Refusal("stale", _("The game has moved on. Look again, then play."))


def _require_playing(table: Table) -> None:
    if not table.is_playing:
        raise refusals.not_playing()


def credit_for(table: Table, seat: int, act: Act, now: int) -> int:
    timers = table.play.progress.timers
    return clocks.lag_credit(timers[seat], now, act.thought) if timers else 0


def overdue(table: Table, seat: int, act: Act, now: int) -> Change | None:
    """What time has already decided, whether or not the sweeper has noticed."""
    if not table.is_running:
        return None
    if change := deadlines.on_the_clock(table, now):
        return change
    timers = table.play.progress.timers
    if timers and clocks.remaining(timers[seat], now) + credit_for(table, seat, act, now) < 0:
        return deadlines.time_out(table, seat, now)
    return None


def judge(
    table: Table, seat: int, act: Act, action: Any, moves: Sequence[Move], now: int
) -> Change | None:
    """The change that the action makes, or None if what it asks for is already so."""
    key = act.key_for(table.seats[seat].user)
    if isinstance(action, table.game.action_types):
        return replace(_play(table, seat, act, action, now), action_key=key)
    if act.seq > table.seq or (table.match and act.seq < table.match.progress.started_seq):
        raise _stale()
    undoing = action == MakeOffer("takeback") and table.is_playing
    if undoing and act.seq < table.play.progress.fresh_from[seat]:
        raise _stale()
    change = _platform_action(table, seat, action, moves, now)
    return change and replace(change, action=to_data(action), action_key=key)


def _is_aside(table: Table, seat: int) -> bool:
    """An action out of turn, such as a trade, would otherwise lose every race with the turn."""
    game, state = table.game, table.play.state
    return seat not in table.to_act and game.simultaneous(state) and game.may_act(state, seat)


def _play(table: Table, seat: int, act: Act, action: Any, now: int) -> Change:
    _require_playing(table)
    if not table.is_running:
        raise refusals.paused()
    progress = table.play.progress
    outdated = act.seq < progress.fresh_from[seat]
    if not progress.started_seq <= act.seq <= table.seq or (
        outdated and not _is_aside(table, seat)
    ):
        raise _stale()
    if not table.game.may_act(table.play.state, seat):
        raise refusals.not_your_turn()
    credit = credit_for(table, seat, act, now)
    move = partial(playing.move, table, seat, action, table.context(now), credit)
    try:
        return playing.or_passed_on(table, seat, now, move)
    except Illegal:
        # A bot that another seat overtook has not failed. It thinks again.
        if outdated or (table.seats[seat].bot and act.seq < table.seq):
            raise _stale() from None
        raise


def _platform_action(
    table: Table, seat: int, action: Any, moves: Sequence[Move], now: int
) -> Change | None:
    match action:
        case MakeOffer():
            return offers.make(table, seat, action.kind, moves, now)
        case AcceptOffer():
            return offers.accept(table, seat, action.offer, moves, now)
        case DeclineOffer():
            return offers.decline(table, seat, action.offer, now)
        case Abort() | LeaveTable() if table.status == "waiting":
            return seating.leave(table, seat, now)
        case TakeSeat():
            return seating.change_seat(table, seat, action.seat, now)
        case AddBot() | ClearSeat() | StartMatch():
            return _host_action(table, seat, action, now)
    _require_playing(table)
    match action:
        case Resign():
            gone = seat in table.play.progress.forfeited
            return None if gone else absences.give_up(table, seat, "resigned", now)
        case LeaveTable():
            return absences.leave(table, seat, now) if seat in table.people_seats else None
        case ReturnToTable():
            return absences.come_back(table, seat, now)
    if not may_abort(table):
        raise Refusal("illegal", _("Everyone has moved, so it is too late to abort."))
    return playing.end(table, ABORTED, now, seat)


def _host_action(table: Table, host: int, action: HostAction, now: int) -> Change:
    if host != seating.host_of(table, now):
        raise Refusal("illegal", _("Only the host can do that."))
    if isinstance(action, ClearSeat):
        return _clear_seat(table, host, action.seat, now)
    if table.status != "waiting":
        raise Refusal("illegal", _("The game has already started."))
    if isinstance(action, AddBot):
        return seating.add_bot(table, host, action.level, action.seat, now)
    return seating.start_early(table, host, now)


def _clear_seat(table: Table, host: int, seat: int, now: int) -> Change:
    if seat == host or not 0 <= seat < len(table.seats) or table.seats[seat].is_empty:
        raise Refusal("illegal", _("There is nobody to remove from that seat."))
    if table.status == "waiting":
        return seating.clear_seat(table, host, seat, now)
    _require_playing(table)
    if (
        not table.outlives_a_player
        or seat not in table.people_seats
        or not seating.is_gone(table, seat, now)
    ):
        raise Refusal(
            "illegal", _("During a game, only someone who has been away can be replaced.")
        )
    return replace(absences.stand_in(table, seat, now), seat=host)
