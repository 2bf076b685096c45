"""The wait before a search that repeated aborts and walk-outs earn.

It is worked out from the stored matches, so it holds from the moment that one ends.
"""

import math

import msgspec
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.models import Player
from games.referee.judging.progress import Progress

#: Of someone's latest quick matches, those that ended within so long are looked at.
RECENT_MATCHES, MEMORY_MS = 20, 24 * 3600 * 1000
FORGIVEN = 2
FIRST_WAIT_MS, LONGEST_WAIT_MS = 60_000, 3600_000


def remaining_ms(user_id: int, now: int) -> int:
    seats = Player.objects.filter(
        user=user_id, match__ended_at__isnull=False, match__room__policy__walkouts_count=True
    )
    times = []
    for seat, stored in seats.order_by("-pk").values_list("seat", "match__progress")[
        :RECENT_MATCHES
    ]:
        progress = msgspec.json.decode(stored, type=Progress)
        if seat in progress.walked_out and progress.ended_at > now - MEMORY_MS:
            times.append(progress.ended_at)
    if len(times) <= FORGIVEN:
        return 0
    wait = min(FIRST_WAIT_MS << (len(times) - FORGIVEN - 1), LONGEST_WAIT_MS)
    return max(0, max(times) + wait - now)


def require_none(user_id: int, now: int) -> None:
    if minutes := math.ceil(remaining_ms(user_id, now) / 60_000):
        message = _(
            "You have aborted or left several quick matches, so you must wait {minutes} min "
            "before the next. The wait doubles each time."
        )
        raise Refusal("rate_limited", message, minutes=minutes)
