"""A match that outlives its players: bots that stand in, and pauses."""

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging import playing, seating, standings
from games.referee.judging.progress import Pause
from games.referee.judging.snapshot import Change, RoomSnapshot, notice
from games.referee.judging.timing import clocks
from games.rules import Event, Text


def _recorded(room: RoomSnapshot, seat: int, now: int, *events: Event) -> Change:
    """Open offers lapse, since those who must answer them have changed. One to save stands."""
    offers = room.progress.offers if room.is_running else ()
    standing = tuple(
        replace(offer, awaiting=tuple(s for s in room.voters if s not in offer.agreed_at))
        for offer in offers
        if offer.kind == "save" and offer.seat in room.voters
    )
    after = playing.advanced(room.with_progress(offers=standing), now)
    return Change(after, "seating", seat, events=events)


def paused(room: RoomSnapshot, why: Pause, now: int) -> RoomSnapshot:
    progress = room.progress
    timers = clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), (), now)
    return room.with_progress(paused=why, paused_at=now, timers=timers)


def resumed(room: RoomSnapshot, now: int) -> RoomSnapshot:
    progress, to_act = room.progress, room.progress.ticking(room.game.to_act(room.state))
    return room.with_progress(
        paused=None,
        paused_for=progress.paused_for + max(0, now - progress.paused_at),
        running_since=now,
        timers=clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), to_act, now),
    )


def save(room: RoomSnapshot, seat: int, now: int) -> Change:
    return _recorded(paused(room, "saved", now), seat, now, notice("saved"))


def resume(room: RoomSnapshot, seat: int, now: int) -> Change:
    return _recorded(resumed(room, now), seat, now, notice("resumed"))


def _people_in_contention(room: RoomSnapshot) -> list[int]:
    return [seat for seat in standings.contenders(room) if room.seats[seat].user is not None]


def _is_deserted(room: RoomSnapshot) -> bool:
    """Someone who is out may watch bots finish, but not play another person's game for them."""
    return not (room.voters if _people_in_contention(room) else room.people_seats)


def stand_in(room: RoomSnapshot, seat: int, now: int) -> Change:
    bot = seating.middling_bot(room.game)
    room = room.reseated(seat, replace(room.seats[seat], bot=bot))
    events = [] if seat in room.out else [notice("replaced", seat=seat)]
    if room.is_running and _is_deserted(room):
        room = paused(room, "empty", now)
        events.append(notice("paused"))
    return _recorded(room, seat, now, *events)


def is_replaceable(room: RoomSnapshot, seat: int, now: int) -> bool:
    """By the host, in a game that no clock would move on."""
    if room.clock or not seating.is_gone(room, seat, now):
        return False
    return room.is_running and room.outlives_a_player and seat in room.voters


def replace_absentee(room: RoomSnapshot, seat: int, now: int) -> Change:
    return stand_in(room.with_progress(excused=(*room.progress.excused, seat)), seat, now)


def leave(room: RoomSnapshot, seat: int, now: int) -> Change | None:
    if room.outlives_a_player:
        return stand_in(room, seat, now)
    return None if seat in room.out else playing.forfeit(room, seat, "away", now)


def may_give_up(room: RoomSnapshot, seat: int) -> bool:
    """Someone who is out has nothing to give up, but may stop a game that only bots play."""
    if seat in room.progress.forfeited:
        return False
    return seat not in room.out or not _people_in_contention(room)


def give_up(room: RoomSnapshot, seat: int, reason: str, now: int) -> Change:
    """The seat cannot win any more. The match goes on while other people have it to play for."""
    progress = room.progress
    rest = [other for other in standings.contenders(room) if other != seat]
    people = [other for other in _people_in_contention(room) if other != seat]
    contested = standings.count_sides(room, rest) > 1
    held = room.seats[seat]
    # The seat of someone who was deleted is empty.
    is_person = (held.user is not None or held.is_empty) and seat not in progress.forfeited
    if not (room.outlives_a_player and people and contested and is_person):
        return playing.forfeit(room, seat, reason, now)
    # The bot gets a full clock, or it would lose on time at once.
    full = clocks.start(room.clock, len(room.seats), room.to_act, now)
    timers = tuple(full[n] if n == seat else timer for n, timer in enumerate(progress.timers))
    room = room.with_progress(forfeited=(*progress.forfeited, seat), timers=timers)
    return stand_in(room, seat, now)


def withdraw(room: RoomSnapshot, seat: int, now: int) -> Change | None:
    """For someone who will never be back."""
    if may_give_up(room, seat):
        return give_up(room, seat, "away", now)
    return leave(room, seat, now) if seat in room.people_seats else None


def departed_seat(room: RoomSnapshot) -> int | None:
    """That of someone who was banned or deleted while the room's game was not installed."""
    for seat, held in enumerate(room.seats):
        if held.is_empty:
            is_gone = room.is_playing or seat == room.host
        else:
            is_gone = bool((person := room.person_at(seat)) and person.banned)
        if is_gone and (not room.is_playing or seat in standings.contenders(room)):
            return seat
    return None


def withdraw_departed(room: RoomSnapshot, now: int) -> Change | None:
    if (seat := departed_seat(room)) is None:
        return None
    return withdraw(room, seat, now) if room.is_playing else seating.leave(room, seat, now)


def may_return(room: RoomSnapshot, seat: int) -> bool:
    replaced = room.is_playing and bool(room.seats[seat].bot)
    return replaced and seat not in room.progress.forfeited


def come_back(room: RoomSnapshot, seat: int, now: int) -> Change:
    if not may_return(room, seat):
        raise Refusal("illegal", Text("There is no seat for you to take back."))
    room = room.reseated(seat, replace(room.seats[seat], bot=""))
    excused = tuple(other for other in room.progress.excused if other != seat)
    room = room.with_progress(excused=excused)
    if room.progress.paused == "empty" and not _is_deserted(room):
        room = resumed(room, now)
    return _recorded(room, seat, now, notice("returned", seat=seat))
