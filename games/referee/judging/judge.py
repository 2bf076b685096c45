"""Whether a player's action is allowed, checked in one fixed order."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging import absences, actions, playing, refusals, seating, standings
from games.referee.judging.actions import Act
from games.referee.judging.history import RecordedChange
from games.referee.judging.offers import consent
from games.referee.judging.snapshot import ABORTED, Change, RoomSnapshot
from games.referee.judging.timing import clocks, deadlines, no_shows
from games.rules import Illegal, Text
from games.rules.codec import to_data


def may_abort(room: RoomSnapshot) -> bool:
    if room.is_playing:
        return room.faulted or not (standings.loses_by_giving_up(room) or room.is_saved)
    return room.status == "waiting"


def _open_while_waiting(room: RoomSnapshot, seat: int, now: int) -> list[str]:
    has_room = seating.has_free_seat(room)
    names = ["abort", *["take_seat"] * has_room, "leave_table"]
    if seat == seating.host_of(room, now):
        names += ["clear_seat", *["add_bot"] * (has_room and bool(room.game.bot_levels))]
        names += ["start_match"] * seating.may_start_early(room, seat)
    return names


def open_to(room: RoomSnapshot, seat: int, now: int) -> list[str]:
    """The platform's actions and offers that a seat can use now."""
    if room.status == "finished":
        return [*consent.open_afterwards(room, seat, now)]
    if room.status == "waiting":
        return _open_while_waiting(room, seat, now)
    names = [*consent.open_during_play(room, seat), *["abort"] * _may_abort_as(room, seat)]
    names += ["resign"] * absences.may_give_up(room, seat)
    if room.seats[seat].bot:
        names += ["return_to_table"] * absences.may_return(room, seat)
    elif room.outlives_a_player and not room.is_saved:
        names.append("leave_table")
        stuck = any(absences.is_replaceable(room, s, now) for s in room.people_seats if s != seat)
        names += ["clear_seat"] * (stuck and seat == seating.host_of(room, now))
    return names


def _may_abort_as(room: RoomSnapshot, seat: int) -> bool:
    """Someone who has given up or is out cannot call off the others' game."""
    return may_abort(room) and (room.faulted or absences.may_give_up(room, seat))


def _require_playing(room: RoomSnapshot) -> None:
    if not room.is_playing:
        raise refusals.not_playing()


def credit_for(room: RoomSnapshot, seat: int, act: Act, now: int) -> int:
    """The milliseconds of network lag that the seat's clock gets back."""
    timers = room.progress.timers
    return clocks.lag_credit(timers[seat], now, act.thought) if timers else 0


def overdue(room: RoomSnapshot, seat: int, act: Act, now: int) -> Change | None:
    """What time or an absence has already decided, whether or not the sweeper has noticed."""
    if change := seating.part_the_blocked(room, now) or consent.lapse(room, now):
        return change
    if room.is_playing and room.progress.expected:
        change = no_shows.arrival(room, now, seat) or no_shows.forfeit(room, now)
        if change:
            return change
    if not room.is_running or room.faulted:
        return None
    if change := deadlines.on_the_clock(room, now):
        return change
    timers = room.progress.timers
    if timers and clocks.remaining(timers[seat], now) + credit_for(room, seat, act, now) < 0:
        return deadlines.time_out(room, seat, now)
    return None


def judge(
    room: RoomSnapshot, seat: int, act: Act, action: Any, moves: Sequence[RecordedChange], now: int
) -> Change | None:
    """The change that the action makes, or None if what it asks for is already so."""
    key = act.key_for(room.seats[seat].user)
    if isinstance(action, room.game.action_types):
        return replace(_play(room, seat, act, action, now), action_key=key)
    if act.seq > room.seq or (room.match and act.seq < room.match.progress.started_seq):
        raise refusals.stale()
    undoing = action == actions.MakeOffer("takeback") and room.match is not None
    if undoing and act.seq < room.progress.fresh_from[seat]:
        raise refusals.stale()
    change = _platform_action(room, seat, action, moves, now)
    return change and replace(change, action=to_data(action), action_key=key)


def _may_act_out_of_turn(room: RoomSnapshot, seat: int) -> bool:
    """An action out of turn, such as a trade, would otherwise lose every race with the turn."""
    game, state = room.game, room.state
    return seat not in room.to_act and game.simultaneous(state) and game.may_act(state, seat)


