"""Who opens a match that the site arranges."""

import hashlib
from collections.abc import Sequence

from django.db.models import F

from games.models import Player

RECENT_MATCHES = 10


def _claim_to_open(user_id: int, game_id: str, table_size: int) -> tuple[int, int, bytes]:
    """The lowest opens. It changes only with a match that counts, so an abort leaves it as it is.

    Rooms that players open are left out, since they choose the opener there themselves.
    """
    seats = Player.objects.filter(
        user=user_id,
        points__isnull=False,
        match__room__game=game_id,
        match__room__key__isnull=False,
    )
    recent = list(
        seats.order_by("-pk").values_list("match", F("seat") - F("match__first"))[:RECENT_MATCHES]
    )
    opened = [not offset for _match, offset in recent]
    surplus = table_size * sum(opened) - len(opened)
    matches_since = opened.index(True) if True in opened else len(opened)
    # A fresh lot would let someone abort until it fell their way.
    lot = hashlib.sha256(f"{user_id} {recent[:1]}".encode()).digest()
    return surplus, -matches_since, lot


def in_order(users: Sequence[int], game_id: str) -> list[int]:
    """Whoever has opened least often lately comes first."""
    return sorted(users, key=lambda user: _claim_to_open(user, game_id, len(users)))


def clock_for(
    clock: dict[str, float] | None, asked: Sequence[int], seated: Sequence[int]
) -> dict[str, float] | None:
    """Time odds go by seat, so they change places if the players have."""
    if clock and "second_initial" in clock and asked[0] != seated[0]:
        return clock | {"initial": clock["second_initial"], "second_initial": clock["initial"]}
    return clock
