import asyncio
import threading
from functools import partial

import pytest

from games.referee.store import batch_sql, writer
from games.referee.store.entries import Entry
from games.runtime import site_time


@pytest.fixture
def done(monkeypatch):
    """What the writer did, in order."""
    order = []

    def commit(entries):
        order.append([entry.move["room_id"] for entry in entries])
        return set(order[-1])

    monkeypatch.setattr(batch_sql, "commit", commit)
    monkeypatch.setattr(site_time.SiteClock, "_record_beat", lambda clock: order.append("beat"))
    return order


def move_in(room):
    return writer.append(Entry({"room_id": room}, "", "", 0, None))


def test_moves_and_the_pulse_overtake_the_endings_of_other_rooms(done):
    all_queued, first_began, sent = threading.Event(), threading.Event(), threading.Event()

    def first_ending():
        first_began.set()
        sent.wait()
        done.append(0)

    async def crowd():
        jobs = [writer.run(all_queued.wait), writer.run(first_ending)]
        jobs += [writer.run(partial(done.append, n), room=f"ending {n}") for n in range(1, 20)]
        all_queued.set()
        first_began.wait()
        moves = [move_in("a"), move_in("b"), move_in("a"), move_in("ending 7")]
        jobs.append(asyncio.ensure_future(site_time.SiteClock().beat()))
        await asyncio.sleep(0)
        sent.set()
        await asyncio.gather(*jobs)
        return await asyncio.gather(*moves)

    assert asyncio.run(crowd()) == [True, True, False, True]
    assert (sorted(done[1]), done[2]) == (["a", "b"], "beat")
    assert [done[0], *done[3:]] == [*range(20), ["ending 7"]]
