"""A match that outlives its players: bots that stand in, and pauses."""

from typing import Literal

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import clocks, playing, seating, standings
from games.referee.table import Change, Table, notice
from games.rules import Event


def _recorded(table: Table, seat: int, now: int, *events: Event) -> Change:
    """Open offers lapse, since those who must answer them have changed. One to save stands."""
    offers = table.play.progress.offers if table.is_running else ()
    standing = tuple(
        replace(offer, awaiting=tuple(s for s in table.voters if s not in offer.agreed_at))
        for offer in offers
        if offer.kind == "save" and offer.seat in table.voters
    )
    after = playing.advanced(table.with_progress(offers=standing), now)
    return Change(after, Move.Kind.SEATING, seat, events=events)


def _paused(table: Table, why: Literal["saved", "empty"], now: int) -> Table:
    progress = table.play.progress
    timers = clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), (), now)
    return table.with_progress(paused=why, paused_at=now, timers=timers)


def _resumed(table: Table, now: int) -> Table:
    progress, to_act = table.play.progress, table.game.to_act(table.play.state)
    return table.with_progress(
        paused=None,
        paused_for=progress.paused_for + max(0, now - progress.paused_at),
        running_since=now,
        timers=clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), to_act, now),
    )


def save(table: Table, seat: int, now: int) -> Change:
    return _recorded(_paused(table, "saved", now), seat, now, notice("saved"))


def resume(table: Table, seat: int, now: int) -> Change:
    return _recorded(_resumed(table, now), seat, now, notice("resumed"))


def _people_in_contention(table: Table) -> list[int]:
    return [seat for seat in standings.contenders(table) if table.seats[seat].user is not None]


def _is_deserted(table: Table) -> bool:
    """Someone who is out may watch bots finish, but not play another person's game for them."""
    return not (table.voters if _people_in_contention(table) else table.people_seats)


def stand_in(table: Table, seat: int, now: int) -> Change:
    bot = seating.middling_bot(table.game)
    table = table.reseated(seat, replace(table.seats[seat], bot=bot))
    events = [] if seat in table.out else [notice("replaced", seat=seat)]
    if table.is_running and _is_deserted(table):
        table = _paused(table, "empty", now)
        events.append(notice("paused"))
    return _recorded(table, seat, now, *events)


def is_replaceable(table: Table, seat: int, now: int) -> bool:
    """By the host, in a game that no clock would move on."""
    if table.clock or not seating.is_gone(table, seat, now):
        return False
    return table.is_running and table.outlives_a_player and seat in table.voters


def replace_absentee(table: Table, seat: int, now: int) -> Change:
    return stand_in(table.with_progress(excused=(*table.play.progress.excused, seat)), seat, now)


def leave(table: Table, seat: int, now: int) -> Change | None:
    if table.outlives_a_player:
        return stand_in(table, seat, now)
    return None if seat in table.out else playing.forfeit(table, seat, "away", now)


def may_give_up(table: Table, seat: int) -> bool:
    """Someone who is out has nothing to give up, but may stop a game that only bots play."""
    if seat in table.play.progress.forfeited:
        return False
    return seat not in table.out or not _people_in_contention(table)


def give_up(table: Table, seat: int, reason: str, now: int) -> Change:
    """The seat cannot win any more. The match goes on while other people have it to play for."""
    progress = table.play.progress
    rest = [other for other in standings.contenders(table) if other != seat]
    people = [other for other in _people_in_contention(table) if other != seat]
    contested = standings.count_sides(table, rest) > 1
    is_person = table.seats[seat].user is not None and seat not in progress.forfeited
    if not (table.outlives_a_player and people and contested and is_person):
        return playing.forfeit(table, seat, reason, now)
    # The bot gets a full clock, or it would lose on time at once.
    full = clocks.start(table.clock, len(table.seats), table.to_act, now)
    timers = tuple(full[n] if n == seat else timer for n, timer in enumerate(progress.timers))
    table = table.with_progress(forfeited=(*progress.forfeited, seat), timers=timers)
    return stand_in(table, seat, now)


def withdraw(table: Table, seat: int, now: int) -> Change | None:
    """For someone who will never be back."""
    if may_give_up(table, seat):
        return give_up(table, seat, "away", now)
    return leave(table, seat, now) if seat in table.people_seats else None


def may_return(table: Table, seat: int) -> bool:
    replaced = table.is_playing and bool(table.seats[seat].bot)
    return replaced and seat not in table.play.progress.forfeited


def come_back(table: Table, seat: int, now: int) -> Change:
    if not may_return(table, seat):
        raise Refusal("illegal", _("There is no seat for you to take back."))
    table = table.reseated(seat, replace(table.seats[seat], bot=""))
    excused = tuple(other for other in table.play.progress.excused if other != seat)
    table = table.with_progress(excused=excused)
    if table.play.progress.paused == "empty" and not _is_deserted(table):
        table = _resumed(table, now)
    return _recorded(table, seat, now, notice("returned", seat=seat))
