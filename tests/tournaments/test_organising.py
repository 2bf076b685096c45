"""What an organiser can do, and that nobody else can."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from lobby.tournaments.api import ORGANISERS_ROUTES
from tests.support.clients import place
from tests.support.staff import admin_action, signed_in_staff
from tests.support.tournaments import Event


def ratings(people):
    return [person.get("me/")["ratings"].get("caro", 1000) for person in people]


def test_a_correction_moves_standings_and_ratings_and_is_on_record(site):
    event = Event(site, [site.member(), site.member()], system="round_robin", rated=True)
    (pairing,) = event.play_to_the_end()["pairings"]
    people = [event.people[user] for user in pairing["users"]]
    assert ratings(people) == [1016, 984]
    for _twice in range(2):
        state = event.do("results", pairing=pairing["id"], points=[0, 1])
    assert [row["user"] for row in state["standings"]] == pairing["users"][::-1]
    assert ratings(people) == [984, 1016]
    assert people[0].look(pairing["room"])["result"]["winners"] == [1]
    (ruling,) = people[0].get(f"{event.path}rulings/")
    assert (ruling["by"], ruling["before"], ruling["after"]) == (
        event.organiser.name,
        [1, 0],
        [0, 1],
    )


def test_an_award_ends_the_running_game(site):
    event = Event(site, 4, system="swiss", games=2)
    pairing = event.do("start")["pairings"][0]
    assert "2-0" in event.do("results", 400, pairing=pairing["id"], points=[1, 0])["message"]
    event.do("results", pairing=pairing["id"], points=[0.5, 1.5])
    assert event.organiser.look(pairing["room"])["status"] == "finished"
    assert (event.pairing(pairing)["points"], len(event.running())) == ([0.5, 1.5], 1)


def test_a_knockouts_winner_cannot_change_once_the_next_round_is_paired(site):
    event = Event(site, 4, system="knockout")
    pairing = event.do("start")["pairings"][0]
    event.play_round()
    event.do("next")
    assert event.do("results", 422, pairing=pairing["id"], points=[0, 1])["code"] == "illegal"
    event.do("replay", 422, pairing=pairing["id"])


def test_a_knockout_can_be_finished_while_a_game_is_running(site):
    event = Event(site, 4, system="knockout")
    played, _running = event.do("start")["pairings"]
    event.win(played)
    state = event.do("finish")
    assert [row["rank"] for row in state["standings"]] == [1, 2, 2, 2]
    assert state["standings"][0]["user"] == played["users"][0]


def test_an_award_for_a_game_that_staff_voided_does_not_hold_up_the_next_round(site):
    event = Event(site, 4, system="round_robin")
    pairing = event.do("start")["pairings"][0]
    event.play_round()
    match = event.organiser.look(pairing["room"])["match"]
    admin_action(signed_in_staff(site), "games/match", "void", match)
    event.until(lambda state: state["pairings"][0]["points"] == [0, 0])
    event.do("results", pairing=pairing["id"], points=[0, 1])
    assert (event.do("next")["round"], event.pairing(pairing)["points"]) == (2, [0, 1])
    assert event.organiser.look(pairing["room"])["result"]["reason"] == "voided"


def test_a_replay_annuls_the_game_even_after_the_finish(site):
    event = Event(site, [site.member(), site.member()], system="round_robin", rated=True)
    (pairing,) = event.play_to_the_end()["pairings"]
    for _twice in range(2):
        state = event.do("replay", pairing=pairing["id"], attempt=0)
    (again,) = state["pairings"]
    assert (state["status"], again["points"], again["attempt"]) == ("playing", None, 1)
    assert again["room"] != pairing["room"]
    assert ratings(event.people.values()) == [1000, 1000]
    event.win(again, side=1)
    assert event.until(lambda state: state["status"] == "finished")["pairings"][0]["points"] == [
        0,
        1,
    ]


def test_a_pause_stops_the_boards_and_the_timer(site):
    event = Event(site, 4, system="round_robin", pause=30, clock={"initial": 60, "increment": 0})
    one, other = event.do("start")["pairings"]
    opener = event.people[one["users"][0]]
    event.do("pause", pairing=one["id"])
    opener.act(one["room"], place("h8"), 409)
    event.win(other)
    event.do("pause")
    site.advance(600)
    event.do("resume")
    event.win(one)
    event.until(lambda state: state["next_round_at"])
    event.do("pause")
    site.advance(600)
    state = event.do("resume")
    assert state["round"] == 1
    assert state["next_round_at"] - state["now"] > 20_000


def test_time_is_added_once_however_often_it_is_sent(site):
    event = Event(site, 2, system="round_robin", clock={"initial": 60, "increment": 0})
    (pairing,) = event.do("start")["pairings"]
    for _twice in range(2):
        event.do("time", pairing=pairing["id"], side=1, seconds=30, id="tap")
    assert [clock["left"] for clock in event.organiser.look(pairing["room"])["clocks"]] == [60, 90]


def test_time_for_both_goes_to_whoever_is_to_move_when_each_move_has_its_own(site):
    event = Event(site, 2, game="pig", clock={"per_move": 30})
    (pairing,) = event.do("start")["pairings"]
    event.do("time", pairing=pairing["id"], seconds=60, id="both")
    event.do("time", 422, pairing=pairing["id"], side=1, seconds=60, id="one")
    assert [clock["left"] for clock in event.organiser.look(pairing["room"])["clocks"]] == [90, 30]


def test_the_next_round_is_paired_once_however_many_ask(site):
    event = Event(site, 4, system="round_robin")
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda _: event.do("start"), range(6)))
        assert event.do("next", 409)["message"] == "Round 1 is not over."
        event.play_round()
        list(threads.map(lambda _: event.do("next", round=2), range(6)))
    assert [pairing["round"] for pairing in event.state["pairings"]] == [1, 1, 2, 2]
    assert site.sql(f"SELECT count(*) FROM games_room WHERE origin_id = '{event.id}'") == [(4,)]


def test_a_round_asked_for_early_waits_for_the_last_game(site):
    event = Event(site, 4, system="round_robin")
    event.do("start")
    assert event.do("next", round=2)["next_wanted"]
    assert not event.do("hold")["next_wanted"]
    assert event.do("next", round=2)["round"] == 1
    event.play_round()
    event.until(lambda state: state["next_round_at"])
    site.advance(5)
    event.until(lambda state: state["round"] == 2)


def test_a_removed_player_loses_their_game_and_stays_out(site):
    event = Event(site, 4, system="swiss", rounds=2)
    state = event.do("start")
    pairing = state["pairings"][0]
    (row,) = (row for row in state["standings"] if row["user"] == pairing["users"][0])
    event.do("remove", entry=row["entry"])
    assert event.pairing(pairing)["points"] == [0, 1]
    assert event.organiser.look(pairing["room"])["result"]["winners"] == [1]
    event.people[row["user"]].post(f"{event.path}withdraw/")
    event.people[row["user"]].post(f"{event.path}join/", status=403)
    assert {row["status"] for row in event.do("restore", entry=row["entry"])["standings"]} == {
        "active"
    }


def test_a_new_name_holds_in_the_tournament_alone(site):
    event = Event(site, 2)
    row, other = event.state["standings"]
    event.do("rename", 409, entry=row["entry"], name=other["name"].upper())
    assert event.do("rename", entry=row["entry"], name=" Lan ")["standings"][0]["name"] == "Lan"
    assert event.people[row["user"]].get("me/")["name"] == row["name"]


def test_only_organisers_organise_and_only_their_own_tournament(site):
    event, elsewhere = Event(site, 2), Event(site, 2)
    state, player = event.do("start"), next(iter(event.people.values()))
    pairing, entry = state["pairings"][0]["id"], state["standings"][0]["entry"]
    board, who = {"pairing": pairing}, {"user": player.id}
    bodies = {
        "time": board | {"seconds": 5, "id": "a"},
        "results": board | {"points": [1, 0]},
        "rename": {"entry": entry, "name": "Lan"},
        **dict.fromkeys(("pause", "resume", "feature", "replay"), board),
        **{key: {"entry": entry} for key in ("remove", "restore")},
        **dict.fromkeys(("add_organiser", "remove_organiser"), who),
    }
    elsewhere.do("start")
    for deed in ORGANISERS_ROUTES:
        body = bodies.get(deed, {})
        site.stranger().post(f"{event.path}{deed}/", body, 401)
        player.post(f"{event.path}{deed}/", body, 403)
        elsewhere.organiser.post(f"{event.path}{deed}/", body, 403)
        if body.keys() & {"pairing", "entry"}:
            elsewhere.do(deed, 404, **body)
    player.request("PATCH", event.path, 403, json={"name": "Mine"})
    assert (event.state["revision"], player.get(event.path)["offline"]) == (state["revision"], None)

    event.do("add_organiser", **who)
    assert player.post(f"{event.path}pause/")["paused"]
    player.post(f"{event.path}remove_organiser/", {"user": event.organiser.id}, 403)
    event.do("remove_organiser", **who)
    player.post(f"{event.path}resume/", status=403)


def test_terms_change_freely_before_the_start_and_little_after(site):
    event = Event(site, 4, system="swiss", rounds=9)

    def change(status=200, **terms):
        return event.organiser.request("PATCH", event.path, status, json=terms)

    assert change(system="round_robin")["rounds"] == 3
    change(403, private=False)
    event.do("start")
    change(422, games=2)
    assert change(name="Final", pause=10)["pause"] == 10


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 81}, "80"),
        ({"game": "chess"}, "`game`"),
        ({"system": "ladder"}, "system"),
        ({"rounds": 31}, "rounds"),
        ({"games": 3}, "games"),
        ({"options": {"size": 4}}, "size"),
        ({"clock": {"initial": -1}}, "initial"),
        ({"house_bot": "genius"}, "house_bot"),
        ({"starts_at": "2001-01-01T00:00:00Z"}, "start"),
        ({"starts_at": "9999-12-31T23:59:59-23:00"}, "start"),
        ({"weekly": True}, "weekly"),
    ],
)
def test_bad_terms_are_refused_by_name(site, terms, cause):
    body = {"name": "Cup", "game": "caro", "private": True} | terms
    assert cause in site.guest().post("tournaments/", body, 400)["message"]


def test_a_guest_holds_only_private_tournaments_which_are_not_listed(site):
    site.guest().post("tournaments/", {"name": "Open", "game": "caro"}, 403)
    event = Event(site, 1)
    assert event.id not in [each["id"] for each in event.organiser.get("tournaments/")["results"]]
    assert event.do("start", 409)["message"] == "A tournament needs two players to start."


def test_open_pages_hear_of_each_change(site):
    event = Event(site, 2)
    socket = site.stranger().lobby()
    assert (
        socket.ask({"type": "subscribe", "topic": "tournament", "id": "x"})["code"] == "not_found"
    )
    socket.send({"type": "subscribe", "topic": "tournament", "id": event.id})
    assert socket.until("tournament")["players"] == 2
    event.enter()
    assert socket.until("tournament")["players"] == 3
    event.do("start")
    frame = socket.until(lambda frame: frame["pairings"] and frame["pairings"][0]["room"])
    assert (frame["offline"], frame["you"], frame["organising"]) == (None, None, False)