def _play(room: RoomSnapshot, seat: int, act: Act, action: Any, now: int) -> Change:
    _require_playing(room)
    if not room.is_running:
        raise refusals.paused(room.progress.paused)
    progress = room.progress
    # The position has changed since the state that the player saw.
    outdated = act.seq < progress.fresh_from[seat]
    if not progress.started_seq <= act.seq <= room.seq or (
        outdated and not _may_act_out_of_turn(room, seat)
    ):
        raise refusals.stale()
    if not room.game.may_act(room.state, seat):
        raise refusals.not_your_turn()
    credit = credit_for(room, seat, act, now)
    # `playing.move` calls the game's `apply`. If that crashes, the game may skip this seat's step.
    move = partial(playing.move, room, seat, action, room.context(now), credit)
    try:
        return playing.or_passed_on(room, seat, now, move)
    except Illegal:
        # A bot that another seat overtook has not failed. It thinks again.
        if outdated or (room.seats[seat].bot and act.seq < room.seq):
            raise refusals.stale() from None
        raise


def _platform_action(
    room: RoomSnapshot, seat: int, action: Any, moves: Sequence[RecordedChange], now: int
) -> Change | None:
    match action:
        case actions.MakeOffer():
            return consent.make(room, seat, action.kind, moves, now)
        case actions.AcceptOffer():
            return consent.accept(room, seat, action.offer, moves, now)
        case actions.DeclineOffer():
            return consent.decline(room, seat, action.offer, now)
        case actions.Abort() | actions.LeaveTable() if room.status == "waiting":
            return seating.leave(room, seat, now)
        case actions.TakeSeat():
            return seating.change_seat(room, seat, action.seat, now)
        case actions.AddBot() | actions.ClearSeat() | actions.StartMatch():
            return _host_action(room, seat, action, now)
    _require_playing(room)
    match action:
        case actions.Resign():
            return _resign(room, seat, now)
        case actions.LeaveTable() if room.is_saved:
            raise refusals.saved()
        case actions.LeaveTable():
            return absences.leave(room, seat, now) if seat in room.people_seats else None
        case actions.ReturnToTable():
            return absences.come_back(room, seat, now)
    if not may_abort(room):
        if room.is_saved:
            raise refusals.saved()
        if not room.policy.abort:
            raise Refusal("illegal", Text("This game cannot be aborted. You can resign."))
        raise Refusal("illegal", Text("Everyone has moved, so it is too late to abort."))
    if not _may_abort_as(room, seat):
        raise refusals.out_of_the_game()
    return playing.end(room, ABORTED, now, seat)


def _resign(room: RoomSnapshot, seat: int, now: int) -> Change | None:
    if seat in room.progress.forfeited:
        return None
    if not absences.may_give_up(room, seat):
        raise refusals.out_of_the_game()
    return absences.give_up(room, seat, "resigned", now)


def _host_action(room: RoomSnapshot, host: int, action: actions.HostAction, now: int) -> Change:
    if host != seating.host_of(room, now):
        raise Refusal("illegal", Text("Only the host can do that."))
    if isinstance(action, actions.ClearSeat):
        return _clear_seat(room, host, action.seat, now)
    if room.status != "waiting":
        raise Refusal("illegal", Text("The game has already started."))
    if isinstance(action, actions.AddBot):
        return seating.add_bot(room, host, action.level, action.seat, now)
    return seating.start_early(room, host, now)


def _clear_seat(room: RoomSnapshot, host: int, seat: int, now: int) -> Change:
    if seat == host or not 0 <= seat < len(room.seats) or room.seats[seat].is_empty:
        raise Refusal("illegal", Text("There is nobody to remove from that seat."))
    if room.status == "waiting":
        return seating.clear_seat(room, host, seat, now)
    _require_playing(room)
    if room.is_saved:
        raise refusals.saved()
    if room.clock:
        raise Refusal(
            "illegal", Text("In a timed game, the clock decides for someone who is away.")
        )
    if not absences.is_replaceable(room, seat, now):
        raise Refusal(
            "illegal", Text("During a game, only someone who has been away can be replaced.")
        )
    return replace(absences.replace_absentee(room, seat, now), seat=host)
