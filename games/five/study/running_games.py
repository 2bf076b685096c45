"""The engine keeps out of games between people that are rated or timed, whoever asks.

It also keeps out of any game whose policy forbids its help. In other games its help is
allowed, and noted.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.five.study.likeness import FEWEST_STONES, Likeness, stored_moves
from games.five.study.open_correspondence import OpenCorrespondence
from games.five.study.subjects import Subject
from games.models import Match, Player, Room, Status
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.caro import Caro

_ROOMS_PER_QUERY = 500

_correspondence = OpenCorrespondence()


def _guarded_games(
    moves: Sequence[str], started_before: datetime | None = None
) -> Iterator[tuple[str, ...]]:
    """Those that the moves could copy. From the database, since any process may run a game."""
    serious = (Q(match__rated=True) | Q(clock__isnull=False)) & ~Q(seats__bot__gt="")
    rooms = Room.objects.filter(
        serious | Q(policy__engine_help=False),
        game=Caro.id,
        match__format_version=Caro.format_version,
    )
    if started_before:
        rooms = rooms.filter(match__started_at__lt=started_before)
    states = rooms.values_list("match__state", flat=True)
    yield from map(stored_moves, states.filter(status=Status.PLAYING, correspondence=False))
    alike = _correspondence.like(moves)
    for start in range(0, len(alike), _ROOMS_PER_QUERY):
        # Asked for the status, SQLite would go through every running room.
        some = states.filter(id__in=alike[start : start + _ROOMS_PER_QUERY], match__ended_at=None)
        yield from map(stored_moves, some)


def _refusal() -> Refusal:
    message = _(
        "A rated or timed game with this position is being played. "
        "The computer will help with it once that game is over."
    )
    return Refusal("forbidden", message)


def check_position(moves: Sequence[str]) -> None:
    if len(moves) >= FEWEST_STONES and any(map(Likeness(moves).copies, _guarded_games(moves))):
        raise _refusal()


def check_review(subject: Subject) -> None:
    """A match that was played here is no copy of a game that began after it ended."""
    moves = subject.record.moves
    ended_at = subject.source.ended_at if isinstance(subject.source, Match) else None
    if len(moves) >= FEWEST_STONES and any(
        map(Likeness(moves).passes_through, _guarded_games(moves, ended_at))
    ):
        raise _refusal()


def check_room(room: RoomSnapshot, **signal: Any) -> None:
    check_position(room.state.moves if room.is_playing else room.options.start or ())


def note_help(user_id: int | None, is_alike: Callable[[Sequence[str]], bool]) -> None:
    """Marks the user as aided in those of their games against the computer that are alike."""
    if user_id is None:
        return
    rooms = Room.objects.filter(seats__user=user_id, status=Status.PLAYING, game=Caro.id)
    rooms = rooms.filter(seats__bot__gt="", match__format_version=Caro.format_version)
    games = rooms.values_list("match", "match__state")
    if alike := [match_id for match_id, state in games if is_alike(stored_moves(state))]:
        Player.objects.filter(match__in=alike, user=user_id).update(aided=True)
