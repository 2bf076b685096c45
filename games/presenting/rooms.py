"""A room as one viewer sees it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from games.presenting import sentences
from games.presenting.frames import ClockState, OfferState, Presence, RoomState, SeatState, Summary
from games.presenting.reader import Reader, as_seen
from games.referee import (
    absences,
    clocks,
    deadlines,
    judging,
    ratings,
    reconnecting,
    seating,
    standings,
)
from games.referee.site_time import clock
from games.referee.table import NOTICE, Table
from games.rules import Event, Text


def _seats(table: Table, reader: Reader, now: int) -> list[SeatState]:
    seats, out = [], table.out
    for number, held in enumerate(table.seats):
        person, deadline = table.person_at(number), deadlines.away_deadline(table, number)
        vacant = number in table.match.progress.vacant if table.match else held.is_empty
        seats.append(
            SeatState(
                name=None if vacant else reader.names[number],
                avatar=person.avatar if person else "bot" if held.bot else None,
                user=held.user,
                bot=held.bot or None,
                role=table.game.role(table.options, number),
                score=held.score,
                rating=person.rating if person else None,
                rating_change=person.rating_change if person else None,
                away=person is not None and person.left_at is not None,
                forfeits_in=None if deadline is None else max(0, deadline - now) / 1000,
                out=number in out,
                replaceable=absences.is_replaceable(table, number, now),
            )
        )
    return seats


def _would_be_rated(table: Table) -> bool:
    has_guest = any(person.rating is None for person in table.company.people.values())
    return table.rated and not has_guest and not any(held.bot for held in table.seats)


def _why_not_join(table: Table, user: int | None, now: int) -> Text | None:
    if not seating.has_free_seat(table):
        return Text("Every seat is taken. You can watch.")
    return seating.obstacle_to_joining(table, user, now)


def _can(table: Table, seat: int | None, user: int | None, now: int) -> list[str]:
    if seat is not None:
        return judging.open_to(table, seat, now)
    return ["join"] if table.status == "waiting" and not _why_not_join(table, user, now) else []


def _obstacle(
    table: Table, seat: int | None, user: int | None, reader: Reader, now: int
) -> Text | None:
    if table.status != "waiting":
        return None
    if seat is None:
        return _why_not_join(table, user, now)
    away = ", ".join(reader.names[other] for other in seating.awaited(table, seat))
    return Text("The game waits for {players} to come back.", players=away) if away else None


def _is_counted(table: Table, seat: int | None) -> bool:
    if table.match is None or not standings.counts(table):
        return False
    return seat is None or seat in standings.took_part(table)


def presence(table: Table, seat: int | None, reader: Reader, user: int | None = None) -> Presence:
    now = clock.peek()
    return Presence(
        _seats(table, reader, now),
        seating.host_of(table, now),
        table.company.watching,
        table.faulted,
        _can(table, seat, user, now),
        _obstacle(table, seat, user, reader, now),
    )


def game_events(
    table: Table, state: Any, events: Sequence[Event], seat: int | None, reader: Reader
) -> list[dict[str, Any]]:
    shown = []
    for event in events:
        if event.type.startswith(NOTICE):
            text = sentences.notice_text(table, event, reader.names)
            shown.append({**event.data, "type": event.type, "text": text})
        elif seen := table.game.view_event(state, event, seat):
            shown.append({**seen.data, "type": seen.type, "text": table.game.describe_event(seen)})
    return shown


def room_state(
    table: Table,
    seat: int | None,
    reader: Reader,
    events: Sequence[Event] = (),
    like: RoomState | None = None,
    user: int | None = None,
) -> RoomState:
    """`like` is another viewer's state of the same table, whose public fields are reused.

    `user` matters only for a spectator, who may be unwelcome at the table.
    """
    now, play = clock.peek(), table.match
    fresh_from = play.progress.fresh_from if play else (0,)
    return replace(
        like or _public_fields(table, reader, now),
        you=seat,
        can=_can(table, seat, user, now),
        obstacle=_obstacle(table, seat, user, reader, now),
        counted=_is_counted(table, seat),
        leaving_cost=None if seat is None else ratings.cost_of_leaving(table, seat),
        position=max(fresh_from) if seat is None or play is None else fresh_from[seat],
        view=play and table.game.view(play.state, seat),
        events=game_events(table, play and play.state, events, seat, reader),
    )


def _public_fields(table: Table, reader: Reader, now: int) -> RoomState:
    play, result = reconnecting.with_clocks_waiting(table, clock.last_outage).match, table.result
    timers, offers = (play.progress.timers, play.progress.offers) if play else ((), ())
    return RoomState(
        you=None,
        can=[],
        obstacle=None,
        counted=False,
        leaving_cost=None,
        position=0,
        view=None,
        events=[],
        seats=_seats(table, reader, now),
        host=seating.host_of(table, now),
        watching=table.company.watching,
        faulted=table.faulted,
        room=table.id,
        match=play.id if play else None,
        game=table.game_id,
        options=table.options,
        private=table.private,
        rated=play.rated if play else _would_be_rated(table),
        status=table.status,
        paused=play.progress.paused if play else None,
        seq=table.seq,
        to_act=table.to_act,
        clock=table.clock,
        clocks=[
            ClockState(
                left=max(0, clocks.remaining(timer, now)) / 1000,
                running=timer.since is not None,
                starts_in=max(0, (timer.since or now) - now) / 1000,
            )
            for timer in timers
        ],
        offers=[
            OfferState(o.id, o.kind, o.seat, o.awaiting, sentences.offer_text(o.kind, o.seat))
            for o in offers
        ],
        result=result,
        summary=Summary(*sentences.outcome(table, result, reader.names)) if result else None,
    )


def room_data(table: Table, user_id: int | None) -> Any:
    """A room state as JSON data, in the language of the request being served."""
    return as_seen(partial(room_state, user=user_id), table, user_id)


def heading(table: Table, reader: Reader | None = None) -> dict[str, str]:
    """How pages name a room's game, by default in the language of the request being served."""
    game, say = table.game, (reader or Reader()).say
    details = [sentences.clock_name(table.clock), *game.details(table.options)]
    return {
        "title": say(game.title(table.options)),
        "clock": say(details[0]),
        "short_clock": say(sentences.short_clock_name(table.clock)),
        "extras": " · ".join(map(say, details[1:])),
        "statement": say(game.statement(table.options)),
    }
