"""Work that must follow a match's end, or a change of its result, whatever crashes."""

from collections.abc import Callable

from games.models import Match
from jobs import tasks
from jobs.tasks import Handler, Lane, Task

Wants = Callable[[Match], bool]

_listeners: list[tuple[Wants, Task]] = []


def listener(
    name: str, *, wants: Wants, lane: Lane = tasks.PROMPT, atomic: bool = False
) -> Callable[[Handler], Task]:
    """Declare a task that is called with `match_id`, for each match that it `wants`.

    It is called again when the result is voided, corrected or taken back, and several changes may
    come as one call. So it must read the match as it then stands, which may be with no result.
    `wants` runs in the transaction that ends the match, with `match.room` loaded.
    """

    def declare(handler: Handler) -> Task:
        task = tasks.task(name, lane=lane, atomic=atomic)(handler)
        _listeners.append((wants, task))
        return task

    return declare


def notify(match_id: str) -> None:
    """Call this after storing or removing a result, in the same transaction."""
    match = Match.objects.select_related("room").defer("state", "progress").get(id=match_id)
    for wants, task in _listeners:
        if wants(match):
            task.enqueue(match_id=match_id, key=match_id)
