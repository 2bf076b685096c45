"""What players are called in the rooms of an event, which may differ from their usernames."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from games.models import Room

#: Takes events' ids and users' ids, and gives the event, user and name of each who has a name.
Source = Callable[[Collection[str], Collection[int]], Iterable[tuple[str, int, str]]]

#: By the kind of a room's origin.
sources: dict[str, Source] = {}


def of(seated: Iterable[tuple[Room, int | None]]) -> dict[tuple[str, int], str]:
    """By room and user. It makes one query for each kind of event, and so none for other rooms."""
    by_kind: dict[str, list[tuple[Room, int]]] = defaultdict(list)
    for room, user_id in seated:
        if user_id and room.origin_kind in sources:
            by_kind[room.origin_kind].append((room, user_id))
    found = {}
    for kind, seats in by_kind.items():
        rows = sources[kind]({room.origin_id for room, _ in seats}, {user for _, user in seats})
        given = {(event, user): name for event, user, name in rows}
        for room, user in seats:
            if name := given.get((room.origin_id, user)):
                found[room.id, user] = name
    return found
