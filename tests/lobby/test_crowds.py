"""What a page is sent: only the rows that change, and in a crowd its news merged."""

import asyncio
import json
from collections import OrderedDict

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from accounts.sign_in.identity import Identity
from lobby.chat import chat_feed, messages
from lobby.chat.chat_changes import Change
from lobby.chat.topic import MergingListener
from lobby.topics import pacing
from lobby.topics.paced_feeds import RowsFeed, edited
from tests.support.clients import place


def apply(lists, frame):
    """As static/js/lobby/rows.js does."""
    lists.update(frame.get("rows", {}))
    for name, edits in frame.get("edits", {}).items():
        for start, count, added in edits:
            lists[name][start : start + count] = added
    return lists


def whole(*rows):
    return json.dumps({"type": "rows", "rows": {"list": rows}})


_rows = st.lists(st.sampled_from("abcdefgh"), unique=True)


@given(_rows, _rows)
def test_edits_lead_from_any_list_to_any_other(before, after):
    frame = json.loads(edited(whole(*before), whole(*after)))
    assert apply({"list": list(before)}, frame) == {"list": after}


def test_a_page_gets_the_one_row_that_changed_and_none_that_a_block_hides(site):
    host, reader, other = site.member(), site.member(), site.member()
    socket, lists, waiting = reader.lobby(), {}, host.create()

    def until(wanted):
        return socket.until(lambda f: f["type"] == "room_rows" and wanted(str(apply(lists, f))))

    socket.send({"type": "subscribe", "topic": "room_rows"})
    until(lambda rows: waiting in rows)
    newer = other.create()
    frame = until(lambda rows: newer in rows)
    assert "edits" in frame and waiting not in str(frame)
    host.browser.relate(reader, "block")
    until(lambda rows: waiting not in rows)
    assert newer in str(lists["waiting"])


def test_a_small_board_is_drawn_again_after_a_move(site):
    black, white = site.guest(), site.guest()
    room = black.create(first=0)
    white.join(room)

    def stones():
        board = black.server.http.get("/watch/").text.partition(f'data-room="{room}"')[2]
        return board.partition("</a>")[0].count("translate(")

    assert stones() == 0
    black.act(room, place("h8"))
    assert stones() == 1


class Page:
    def __init__(self, user_id):
        self.identity, self.heard = Identity(user_id, "en"), []

    async def send_frame(self, frame):
        self.heard.append(json.loads(frame))


@pytest.fixture(autouse=True)
def _own_queue(monkeypatch):
    monkeypatch.setattr(pacing, "_queue", OrderedDict())
    monkeypatch.setattr(chat_feed, "is_crowded", lambda room: room is None)


async def hear(listener, number, *, user=2, room=None):
    """With no number, it is the notice that someone came in."""
    line = messages.Line(room, number, user, "Ben", number and "hi", False, timezone.now())
    await listener.hear(messages.Parcel(line, set()), json.dumps({"type": "chat", "id": number}))


class Rows(RowsFeed):
    subject_for = read = draw = None


def test_all_that_piles_up_before_a_pages_turn_comes_as_one_frame():
    page, gone, feed = Page(1), Page(3), Rows("test_rows")

    async def evening():
        listener = MergingListener(page)
        for rows in ("ab", "abc", "xab"):
            for socket in (page, gone):
                await feed.send(socket, None, whole(*rows), first=rows == "ab")
        for number in range(1, 61):
            await hear(listener, number)
            await hear(listener, None)
        feed.unsubscribe(gone)
        await pacing.give_turns()

    asyncio.run(evening())
    _first, batch = page.heard
    assert batch["frames"][0]["edits"] == {"list": [[0, 0, ["x"]]]}
    assert [line["id"] for line in batch["frames"][1:]] == list(range(11, 61))
    assert len(gone.heard) == 1


def test_ones_own_line_a_removal_and_a_small_chat_wait_for_no_turn():
    page = Page(1)

    async def evening():
        listener = MergingListener(page)
        await hear(listener, 1)
        await hear(listener, 2, user=1)
        await hear(listener, 3)
        await listener.hear_change(Change(None, [3], [], [], []))
        await hear(listener, None, room="small")

    asyncio.run(evening())
    own, third, removal, notice = page.heard
    assert [line["id"] for line in own["frames"]] == [1, 2]
    assert (third["id"], removal["removed"], notice["id"]) == (3, [3], None)
