"""Loading a match's recorded changes, and the positions along them."""

from collections.abc import Iterator, Sequence
from typing import Any

import jsonpatch
import msgspec

from games.models import Move


def of_match(match_id: str) -> list[Move]:
    return list(Move.objects.filter(match=match_id).order_by("seq"))


def has_action(room_id: str, seat: int, key: str) -> bool:
    # The exclusion repeats the index's condition, without which SQLite would not use it.
    moves = Move.objects.exclude(action_key="")
    return moves.filter(room=room_id, seat=seat, action_key=key).exists()


def states_along(line: Sequence[Move], plies: range) -> Iterator[tuple[Move, Any]]:
    """The state after some of the steps that stand. The next step overwrites each in place.

    A takeback restores an earlier state exactly, so the steps that stand need no other patch.
    """
    state: Any = {}
    for move in line[: plies.stop if plies else 0]:
        state = jsonpatch.apply_patch(state, msgspec.json.decode(move.patch), in_place=True)
        if move.ply in plies:
            yield move, state
