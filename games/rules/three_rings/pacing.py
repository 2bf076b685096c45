"""How long a page shows each event. The board is given these same figures."""

from collections.abc import Sequence

from games.rules import Event

#: By the event's type. Any other takes no time.
SECONDS = {"rolled": 0.7, "jumped": 0.6, "paid": 0.35, "card": 2.0, "storm": 0.6, "bankrupt": 0.8}
SECONDS_PER_SQUARE = 0.13
LONGEST_WALK = 1.8


def seconds(events: Sequence[Event]) -> float:
    return sum(
        min(LONGEST_WALK, SECONDS_PER_SQUARE * len(event.data["path"]))
        if event.type == "walked"
        else SECONDS.get(event.type, 0)
        for event in events
    )
