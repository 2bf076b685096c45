"""Reading a match's recorded changes. Nothing here judges a move again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import jsonpatch
import msgspec

from games.models import Move
from games.rules import patches

_POSITIONS = (Move.Kind.START, Move.Kind.PLAY, Move.Kind.WAKE)


def of_match(match_id: str) -> list[Move]:
    return list(Move.objects.filter(match=match_id).order_by("seq"))


def has_action(room_id: str, seat: int, key: str) -> bool:
    # The exclusion repeats the index's condition, without which SQLite would not use it.
    moves = Move.objects.exclude(action_key="")
    return moves.filter(room=room_id, seat=seat, action_key=key).exists()


def standing(moves: Iterable[Move]) -> list[Move]:
    """The start and each later step that was not taken back, so that the index is the ply."""
    line: list[Move] = []
    for move in moves:
        if move.kind in _POSITIONS:
            line.append(move)
        elif move.kind == Move.Kind.TAKEBACK:
            del line[move.ply + 1 :]
    return line


def state_at(moves: Sequence[Move], seq: int) -> Any:
    return patches.replay(msgspec.json.decode(move.patch) for move in moves if move.seq <= seq)


def states_along(line: Sequence[Move], plies: range) -> Iterator[tuple[Move, Any]]:
    """The state after some of the steps that stand. The next step overwrites each in place.

    A takeback restores an earlier state exactly, so the steps that stand need no other patch.
    """
    state: Any = {}
    for move in line[: plies.stop if plies else 0]:
        state = jsonpatch.apply_patch(state, msgspec.json.decode(move.patch), in_place=True)
        if move.ply in plies:
            yield move, state
