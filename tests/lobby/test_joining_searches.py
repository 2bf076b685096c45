"""Searches as rows that others join, and searches that go on in the background."""

import pytest

from tests.support.clients import Match
from tests.support.lobby import answer, invitation, matched, online, seek
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _no_searches_are_left(site):
    yield
    site.sql("DELETE FROM lobby_seek")


def places(site, person):
    return [id for (id,) in site.sql(f"SELECT id FROM lobby_seek WHERE user_id = {person.id}")]


def seats(site, person):
    return len(site.sql(f"SELECT 1 FROM games_seat WHERE user_id = {person.id}"))


def searching(site, person, **how):
    socket = online(person)
    assert socket.ask(seek("3+2", **how)) is None
    socket.row = {"type": "join_search", "id": places(site, person)[0]}
    return socket


def listed(socket, *people):
    """Waits until the list holds just these people."""
    socket.send({"type": "subscribe", "topic": "searches"})
    wanted = [person.id for person in people]
    return socket.until(
        lambda frame: (
            frame["type"] == "searches" and [s["user"] for s in frame["searches"]] == wanted
        )
    )


def no_invitation(socket):
    return socket.until(lambda frame: frame.get("challenges") == [])


@pytest.mark.parametrize(("kind", "rated"), [("member", True), ("guest", False)])
def test_a_row_is_joined_at_once_and_rated_only_between_accounts(site, kind, rated):
    searcher, joiner = site.member(), getattr(site, kind)()
    waiting = searching(site, searcher)
    (row,) = listed(site.stranger().lobby(), searcher)["searches"]
    assert (row["name"], row["rating"], row["clock"]) == (searcher.name, 1000, "3+2")
    socket = joiner.lobby()
    socket.send({"type": "join_search", "id": row["id"]})
    room = matched(socket)["room"]
    assert matched(waiting)["room"] == room
    state = joiner.look(room)
    assert (state["rated"], state["clock"]["initial"]) == (rated, 180)
    listed(site.stranger().lobby())


@pytest.mark.parametrize("background", [False, True])
def test_of_six_who_join_at_once_one_succeeds(site, background):
    waiting = searching(site, site.guest(), background=background)
    sockets = [online(site.guest()) for _ in range(6)]
    for socket in sockets:
        socket.send(waiting.row)
    replies = [
        socket.until(lambda f: f["type"] == "error" or f.get("matched") or f.get("challenges"))
        for socket in sockets
    ]
    assert sorted(reply.get("code", "") for reply in replies) == ["", *["stale"] * 5]


@pytest.mark.parametrize("background", [False, True])
def test_a_block_hides_the_row_and_refuses_as_if_it_had_gone(site, background):
    searcher, blocked = site.member(), site.member()
    searcher.browser.relate(blocked, "block")
    waiting, socket = searching(site, searcher, background=background), online(blocked)
    listed(site.stranger().lobby(), searcher)
    assert searcher.name not in listed(socket)["html"]
    listed(waiting)
    assert waiting.ask(waiting.row)["code"] == "illegal"
    assert site.stranger().lobby().ask(waiting.row)["code"] == "unauthenticated"
    refusal = socket.ask(waiting.row)
    waiting.ask(seek())
    assert refusal == socket.ask(waiting.row)
    assert (refusal["code"], seats(site, blocked)) == ("stale", 0)


def test_a_search_in_the_background_outlasts_a_page_load_and_a_game_with_the_computer(site):
    person = site.guest()
    searching(site, person, background=True).close()
    eventually(lambda: site.sql("SELECT 1 FROM lobby_seek WHERE left_at IS NOT NULL"))
    site.advance(20)
    waiting = online(person)
    person.create(bots=["easy"], clock=None)
    joiner = online(site.guest())
    joiner.send({"type": "join_search", "id": places(site, person)[0]})
    assert (invitation(joiner)["incoming"], seats(site, person)) == (False, 1)
    waiting.send(answer(invitation(waiting), True))
    assert matched(waiting)["room"] == matched(joiner)["room"]
    assert not places(site, person)


def test_it_ends_with_a_long_absence_or_a_game_against_a_person(site):
    leaver, player = site.guest(), site.guest()
    socket = searching(site, leaver, background=True)
    socket.close()
    eventually(lambda: site.sql("SELECT 1 FROM lobby_seek WHERE left_at IS NOT NULL"))
    site.advance(31)
    assert online(site.guest()).ask(socket.row)["code"] == "stale"
    socket = online(leaver)
    assert not places(site, leaver)
    socket = searching(site, player, background=True)
    Match(site, [player, site.guest()])
    eventually(lambda: not places(site, player))


def test_no_answer_ends_the_search_and_costs_no_game(site):
    busy, ready = site.member(), site.member()
    asked, waiting = searching(site, busy, background=True), searching(site, ready)
    offer = invitation(asked)
    assert (offer["kind"], offer["incoming"], offer["name"]) == ("paired", True, ready.name)
    assert invitation(waiting)["name"] == busy.name
    site.advance(31)
    assert no_invitation(waiting)["searches"]
    eventually(lambda: not places(site, busy))
    assert asked.ask(answer(offer, True))["code"] == "stale"
    assert (seats(site, busy), seats(site, ready)) == (0, 0)


def test_declining_ends_the_search_and_the_other_is_told(site):
    busy, joiner = site.guest(), online(site.guest())
    asked = searching(site, busy, background=True)
    joiner.send(asked.row)
    assert joiner.ask(answer(invitation(joiner), True))["code"] == "illegal"
    asked.ask(answer(invitation(asked), False))
    joiner.until(lambda frame: any(one["declined"] for one in frame.get("challenges", ())))
    assert not places(site, busy)


def test_the_search_goes_on_if_the_joiner_has_left(site):
    busy, person = site.guest(), site.guest()
    asked, joiner = searching(site, busy, background=True), online(person)
    joiner.send(asked.row)
    offer = invitation(asked)
    joiner.close()
    eventually(lambda: not site.sql(f"SELECT 1 FROM lobby_online WHERE user_id = {person.id}"))
    assert asked.ask(answer(offer, True))["code"] == "stale"
    site.advance(31)
    site.await_rounds("pair_seekers")
    assert places(site, busy)


def test_two_who_are_both_busy_must_both_agree(site):
    people = [site.guest(), site.guest()]
    first, second = (searching(site, person, background=True) for person in people)
    first.send(answer(invitation(first), True))
    offer = invitation(second)
    assert (offer["incoming"], seats(site, people[1])) == (True, 0)
    second.send(answer(offer, True))
    assert matched(first)["room"] == matched(second)["room"]


def test_someone_who_is_ready_is_not_kept_waiting_by_an_offer(site):
    asked, waiting = searching(site, site.guest(), background=True), searching(site, site.guest())
    invitation(asked)
    newcomer = online(site.guest())
    newcomer.send(seek("3+2"))
    assert matched(waiting)["room"] == matched(newcomer)["room"]
    assert no_invitation(asked)["searches"]


def test_someone_who_awaits_an_answer_cannot_tell_a_blocked_search_from_an_ended_one(site):
    searcher, blocked = site.member(), site.member()
    searcher.browser.relate(blocked, "block")
    busy, socket = searching(site, site.guest(), background=True), online(blocked)
    socket.send(busy.row)
    invitation(socket)
    waiting = searching(site, searcher)
    assert socket.ask(waiting.row)["code"] == "stale"
