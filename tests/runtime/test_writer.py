import asyncio
import threading
from functools import partial

import pytest
from asgiref.sync import async_to_sync

from accounts.models import User
from games.models import Move
from games.referee import commands, opening
from games.referee.judging import playing
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import Change
from games.referee.store import batch_sql
from games.referee.store.records import record_of
from games.runtime import site_time, writer


@pytest.fixture
def done(monkeypatch):
    """What the writer did, in order."""
    order = []
    monkeypatch.setattr(site_time.SiteClock, "_record_heartbeat", lambda _: order.append("beat"))
    return order


def test_moves_and_the_heartbeat_overtake_the_endings_of_other_rooms(done):
    all_queued, first_began, sent = threading.Event(), threading.Event(), threading.Event()

    def commit(rooms):
        done.append(rooms)
        return [room.upper() for room in rooms]

    def move_in(room):
        return writer.run_in_batch(commit, room, key=room)

    def first_ending():
        first_began.set()
        sent.wait()
        done.append(0)

    async def crowd():
        jobs = [writer.run(all_queued.wait), writer.run(first_ending)]
        jobs += [writer.run(partial(done.append, n), key=f"ending {n}") for n in range(1, 20)]
        all_queued.set()
        first_began.wait()
        moves = [move_in("a"), move_in("b"), move_in("a"), move_in("ending 7")]
        jobs.append(asyncio.ensure_future(site_time.SiteClock().heartbeat()))
        await asyncio.sleep(0)
        sent.set()
        await asyncio.gather(*jobs)
        return await asyncio.gather(*moves)

    assert asyncio.run(crowd()) == ["A", "B", "A", "ENDING 7"]
    assert (done[1], done[2]) == (["a", "b", "a"], "beat")
    assert [done[0], *done[3:]] == [*range(20), ["ending 7"]]


def test_one_bad_item_fails_alone():
    all_queued = threading.Event()

    def invert(numbers):
        return [1 / number for number in numbers]

    async def crowd():
        writer.run(all_queued.wait)
        results = [writer.run_in_batch(invert, n, key=str(n)) for n in (1, 2, 0, 4)]
        all_queued.set()
        return await asyncio.gather(*results, return_exceptions=True)

    one, half, failure, quarter = asyncio.run(crowd())
    assert (one, half, type(failure), quarter) == (1, 0.5, ZeroDivisionError, 0.25)


@pytest.mark.django_db(transaction=True)
def test_of_two_moves_for_one_room_in_a_batch_the_first_wins():
    def started_room(*names):
        host, guest = (User.objects.create(username=name).pk for name in names)
        room = async_to_sync(opening.create)(host, NewRoom("caro"))
        return async_to_sync(commands.join)(room.id, guest)

    def move(room, seat):
        return record_of(Change(playing.advanced(room, room.changed_at), "clock", seat))

    one, other = started_room("ann", "bob"), started_room("cat", "dan")
    assert batch_sql.commit([move(one, 1), move(other, 0), move(one, 0)]) == [True, True, False]
    assert Move.objects.get(room=one.id, seq=one.seq + 1).seat == 1
    assert batch_sql.commit([move(other, 1)]) == [False]
