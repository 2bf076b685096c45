"""Loading a match's recorded changes, and the positions along them."""

from collections.abc import Iterator, Sequence
from typing import Any

import jsonpatch
import msgspec
from django.core.cache.backends.locmem import LocMemCache
from django.db.models import Max

from games.models import Move
from games.rules.codec import write_json

STEPS_AT_ONCE = 500
CHECKPOINT_EVERY, MOST_CHECKPOINTS, LARGEST_CHECKPOINT = 200, 500, 64 * 1024

_STEPS = (Move.Kind.START, Move.Kind.PLAY, Move.Kind.WAKE)
#: States along the matches that were replayed lately. The state after a seq never changes.
_checkpoints = LocMemCache(
    __name__, {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_CHECKPOINTS}}
)


def of_match(match_id: str) -> list[Move]:
    return list(Move.objects.filter(match=match_id).order_by("seq"))


def has_action(room_id: str, seat: int, key: str) -> bool:
    # The exclusion repeats the index's condition, without which SQLite would not use it.
    moves = Move.objects.exclude(action_key="")
    return moves.filter(room=room_id, seat=seat, action_key=key).exists()


def line_of(match_id: str, seq: int) -> list[int]:
    """By ply, the seq of each step that stood at `seq`. That is the ply's latest."""
    changes = Move.objects.filter(match=match_id, seq__lte=seq)
    newest = changes.filter(kind__in=[*_STEPS, Move.Kind.TAKEBACK]).order_by("-seq")
    last_ply = newest.values_list("ply", flat=True).first() or 0
    by_ply = changes.filter(kind__in=_STEPS, ply__lte=last_ply).values("ply").order_by("ply")
    return list(by_ply.annotate(latest=Max("seq")).values_list("latest", flat=True))


def steps_at(match_id: str, seqs: Sequence[int], *fields: str) -> Iterator[Any]:
    """Named tuples of the `fields`, read a few at a time."""
    moves = Move.objects.filter(match=match_id).order_by("seq").values_list(*fields, named=True)
    for start in range(0, len(seqs), STEPS_AT_ONCE):
        yield from moves.filter(seq__in=seqs[start : start + STEPS_AT_ONCE])


def _checkpoint_before(match_id: str, line: Sequence[int], ply: int) -> tuple[int, Any]:
    """The next step to apply, and the state before it."""
    for known in reversed(range(0, ply, CHECKPOINT_EVERY)):
        if text := _checkpoints.get(f"{match_id}:{line[known]}"):
            return known + 1, msgspec.json.decode(text)
    return 0, {}


def states_along(match_id: str, line: Sequence[int], plies: range) -> Iterator[tuple[Any, str]]:
    """Some of the steps that stand, each with the state after it as JSON.

    A takeback restores an earlier state exactly, so the steps that stand need no other patch.
    """
    if not plies:
        return
    start, state = _checkpoint_before(match_id, line, plies.start)
    fields = ("ply", "seq", "patch", "events", "clocks")
    for step in steps_at(match_id, line[start : plies.stop], *fields):
        state = jsonpatch.apply_patch(state, msgspec.json.decode(step.patch), in_place=True)
        if step.ply and step.ply % CHECKPOINT_EVERY == 0:
            _keep(f"{match_id}:{step.seq}", write_json(state))
        if step.ply in plies:
            yield step, write_json(state)


def _keep(key: str, state: str) -> None:
    if len(state) <= LARGEST_CHECKPOINT:
        _checkpoints.set(key, state)
