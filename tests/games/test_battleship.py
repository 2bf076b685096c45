import json
import re

import pytest

from tests.support.clients import Match
from tests.support.games.fleets import ROWS, ROWS_POINTS, SPACED, deploy, fire, ship


def battle(site, fleets=(SPACED, ROWS), **settings):
    match = Match(site, game="battleship", **settings)
    for seat, ships in enumerate(fleets):
        match.act(seat, deploy(ships))
    return match


@pytest.mark.parametrize(
    ("ships", "cause"),
    [
        ([*ROWS, ship("a9", 2)], "extra"),
        (ROWS[:4], "missing"),
        ([*ROWS[:4], ship("a1", 2)], "overlap"),
        ([*ROWS[:4], ship("j9", 2)], "off the board"),
    ],
)
def test_the_server_takes_exactly_the_fleet(site, ships, cause):
    match = Match(site, game="battleship")
    refused = match[0].act(deploy(ships))
    assert refused["code"] == "illegal"
    assert cause in refused["message"]
    assert match[0].sync()["view"]["ready"] == [False, False]


def test_both_fleets_can_be_sent_from_the_same_position(site):
    match = Match(site, game="battleship")
    seen = match.state["seq"]
    for person in match.people:
        (suggestion,) = person.get(f"rooms/{match.room}/choices/")
        person.act(match.room, suggestion["action"], seq=seen)
    assert match[0].reach(seen + 2)["view"]["phase"] == "fire"


def received_by_others(site, people, hidden_fleet):
    """All that seat 0 and a spectator get of a match, less the ids and times that name it."""
    match = Match(site, people, game="battleship")
    watcher = site.stranger().connect(match.room)
    match.act(0, deploy(SPACED))
    match.act(1, deploy(hidden_fleet))
    for at in ("a5", "j10", "b5", "a1", "a1", "j9", "j10"):
        match.act(match.state["to_act"][0], fire(at))
    watcher.reach(match.state["seq"])
    record = f"matches/{match.state['match']}/"
    got = []
    for person, socket in ((people[0], match[0]), (site.stranger(), watcher)):
        # Seat 0's first frame holds its own random layout.
        frames = [frame for frame in socket.heard if frame["type"] == "state"][1:]
        page = site.server.http.get(f"/rooms/{match.room}/", headers=person.headers).text
        choices = person.get(f"rooms/{match.room}/choices/") if person.token else None
        got += [frames, person.look(match.room), person.get(record), choices, page]
    lobby = site.server.http.get("/watch/").text
    got.append(re.search(f'data-room="{match.room}".*?</a>', lobby, re.DOTALL)[0])
    text = json.dumps(got).replace(match.room, "").replace(match.state["match"], "")
    return re.sub(r'\d{4}-\d\d-\d\dT[\d:.]+|\b[A-Za-z0-9]{64}\b|watching\\?": \d+', "", text)


def test_ships_afloat_change_nothing_that_others_receive(site):
    people = [site.guest(), site.guest()]
    elsewhere = [ship("c5", 5, False), ship("a1", 4, False), ship("e7", 3), ship("h1", 3), ROWS[4]]
    one, other = (received_by_others(site, people, fleet) for fleet in (ROWS, elsewhere))
    assert "sank a ship of length 2" in one
    assert one == other


@pytest.mark.parametrize("extra_shot", [False, True])
def test_one_shot_and_one_increment_for_each_position_seen(site, extra_shot):
    clock = {"initial": 600, "increment": 100}
    match = battle(site, options={"extra_shot": extra_shot}, clock=clock)
    before = match.state
    for at in ("a1", "a1", "b1"):
        match[0].send_act(fire(at))
    assert [match[0].until("error")["code"] for _ in range(2)] == ["stale", "stale"]
    after = match[0].sync()
    assert [shot["at"] for shot in after["view"]["shots"]] == ["a1"]
    assert after["to_act"] == [0 if extra_shot else 1]
    assert round((after["clocks"][0]["left"] - before["clocks"][0]["left"]) / 100) == 1


def test_the_server_deploys_and_fires_for_a_player_whose_time_ran_out(site):
    match = Match(site, game="battleship", clock={"per_move": 60})
    offered = match.state["view"]["fleets"][0]
    match.act(1, deploy(ROWS))
    site.advance(61)
    assert match[0].state_where(lambda s: all(s["view"]["ready"]))["view"]["fleets"][0] == offered
    site.advance(61)
    state = match[0].state_where(lambda state: state["view"]["shots"])
    assert (state["status"], state["to_act"]) == ("playing", [1])


def test_the_record_shows_both_fleets_once_the_game_is_won(site):
    match = battle(site, options={"extra_shot": True})
    for at in ROWS_POINTS:
        match.act(0, fire(at))
    assert match.state["result"] == {"winners": [0], "reason": "fleet_sunk"}
    moves = site.stranger().get(f"matches/{match.state['match']}/")["moves"]
    assert [move["action"] for move in moves[:2]] == [deploy(SPACED), deploy(ROWS)]


def test_a_bot_deploys_and_answers_a_shot(site):
    person = site.guest()
    socket = person.connect(person.create("battleship", bots=["hard"]))
    socket.state_where(lambda state: state["view"]["ready"][1])
    socket.act(deploy(ROWS))
    socket.act(fire("e5"))
    view = socket.state_where(lambda state: len(state["view"]["shots"]) == 2)["view"]
    assert ([shot["seat"] for shot in view["shots"]], view["fleets"][1]) == ([0, 1], [])
