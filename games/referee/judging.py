"""Whether a player's action is allowed, checked in one fixed order."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import clocks, deadlines, offers, playing, seating
from games.referee.actions import Abort, AcceptOffer, Act, DeclineOffer, MakeOffer, Resign
from games.referee.table import ABORTED, Change, OfferKind, Table
from games.rules import Chance, Context
from games.rules.codec import to_data

_OFFER_KINDS: tuple[OfferKind, ...] = ("takeback", "draw", "rematch")


def may_abort(table: Table) -> bool:
    if table.is_playing:
        return table.faulted or not all(table.play.progress.first_ply)
    return table.status == "waiting"


def open_to(table: Table, seat: int) -> list[str]:
    """The platform's actions and offers that a seat can use now."""
    names: list[str] = [kind for kind in _OFFER_KINDS if not offers.obstacle(table, seat, kind)]
    if table.is_playing:
        names.append("resign")
    if may_abort(table):
        names.append("abort")
    return names


def _stale() -> Refusal:
    return Refusal("stale", _("The game has moved on. Look again, then play."))


def _require_playing(table: Table) -> None:
    if not table.is_playing:
        raise Refusal("not_playing", _("No game is being played here now."))


def credit_for(table: Table, seat: int, act: Act, now: int) -> int:
    timers = table.play.progress.timers
    return clocks.lag_credit(timers[seat], now, act.thought) if timers else 0


def overdue(table: Table, seat: int, act: Act, now: int) -> Change | None:
    """What time has already decided, whether or not the sweeper has noticed."""
    if not table.is_playing:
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
    if isinstance(action, table.game.action_types):
        return replace(_play(table, seat, act, action, now), action_key=act.key)
    if act.seq > table.seq or (table.match and act.seq < table.match.progress.started_seq):
        raise _stale()
    change = _platform_action(table, seat, action, moves, now)
    return change and replace(change, action=to_data(action), action_key=act.key)


def _play(table: Table, seat: int, act: Act, action: Any, now: int) -> Change:
    _require_playing(table)
    if not table.play.progress.fresh_from[seat] <= act.seq <= table.seq:
        raise _stale()
    if not table.game.may_act(table.play.state, seat):
        raise Refusal("not_your_turn", _("It is not your turn."))
    credit = credit_for(table, seat, act, now)
    return playing.move(table, seat, action, Context(now, Chance()), credit)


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
        case Abort() if table.status == "waiting":
            return seating.leave(table, seat, now)
    _require_playing(table)
    if isinstance(action, Resign):
        return playing.forfeit(table, seat, "resigned", now)
    if not may_abort(table):
        raise Refusal("illegal", _("Everyone has moved, so it is too late to abort."))
    return playing.end(table, ABORTED, now, seat)
