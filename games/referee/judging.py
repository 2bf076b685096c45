"""Whether a player's action is allowed, checked in one fixed order."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import absences, clocks, deadlines, offers, playing, refusals, seating, standings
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
        return table.faulted or not (standings.is_under_way(table) or table.is_saved)
    return table.status == "waiting"


def _open_while_waiting(table: Table, seat: int, now: int) -> list[str]:
    has_room = seating.has_free_seat(table)
    names = ["abort", *["take_seat"] * has_room, "leave_table"]
    if seat == seating.host_of(table, now):
        names += ["clear_seat", *["add_bot"] * (has_room and bool(table.game.bot_levels))]
        names += ["start_match"] * seating.may_start_early(table, seat)
    return names


def open_to(table: Table, seat: int, now: int) -> list[str]:
    """The platform's actions and offers that a seat can use now."""
    if table.status == "finished":
        return [*offers.open_afterwards(table, seat, now)]
    if table.status == "waiting":
        return _open_while_waiting(table, seat, now)
    names = [*offers.open_during_play(table, seat), *["abort"] * _may_abort_as(table, seat)]
    names += ["resign"] * absences.may_give_up(table, seat)
    if table.seats[seat].bot:
        names += ["return_to_table"] * absences.may_return(table, seat)
    elif table.outlives_a_player and not table.is_saved:
        names.append("leave_table")
        stuck = any(absences.is_replaceable(table, s, now) for s in table.people_seats if s != seat)
        names += ["clear_seat"] * (stuck and seat == seating.host_of(table, now))
    return names


def _may_abort_as(table: Table, seat: int) -> bool:
    """Someone who has given up or is out cannot call off the others' game."""
    return may_abort(table) and (table.faulted or absences.may_give_up(table, seat))


def _stale() -> Refusal:
    return Refusal("stale", _("The game has moved on. Look again, then play."))


def _require_playing(table: Table) -> None:
    if not table.is_playing:
        raise refusals.not_playing()


def credit_for(table: Table, seat: int, act: Act, now: int) -> int:
    timers = table.play.progress.timers
    return clocks.lag_credit(timers[seat], now, act.thought) if timers else 0


def overdue(table: Table, seat: int, act: Act, now: int) -> Change | None:
    """What time or an absence has already decided, whether or not the sweeper has noticed."""
    if change := seating.part_the_blocked(table, now) or offers.lapse(table, now):
        return change
    if not table.is_running or table.faulted:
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
    undoing = action == MakeOffer("takeback") and table.match is not None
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
            return _resign(table, seat, now)
        case LeaveTable() if table.is_saved:
            raise refusals.saved()
        case LeaveTable():
            return absences.leave(table, seat, now) if seat in table.people_seats else None
        case ReturnToTable():
            return absences.come_back(table, seat, now)
    if not may_abort(table):
        if table.is_saved:
            raise refusals.saved()
        raise Refusal("illegal", _("Everyone has moved, so it is too late to abort."))
    if not _may_abort_as(table, seat):
        raise refusals.out_of_the_game()
    return playing.end(table, ABORTED, now, seat)


def _resign(table: Table, seat: int, now: int) -> Change | None:
    if seat in table.play.progress.forfeited:
        return None
    if not absences.may_give_up(table, seat):
        raise refusals.out_of_the_game()
    return absences.give_up(table, seat, "resigned", now)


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
    if table.is_saved:
        raise refusals.saved()
    if table.clock:
        raise Refusal("illegal", _("In a timed game, the clock decides for someone who is away."))
    if not absences.is_replaceable(table, seat, now):
        raise Refusal(
            "illegal", _("During a game, only someone who has been away can be replaced.")
        )
    return replace(absences.replace_absentee(table, seat, now), seat=host)
