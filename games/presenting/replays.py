"""A match step by step, as one viewer may see it. Positions come from the stored patches."""

from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from games.models import Match, Move, Status
from games.presenting.frames import ClockState, RoomState
from games.presenting.grid_boards import GridBoard, board_of
from games.presenting.rooms import game_events, room_state
from games.presenting.story import stored_events
from games.presenting.translator import Translator
from games.referee.judging.snapshot import NOTICE, Attendance, Occupant, Person, RoomSnapshot
from games.referee.store import event_names, history, loading
from games.rules import Text
from games.rules.codec import read_state

POSITIONS_PER_PAGE = 40


class ReplayStep(Struct):
    #: 0 is the start. Steps that were taken back are left out.
    move: int
    #: The number that players know the latest move by. In Caro it counts stones and passes.
    number: int
    seq: int
    #: Null for the start, and for a step that the game took by itself.
    seat: int | None
    sentences: list[Text]


class ReplayPosition(Struct):
    move: int
    seq: int
    view: Any
    #: The position in words.
    sentences: list[Text]
    events: list[dict[str, Any]]
    to_act: tuple[int, ...]
    clocks: list[ClockState]
    board: GridBoard | UnsetType = UNSET


def snapshot_of(match: Match) -> RoomSnapshot:
    """The room as this match left it, whatever has been played in its room since."""
    seats, people = [Occupant()] * match.room.seats.count(), {}
    players = list(match.players.select_related("user"))
    called = event_names.of((match.room, player.user_id) for player in players)
    for player in players:
        seats[player.seat] = Occupant(player.user_id, player.bot)
        if user := player.user:
            change = player.rating_change
            rating = None if player.rating is None else player.rating + (change or 0)
            name = called.get((match.room_id, user.pk), user.username)
            people[user.pk] = Person(name, user.avatar, rating=rating, rating_change=change)
    room = loading.snapshot_of_rows(match.room, seats, match, Attendance(people=people))
    status = Status.FINISHED if room.current_match.result else Status.PLAYING
    return replace(room, seq=max(room.progress.fresh_from), status=status.value)


def last_state(snapshot: RoomSnapshot, seat: int | None, translator: Translator) -> RoomState:
    """With nothing left to do in it, and no id of a private room, which would let outsiders in."""
    state = room_state(snapshot, seat, translator)
    room = "" if snapshot.private and seat is None else state.room
    return replace(state, room=room, can=[], offers=[], paused=None)


def _events(
    room: RoomSnapshot, stored: str, seat: int | None, translator: Translator
) -> list[dict[str, Any]]:
    own = [event for event in stored_events(stored) if not event.type.startswith(NOTICE)]
    return game_events(room, room.state, own, seat, translator)


def _is_numbered(room: RoomSnapshot, stored: str) -> bool:
    named = room.game.move_event
    wanted = (named,) if isinstance(named, str) else named
    return wanted is None or any(event.type in wanted for event in stored_events(stored))


def steps(
    room: RoomSnapshot, seat: int | None, translator: Translator, first: int
) -> list[ReplayStep]:
    match_id, number, told = room.current_match.id, room.game.moves_given(room.options), []
    # A later step may have been recorded since the room was read.
    line = history.line_of(match_id, room.seq)
    for step in history.steps_at(match_id, line, "ply", "seq", "kind", "seat", "events"):
        if step.ply and _is_numbered(room, step.events):
            number += 1
        if step.ply >= first:
            mover = step.seat if step.kind == Move.Kind.PLAY else None
            texts = (event["text"] for event in _events(room, step.events, seat, translator))
            told.append(ReplayStep(step.ply, number, step.seq, mover, [t for t in texts if t]))
    return told


def positions(
    room: RoomSnapshot, seat: int | None, translator: Translator, first: int
) -> list[ReplayPosition]:
    game, match_id, page = room.game, room.current_match.id, []
    line = history.line_of(match_id, room.seq)
    wanted = range(first, min(first + POSITIONS_PER_PAGE, len(line)))
    for move, stored in history.states_along(match_id, line, wanted):
        is_last = move.seq == line[-1]
        # Stopping a match can reveal its secrets, and is no step of its own.
        state = room.state if is_last else read_state(game, stored)
        view = game.view(state, seat)
        page.append(
            ReplayPosition(
                move.ply,
                move.seq,
                view,
                list(game.describe_view(view)),
                _events(room, move.events, seat, translator),
                room.to_act if is_last else game.to_act(state),
                [ClockState(max(0, ms) / 1000, False) for ms in msgspec.json.decode(move.clocks)],
                board_of(game, view, seat),
            )
        )
    return page
