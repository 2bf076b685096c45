"""A fleet that is arranged but not yet deployed."""

import pytest

from tests.support.clients import RESIGN, Match, place
from tests.support.games.fleets import ROWS, SPACED, deploy, fire, ship


def harbour(site, **settings):
    return Match(site, **{"game": "battleship", "clock": {"per_move": 600}} | settings)


def keep(match, seat, action, status=200, **fields):
    body = {"seq": match.state["seq"], "action": action, **fields}
    return match.people[seat].post(f"rooms/{match.room}/draft/", body, status)


def kept(match, seat):
    return match.people[seat].get(f"rooms/{match.room}/draft/")["action"]


def fleet_of(match, seat):
    ships = match.people[seat].look(match.room)["view"]["fleets"][seat]
    return [ship(each["at"], each["length"], each["horizontal"]) for each in ships]


def test_the_latest_draft_is_deployed_when_time_runs_out(site):
    match = harbour(site)
    keep(match, 0, deploy(SPACED))
    match.act(1, deploy(SPACED))
    keep(match, 0, deploy(ROWS))
    site.advance(601)
    match[1].state_where(lambda state: state["view"]["phase"] == "fire")
    assert fleet_of(match, 0) == ROWS


def test_a_deadline_that_the_opponents_action_uncovers_deploys_the_draft_too(site):
    match = harbour(site)
    keep(match, 0, deploy(ROWS))
    # The sweeper must not be the one to notice.
    site.sql(f"UPDATE games_room SET wake_at = NULL WHERE id = '{match.room}'")
    site.advance(601)
    match[1].send_act(deploy(SPACED))
    match[1].state_where(lambda state: state["view"]["ready"][0])
    assert fleet_of(match, 0) == ROWS


def test_a_draft_outlasts_the_opponents_deployment_but_not_its_own_position(site):
    match = harbour(site)
    before = match.state["seq"]
    keep(match, 0, deploy(ROWS))
    match.act(1, deploy(SPACED))
    assert (kept(match, 0), kept(match, 1)) == (deploy(ROWS), None)
    match.act(0, deploy(SPACED))
    assert kept(match, 0) is None
    assert keep(match, 0, deploy(ROWS), 409, seq=before)["code"] == "stale"
    assert fleet_of(match, 0) == SPACED


def test_nobody_else_learns_of_a_draft_then_or_afterwards(site):
    match = harbour(site)
    suggested = fleet_of(match, 0)
    seq, heard = match[1].sync()["seq"], len(match[1].heard)
    keep(match, 0, deploy(SPACED))
    assert match[1].sync()["seq"] == seq
    assert [frame["type"] for frame in match[1].heard[heard:]].count("state") == 1
    assert site.guest().get(f"rooms/{match.room}/draft/", 403)["code"] == "not_seated"
    assert '"ships"' not in site.server.http.get(f"/rooms/{match.room}/").text
    match.act(1, RESIGN)
    record = f"matches/{match.state['match']}/"
    assert match.people[1].get(record)["moves"] == []
    shown = [step["view"] for step in match.people[1].get(record + "positions/")]
    fleets = [view["fleets"][0] for view in (*shown, match[1].state["view"]) if view["fleets"][0]]
    assert {each["at"] for fleet in fleets for each in fleet} == {s["at"] for s in suggested}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (deploy([*ROWS[:4], ship("a1", 2)]), "overlap"),
        (fire("a1"), "cannot be kept"),
        (RESIGN, "cannot be kept"),
    ],
)
def test_a_draft_that_could_not_be_played_is_refused(site, action, cause):
    match = harbour(site)
    keep(match, 0, deploy(SPACED))
    assert cause in keep(match, 0, action, 422)["message"]
    assert kept(match, 0) == deploy(SPACED)


def test_a_draft_is_no_way_round_a_clock_that_forfeits(site):
    match = harbour(site, game="caro")
    assert "cannot be kept" in keep(match, 0, place("h8"), 422)["message"]
