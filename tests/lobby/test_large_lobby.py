"""What a crowd that does nothing must not cost, and what it must still hear."""

import asyncio
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import listing
from games.referee import commands, opening
from games.referee.judging.seating import NewRoom
from lobby import receivers
from lobby.inbox import reminders
from lobby.matchmaking.room_list import NO_ROOMS, versions_of_own
from lobby.pages import home
from lobby.profiles import online_sockets
from lobby.topics import feeds


class Numbers(feeds.Feed):
    """Only subject 0 has anything to show."""

    subject_for = None

    def read(self, subjects, now):
        return {subject: subject == 0 for subject in subjects}

    def is_blank(self, value):
        return not value

    async def _send_changes(self, audience, value):
        pass


def test_blank_subjects_are_read_in_rotation_and_the_others_every_time(monkeypatch):
    monkeypatch.setattr(feeds, "_BLANK_PER_REPAIR", 2)
    monkeypatch.setattr(feeds.clock, "now", lambda: asyncio.sleep(0, 0))
    feed = Numbers("test_numbers")

    async def readings():
        for subject in range(8):
            feed.add(f"page {subject}", subject)
        await feed._catch_up(set(range(8)))
        feed.unsubscribe("page 7")
        for _ in range(3):
            await feed.repair()
            yield (due := set(feed._stale))
            await feed._catch_up(due)

    async def three_rounds():
        return [due async for due in readings()]

    rounds = asyncio.run(three_rounds())
    assert all(0 in due and len(due) == 3 for due in rounds)
    assert set().union(*rounds) == set(range(7))


@pytest.fixture
def pair(transactional_db):
    return [User.objects.create(username=name).pk for name in ("Ann", "Ben")]


def test_a_users_feeds_hear_at_once_of_each_new_unfinished_room(pair, monkeypatch):
    heard, (ann, ben) = [], pair
    monkeypatch.setattr(receivers.reminder_feed.seated, "send", heard.append)
    room = async_to_sync(opening.create)(ann, NewRoom("caro", clock=None))
    room = async_to_sync(commands.join)(room.id, ben)
    assert heard == [[ann], [ben]]
    assert NO_ROOMS not in versions_of_own(pair).values()
    async_to_sync(commands.abort)(room.id, room.match and room.match.id)
    assert heard == [[ann], [ben]]
    assert set(versions_of_own(pair).values()) == {NO_ROOMS}


@pytest.mark.sqlite_only
def test_a_users_rooms_are_found_by_neither_every_running_game_nor_their_past_ones(pair):
    room = async_to_sync(opening.open_match)("key", pair, "caro")
    with CaptureQueriesContext(connection) as made:
        assert list(reminders.snapshots_of(pair, [(pair[0], room.id)], {}, 0)) == [pair[1]]
        versions_of_own(pair)
        assert listing.unfinished_rooms_of(pair[0]).get().id == room.id
    asked = [query["sql"] for query in made if '"unfinished"' in query["sql"].partition("WHERE")[2]]
    assert len(asked) == 3
    for sql in asked:
        first_step = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()[0]
        assert "seat_unfinished" in first_step[-1]


def test_only_a_crowds_newcomers_share_a_reading_of_the_home_page(pair, client, monkeypatch):
    home._goings_on_for_newcomers.cache_clear()
    now = home.clock.peek()
    monkeypatch.setattr(home, "clock", SimpleNamespace(peek=lambda: now))

    def lists_a_new_room():
        client.get("/")
        room = async_to_sync(opening.create)(pair[0], NewRoom("caro", clock=None, private=False))
        return room.id in client.get("/").text

    assert lists_a_new_room()
    monkeypatch.setattr(online_sockets, "by_user", dict.fromkeys(range(home.CROWD + 1)))
    assert not lists_a_new_room()
    client.force_login(User.objects.get(pk=pair[1]))
    assert lists_a_new_room()
