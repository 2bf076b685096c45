"""A room as one viewer sees it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from games.presenting import grid_boards, sentences
from games.presenting.frames import ClockState, OfferState, Presence, RoomState, SeatState, Summary
from games.presenting.translator import Translator, as_seen
from games.referee.judging import absences, judge, seating, stakes, standings
from games.referee.judging.policy import Origin
from games.referee.judging.snapshot import NOTICE, RoomSnapshot
from games.referee.judging.timing import clocks, deadlines, no_shows, reconnecting
from games.rules import Event, Text
from games.runtime.site_time import clock


def _seats(room: RoomSnapshot, translator: Translator, now: int) -> list[SeatState]:
    seats, out = [], room.out
    for number, held in enumerate(room.seats):
        person, deadline = room.person_at(number), deadlines.away_deadline(room, number)
        vacant = number in room.match.progress.vacant if room.match else held.is_empty
        character = None if person else room.game.bot_characters.get(held.bot)
        seats.append(
            SeatState(
                name=None if vacant else translator.names[number],
                avatar=person.avatar if person else "bot" if held.bot else None,
                face=character.face if character else None,
                user=held.user,
                bot=held.bot or None,
                role=room.game.role(room.options, number),
                score=held.score,
                rating=person.rating if person else None,
                rating_change=person.rating_change if person else None,
                provisional=person is not None and person.provisional,
                away=person is not None and person.left_at is not None,
                expected=no_shows.is_expected(room, number),
                forfeits_in=None if deadline is None else max(0, deadline - now) / 1000,
                out=number in out,
                replaceable=absences.is_replaceable(room, number, now),
            )
        )
    return seats


def _would_be_rated(room: RoomSnapshot) -> bool:
    unrated = any(p.rating is None or p.rated_closed for p in room.attendance.people.values())
    unrated |= len({person.is_bot for person in room.attendance.people.values()}) > 1
    return room.rated and not unrated and not any(held.bot for held in room.seats)


def _why_not_join(room: RoomSnapshot, user: int | None, now: int) -> Text | None:
    if not seating.has_free_seat(room):
        return Text("Every seat is taken. You can watch.")
    return seating.obstacle_to_joining(room, user, now)


def _can(room: RoomSnapshot, seat: int | None, user: int | None, now: int) -> list[str]:
    if seat is not None:
        return judge.open_to(room, seat, now)
    return ["join"] if room.status == "waiting" and not _why_not_join(room, user, now) else []


def _obstacle(
    room: RoomSnapshot, seat: int | None, user: int | None, translator: Translator, now: int
) -> Text | None:
    if room.status != "waiting":
        return None
    if seat is None:
        return _why_not_join(room, user, now)
    away = ", ".join(translator.names[other] for other in seating.awaited(room, seat))
    return Text("The game waits for {players} to come back.", players=away) if away else None


def _is_counted(room: RoomSnapshot, seat: int | None) -> bool:
    if room.match is None or not standings.counts(room):
        return False
    return seat is None or seat in standings.took_part(room)


def _remark(room: RoomSnapshot, seat: int | None) -> Text | None:
    if room.match is None or room.match.result is None:
        return None
    if seat in room.progress.walked_out:
        return Text("If you often abort or leave quick matches, you must wait between them.")
    people = room.attendance.people.values()
    is_unrated = room.match.rated and all(person.rating_change is None for person in people)
    if is_unrated and people and standings.counts(room) and stakes.is_very_short(room):
        return Text("Not rated: these players have had several very short games lately.")
    return None


def presence(
    room: RoomSnapshot, seat: int | None, translator: Translator, user: int | None = None
) -> Presence:
    now = clock.peek()
    return Presence(
        _seats(room, translator, now),
        seating.host_of(room, now),
        room.attendance.watching,
        room.faulted,
        _can(room, seat, user, now),
        _obstacle(room, seat, user, translator, now),
    )


def game_events(
    room: RoomSnapshot,
    state: Any,
    events: Sequence[Event],
    seat: int | None,
    translator: Translator,
) -> list[dict[str, Any]]:
    shown = []
    for event in events:
        if event.type.startswith(NOTICE):
            text = sentences.notice_text(room, event, translator.names)
            shown.append({**event.data, "type": event.type, "text": text})
        elif seen := room.game.view_event(state, event, seat):
            shown.append({**seen.data, "type": seen.type, "text": room.game.describe_event(seen)})
    return shown


def _origin(room: RoomSnapshot, seat: int | None, user: int | None) -> Origin | None:
    """A link to one private game must not give away the link to its whole event."""
    origin = room.policy.origin
    if origin and room.private and seat is None and user not in room.policy.arbiters:
        return Origin(origin.kind, "")
    return origin


def room_state(
    room: RoomSnapshot,
    seat: int | None,
    translator: Translator,
    events: Sequence[Event] = (),
    like: RoomState | None = None,
    user: int | None = None,
) -> RoomState:
    """`like` is another viewer's state of the same snapshot, whose public fields are reused.

    `user` matters only for a spectator, who may be an arbiter, or unwelcome to join.
    """
    now, match = clock.peek(), room.match
    fresh_from = match.progress.fresh_from if match else (0,)
    view = match and room.game.view(match.state, seat)
    return replace(
        like or _public_fields(room, translator, now),
        you=seat,
        origin=_origin(room, seat, user),
        can=_can(room, seat, user, now),
        obstacle=_obstacle(room, seat, user, translator, now),
        counted=_is_counted(room, seat),
        remark=_remark(room, seat),
        leaving_cost=None if seat is None else stakes.cost_of_leaving(room, seat),
        position=max(fresh_from) if seat is None or match is None else fresh_from[seat],
        view=view,
        board=grid_boards.in_room(room, view, seat),
        events=game_events(room, match and match.state, events, seat, translator),
    )


def _public_fields(room: RoomSnapshot, translator: Translator, now: int) -> RoomState:
    match, result = reconnecting.with_clocks_waiting(room, clock.last_outage).match, room.result
    timers, offers = (match.progress.timers, match.progress.offers) if match else ((), ())
    return RoomState(
        you=None,
        can=[],
        obstacle=None,
        counted=False,
        remark=None,
        leaving_cost=None,
        position=0,
        view=None,
        events=[],
        seats=_seats(room, translator, now),
        host=seating.host_of(room, now),
        watching=room.attendance.watching,
        faulted=room.faulted,
        room=room.id,
        match=match.id if match else None,
        game=room.game_id,
        options=room.options,
        private=room.private,
        rated=match.rated if match else _would_be_rated(room),
        status=room.status,
        paused=match.progress.paused if match else None,
        origin=None,
        seq=room.seq,
        to_act=room.to_act,
        clock=room.clock,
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
        summary=Summary(*sentences.outcome(room, result, translator.names)) if result else None,
    )


def room_data(room: RoomSnapshot, user_id: int | None) -> Any:
    """A room state as JSON data, in the language of the request being served."""
    return as_seen(partial(room_state, user=user_id), room, user_id)


def heading(room: RoomSnapshot, translator: Translator | None = None) -> dict[str, str]:
    """How pages name a room's game, by default in the language of the request being served."""
    game, say = room.game, (translator or Translator()).say
    details = [sentences.clock_name(room.clock), *game.details(room.options)]
    return {
        "title": say(game.title(room.options)),
        "clock": say(details[0]),
        "short_clock": say(sentences.short_clock_name(room.clock)),
        "extras": " · ".join(map(say, details[1:])),
        "statement": say(game.statement(room.options)),
    }
