"""A chat that is open hears of whatever changes its earlier lines."""

import pytest

from tests.support.clients import RESIGN, Match
from tests.support.lobby import chatting, say, texts
from tests.support.servers.site import Site
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.slow

#: Less than the time between repairs, which would otherwise cover for missing news.
SECONDS = PATIENCE / 3


@pytest.fixture(scope="module")
def site(backend, tmp_path_factory):
    """Of two processes, where the database allows that."""
    environment = backend()
    with Site(tmp_path_factory.mktemp("chats"), **environment).start() as made:
        if environment:
            made.add_server()
        with made.checked():
            yield made


@pytest.fixture
def far(site):
    return site.servers[-1]


def written(writer, room, reader, text):
    writer.lobby().ask(say(text, room))
    return reader.until(lambda frame: frame.get("text") == text)["id"]


def change(socket):
    frame = socket.until("chat_changed", SECONDS)
    revealed = [line["text"] for line in frame["revealed"]]
    found = {"removed": frame["removed"], "revealed": revealed, "renamed": frame["renamed"]}
    return {kind: value for kind, value in found.items() if value}


def test_what_staff_do_to_a_line_or_its_writer_reaches_its_readers(site, far):
    writer, staff = site.member(), signed_in_staff(site)
    room = site.guest().create()
    reader = chatting(site.stranger(far), room)
    first, second = (written(writer, room, reader, text) for text in ("first", "second"))

    admin_action(staff, "lobby/chatmessage", "delete_selected", first, post="yes")
    assert change(reader) == {"removed": [first]}
    admin_action(staff, "accounts/user", "give_new_name", writer.id)
    assert change(reader) == {"renamed": [{"user": writer.id, "name": writer.get("me/")["name"]}]}
    admin_action(staff, "accounts/user", "ban", writer.id)
    assert change(reader) == {"removed": [second]}
    admin_action(staff, "accounts/user", "pardon", writer.id)
    assert change(reader) == {"revealed": ["second"]}
    admin_action(staff, "accounts/user", "delete_selected", writer.id, post="yes")
    assert change(reader) == {"removed": [second]}
    assert texts(reader) == ["first", "second"]


def test_a_block_takes_the_lines_from_both_and_from_nobody_else(site, far):
    one, other, room = site.member(), site.member(), site.guest().create()
    mine, theirs = chatting(one.through(far), room), chatting(other, room)
    bystander = chatting(site.stranger(), room)
    said, answered = written(one, room, theirs, "hello"), written(other, room, mine, "go away")
    one.browser.relate(other, "block")
    assert (change(mine), change(theirs)) == ({"removed": [answered]}, {"removed": [said]})
    one.browser.relate(other, "unblock")
    assert (change(mine), change(theirs)) == ({"revealed": ["go away"]}, {"revealed": ["hello"]})
    assert texts(bystander) == ["hello", "go away"]
    assert "chat_changed" not in {frame["type"] for frame in bystander.heard}


def test_the_notice_that_someone_came_in_follows_a_rename_a_block_and_a_ban(site, far):
    rude, blocker, staff = site.member(), site.member(), signed_in_staff(site)
    room = site.guest().create()
    bystander, mine = chatting(site.stranger(far), room), chatting(blocker, room)
    chatting(rude, room)
    for reader in (bystander, mine):
        reader.until(lambda frame: frame["type"] == "chat" and frame["user"] == rude.id)

    admin_action(staff, "accounts/user", "give_new_name", rude.id)
    renamed = {"renamed": [{"user": rude.id, "name": rude.get("me/")["name"]}]}
    assert change(bystander) == change(mine) == renamed
    blocker.browser.relate(rude, "block")
    assert mine.until("chat_changed", SECONDS)["unannounced"] == [rude.id]
    admin_action(staff, "accounts/user", "ban", rude.id)
    assert bystander.until("chat_changed", SECONDS)["unannounced"] == [rude.id]


def test_players_get_the_spectators_lines_as_the_match_ends(site, far):
    match, fan = Match(site), site.guest()
    player = chatting(match.people[0].through(far), match.room)
    written(fan, match.room, chatting(fan, match.room), "play h8!")
    match.play("h8 a1")
    assert texts(player) == []
    match.act(0, RESIGN)
    assert change(player) == {"revealed": ["play h8!"]}


def test_a_line_whose_news_was_lost_arrives_once(site):
    writer = site.guest()
    room = writer.create()
    reader = chatting(site.stranger(), room)
    site.sql(
        "INSERT INTO lobby_chatmessage (room_id, user_id, text, at)"
        f" VALUES ('{room}', {writer.id}, 'unheard', CURRENT_TIMESTAMP)"
    )
    for _ in range(2):
        assert chatting(site.stranger(), room).history == ["unheard"]
    assert texts(reader) == ["unheard"]
