"""A match's steps and positions, and the pages that show them."""

import pytest
from asgiref.sync import async_to_sync

from accounts.models import User
from games.models import Move
from games.referee import commands, opening
from games.referee.judging.actions import Act
from games.referee.store import history
from tests.support.clients import RESIGN, SHORT_GAME, Match, Visitor, offer, place
from tests.support.games.fleets import ROWS, SPACED, deploy, fire


def replay_of(person, match, part="positions", first=0):
    return person.get(f"matches/{match.state['match']}/{part}/?from={first}")


def test_positions_are_those_that_were_seen_less_any_taken_back(site):
    match = Match(site, clock={"initial": 600, "increment": 0})
    seen = [match.state, match.play("h8")]
    match.play("o1 o2")
    match.agree(1, "takeback")
    seen += [match.play(at) for at in SHORT_GAME.split()[1:]]
    ended = match.state["match"]
    match.agree(0, "rematch")
    match.play("c3")

    positions = site.stranger().get(f"matches/{ended}/positions/")
    assert [p["move"] for p in positions] == list(range(10))
    for field in ("view", "to_act"):
        assert [p[field] for p in positions] == [state[field] for state in seen]
    assert [len(p["clocks"]) for p in positions] == [2] * 10
    steps = site.stranger().get(f"matches/{ended}/steps/?from=8")
    assert [(s["move"], s["seat"], s["sentences"]) for s in steps] == [
        (8, 1, [f"{match.people[1].name} played a4."]),
        (9, 0, [f"{match.people[0].name} played l8."]),
    ]


def test_a_long_match_comes_in_pages(site):
    match = Match(site, game="pig", options={"target_score": 1000})
    views = [match.state["view"]]
    views += [match.act(match.state["to_act"][0], {"type": "roll"})["view"] for _ in range(44)]
    pages = [replay_of(site.stranger(), match, first=first) for first in (0, 40, 80)]
    assert [len(page) for page in pages] == [40, 5, 0]
    assert [position["view"] for page in pages for position in page] == views


@pytest.mark.django_db(transaction=True)
def test_a_checkpoint_spares_the_earlier_steps_until_its_own_is_taken_back(client, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 2)
    users = [User.objects.create(username=name).pk for name in ("Ann", "Bao")]
    room = async_to_sync(opening.open_match)("long", users, "caro")

    def act(seat, action):
        nonlocal room
        room, _ = async_to_sync(commands.act)(room.id, users[seat], Act(room.seq, action))

    def play(points):
        for at in points.split():
            act(room.to_act[0], place(at))

    def stones_at(move):
        page = client.get(f"/api/v1/matches/{room.match.id}/positions/?from={move}").json()
        return " ".join(page[0]["view"]["moves"])

    play("h8 a1 i8 a2 j8")
    assert stones_at(1) == "h8"
    act(1, offer("takeback"))
    act(0, {"type": "accept_offer", "offer": room.progress.offers[0].id})
    play("o1 o2 o3")
    assert stones_at(5) == "h8 a1 i8 o1 o2"
    Move.objects.filter(ply__lte=4).update(patch="not read again")
    assert stones_at(5) == "h8 a1 i8 o1 o2"


def test_a_running_match_shows_no_secret_and_its_end_shows_the_fleets(site):
    people, stranger, told = [site.guest(), site.guest()], site.stranger(), []
    for fleet in (ROWS, SPACED):
        match = Match(site, people, game="battleship")
        match.act(0, deploy(fleet))
        match.act(1, deploy(ROWS))
        match.act(0, fire("a1"))
        match.act(1, fire("j10"))
        parts = [replay_of(stranger, match, part) for part in ("positions", "steps")]
        # A seat's first two positions hold the layout that it was offered, drawn by lot.
        told.append([*parts, replay_of(people[1], match)[2:], replay_of(people[1], match, "steps")])
        assert [p["view"]["fleets"][0] for p in replay_of(people[1], match)] == [[]] * 5
    assert told[0] == told[1]
    assert len(replay_of(people[0], match)[1]["view"]["fleets"][0]) == 5

    match.act(1, RESIGN)
    fleets = replay_of(stranger, match)[-1]["view"]["fleets"]
    assert [ship["at"] for ship in fleets[0]] == [ship["at"] for ship in SPACED]


def test_a_replay_does_not_judge_a_move_again(site):
    match = Match(site)
    match.play("h8 a1")
    match.act(0, RESIGN)
    site.sql(
        """UPDATE games_move SET action = '{"type": "place", "at": "z99"}'"""
        f" WHERE match_id = '{match.state['match']}' AND kind = 'play'"
    )
    assert replay_of(site.stranger(), match)[1]["view"]["moves"] == ["h8"]


def test_the_page_of_a_private_match_does_not_let_outsiders_into_its_room(site):
    member = site.member()
    match = Match(site, [member, site.guest()], private=True)
    match.play(SHORT_GAME)
    path = f"/matches/{match.state['match']}/"
    assert match.room not in Visitor(site.server).get(path).text
    assert f"/rooms/{match.room}/" in member.browser.get(path).text


@pytest.mark.parametrize("first", ["-1", "x", "", "1.5", "9" * 30, "٣"])
def test_a_bad_move_number_is_refused(site, first):
    match = Match(site)
    refusal = site.stranger().get(f"matches/{match.state['match']}/steps/?from={first}", 400)
    assert "`from`" in refusal["message"]


def test_the_story_tells_the_last_move_that_stands(site):
    match = Match(site)
    match.play("h8")
    match.act(1, place("a1"))
    match.agree(1, "takeback")
    story = site.stranger().get(f"rooms/{match.room}/story/")
    assert story["last_move"] == [f"{match.people[0].name} played h8."]
    assert (story["event_seqs"][-1], story["events"][-1]) == (
        match.state["seq"],
        f"{match.people[1].name} took back a move.",
    )
