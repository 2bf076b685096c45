"""The one thread that writes. Moves share a transaction, and go ahead of all other work."""

import asyncio
import logging
import queue
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from django.db import Error, connection

from games.referee.store import batch_sql
from games.referee.store.entries import Entry
from games.runtime import storage_failures

T = TypeVar("T")

MAX_BATCH = 256

logger = logging.getLogger(__name__)

_Done = asyncio.Future[Any]
_Work = Callable[[], Any]


class _Job(NamedTuple):
    work: Entry | _Work
    done: _Done
    room: str | None
    urgent: bool


class _Writer(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="caro-writer", daemon=True)
        self.arriving: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._others: deque[_Job] = deque()

    def run(self) -> None:
        # By turns, so that a move waits for one other job at most, however many games are ending.
        while True:
            if moves := self._take_moves():
                _commit_moves(moves)
            if self._others:
                work, done, room, _ = self._others.popleft()
                if isinstance(work, Entry):
                    _commit_moves([(work, done)])
                else:
                    _report([(done, _outcome_of(work, changes_a_room=room is not None))])

    def _take_moves(self) -> list[tuple[Entry, _Done]]:
        """Sets other jobs aside, and waits only if there is nothing at all to do."""
        moves: list[tuple[Entry, _Done]] = []
        # Within a room nothing overtakes, or a timeout could beat a winning move made in time.
        held = {job.room for job in self._others}
        while len(moves) < MAX_BATCH and not (self.arriving.empty() and (moves or self._others)):
            job = self.arriving.get()
            if isinstance(job.work, Entry) and job.room not in held:
                moves.append((job.work, job.done))
            elif job.urgent:
                self._others.appendleft(job)
            else:
                self._others.append(job)
                held.add(job.room)
        return moves


def _outcome_of(work: _Work, *, changes_a_room: bool) -> Any:
    try:
        return work()
    except Exception as error:
        if isinstance(error, Error):
            storage_failures.note(error, work if changes_a_room else None)
            # This thread keeps its connection, so a broken one must be let go.
            with suppress(Error):
                connection.close()
        return error


def _commit_moves(moves: list[tuple[Entry, _Done]]) -> None:
    first_in_room = {entry.move["room_id"]: entry for entry, _ in reversed(moves)}
    commit = partial(batch_sql.commit, list(first_in_room.values()))
    won = _outcome_of(commit, changes_a_room=True)
    if not isinstance(won, Exception):
        winners = {id(first_in_room[room_id]) for room_id in won}
        _report([(done, id(entry) in winners) for entry, done in moves])
    elif len(moves) == 1:
        _report([(moves[0][1], won)])
    else:
        logger.warning("A batch of %d moves failed and is retried in halves: %s", len(moves), won)
        _commit_moves(moves[: len(moves) // 2])
        _commit_moves(moves[len(moves) // 2 :])


def _report(outcomes: list[tuple[_Done, Any]]) -> None:
    for loop in {done.get_loop() for done, _ in outcomes}:
        # A command's loop may have closed meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_resolve, [o for o in outcomes if o[0].get_loop() is loop])


def _resolve(outcomes: list[tuple[_Done, Any]]) -> None:
    for done, outcome in outcomes:
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)


@cache
def _writer() -> _Writer:
    writer = _Writer()
    writer.start()
    return writer


def _submit(work: Entry | _Work, room: str | None, urgent: bool) -> _Done:
    done = asyncio.get_running_loop().create_future()
    _writer().arriving.put(_Job(work, done, room, urgent))
    return done


def append(entry: Entry) -> asyncio.Future[bool]:
    """Commit an ordinary move. False if another change took its place."""
    return _submit(entry, entry.move["room_id"], False)


def run(
    work: Callable[[], T], *, room: str | None = None, urgent: bool = False
) -> asyncio.Future[T]:
    """Work runs in the order given, unless it is urgent. Later moves in `room` wait for it."""
    return _submit(work, room, urgent)
