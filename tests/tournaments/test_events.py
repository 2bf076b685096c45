"""Each system, played through the API."""

from datetime import UTC, datetime, timedelta
from itertools import combinations

from tests.support.clients import ABORT, PASSWORD, offer, place
from tests.support.lobby import matched, online
from tests.support.tournaments import Event
from tests.support.waiting import eventually


def met(state):
    return sorted(tuple(sorted(p["numbers"])) for p in state["pairings"] if len(p["users"]) == 2)


def finished(state):
    return state["status"] == "finished"


def test_a_swiss_pairs_nobody_twice_and_gives_each_bye_to_someone_new(site):
    event = Event(site, 5, system="swiss", rounds=3)
    state = event.play_to_the_end()
    byes = [p for p in state["pairings"] if len(p["users"]) == 1]
    assert [(p["room"], p["points"]) for p in byes] == [(None, [1])] * 3
    assert len({p["users"][0] for p in byes}) == 3
    assert len(set(met(state))) == 6
    assert sum(row["points"] for row in state["standings"]) == 9
    assert list(state["standings"][0]["tiebreaks"]) == ["BH/C1", "BH", "SB"]
    assert (state["code"], state["ended_because"]) == (None, "complete")


def test_in_a_round_robin_of_two_games_each_opens_once_against_everyone(site):
    event = Event(site, 3, system="round_robin", games=2)
    state = event.play_to_the_end()
    assert met(state) == list(combinations((1, 2, 3), 2))
    for pairing in (p for p in state["pairings"] if p["rooms"]):
        assert pairing["points"] == [2, 0]
        seats = [[s["user"] for s in event.organiser.look(r)["seats"]] for r in pairing["rooms"]]
        assert seats == [pairing["users"], pairing["users"][::-1]]


def test_a_level_knockout_pairing_plays_on(site):
    event = Event(site, 2, system="knockout")
    (pairing,) = event.do("start")["pairings"]
    first, second = (event.people[user] for user in pairing["users"])
    room = pairing["room"]
    first.act(room, place("h8"))
    second.act(room, place("a1"))
    (asked,) = first.act(room, offer("draw"))["offers"]
    second.act(room, {"type": "accept_offer", "offer": asked["id"]})
    (pairing,) = event.until(lambda state: len(state["pairings"][0]["rooms"]) == 2)["pairings"]
    event.win(pairing, side=1)
    state = event.until(finished)
    assert state["pairings"][0]["points"] == [0.5, 1.5]
    assert [row["user"] for row in state["standings"]] == [second.id, first.id]


def test_an_arena_doubles_a_streak_and_drops_a_game_that_ends_late(site):
    event = Event(site, 2, system="arena", minutes=5)
    event.do("start")
    star = next(iter(event.people))
    for played in range(1, 4):
        (pairing,) = event.running()
        event.win(pairing, pairing["users"].index(star))
        event.until(lambda state, n=played: state["pairings"][n - 1]["points"])
        site.advance(4)
        eventually(event.running)
    (late,) = event.running()
    for user, at in zip(late["users"], ("h8", "a1"), strict=True):
        event.people[user].act(late["room"], place(at))
    site.advance(300)
    event.until(finished)
    assert event.people[star].look(late["room"])["status"] == "playing"
    event.people[star].act(late["room"], {"type": "resign"})
    assert sorted(event.points().values()) == [0, 2 + 2 + 4]


def test_an_arena_leaves_out_a_browser_that_has_no_page_open(site):
    event, absent = Event(site, 1, system="arena"), site.member().browser
    headers = {"X-CSRFToken": absent.csrf_token}
    assert absent.http.post(f"/api/v1/{event.path}join/", headers=headers).status_code == 200
    state = event.do("start")
    assert (state["pairings"], state["offline"]) == ([], [2])
    socket = absent.socket("/ws/lobby/")
    assert matched(socket)["room"] == event.running()[0]["room"]


def test_the_timer_starts_the_next_round_and_calls_its_players(site):
    event = Event(site, 4, system="round_robin", pause=20)
    socket = online(next(iter(event.people.values())))
    event.do("start")
    first_room = matched(socket)["room"]
    event.play_round()
    state = event.until(lambda state: state["next_round_at"])
    assert state["round"] == 1
    assert 10_000 < state["next_round_at"] - state["now"] <= 20_000
    site.advance(20)
    called = socket.until(lambda f: f.get("matched") and f["matched"]["room"] != first_room)
    assert called["matched"]["room"] in [pairing["room"] for pairing in event.running()]


def test_a_no_show_forfeits_and_is_left_out_until_they_are_back(site):
    event = Event(site, 4, system="swiss", rounds=3)
    played, missed = event.do("start")["pairings"]
    event.win(played)
    came, absent = (event.people[user] for user in missed["users"])
    came.act(missed["room"], place("h8"))
    site.advance(91)
    event.until(lambda state: all(p["points"] for p in state["pairings"]))
    assert (event.pairing(missed)["points"], event.pairing(missed)["forfeit"]) == ([1, 0], True)
    second = [p for p in event.do("next")["pairings"] if p["round"] == 2]
    assert sorted(len(p["users"]) for p in second) == [1, 2]
    assert not any(absent.id in p["users"] for p in second)
    event.enter(absent)
    event.play_round()
    assert any(absent.id in p["users"] for p in event.do("next")["pairings"] if p["round"] == 3)


def test_a_round_waits_when_nobody_came_to_the_last(site):
    event = Event(site, 4, system="swiss", rounds=2, pause=0)
    event.do("start")
    site.advance(91)
    assert event.until(lambda state: state["waits_for_players"])["status"] == "playing"
    for person in event.people.values():
        event.enter(person)
    site.advance(21)
    eventually(lambda: len(event.running()) == 2)


def test_a_late_entrant_scores_nothing_for_the_rounds_missed(site):
    event = Event(site, 3, system="swiss", rounds=2)
    event.do("start")
    late = event.enter()
    event.play_round()
    state = event.do("next")
    (row,) = (row for row in state["standings"] if row["user"] == late.id)
    assert (row["number"], row["points"], row["scores"]) == (4, 0, [None, None])
    assert any(late.id in pairing["users"] for pairing in event.running())
    assert site.guest().post(f"{event.path}join/", status=409)["code"] == "not_playing"


def test_a_swiss_with_no_legal_pairing_left_warns_and_then_finishes(site):
    event = Event(site, 2, system="swiss", rounds=3)
    assert event.state["too_many_rounds"]
    event.do("start")
    event.play_round()
    assert event.do("next")["ended_because"] == "no_legal_pairing"


def test_the_house_bot_fills_an_odd_field_and_takes_no_rank(site):
    event = Event(site, 3, system="swiss", game="pig", rounds=2, house_bot="easy")
    state = event.do("start")
    assert [len(pairing["users"]) for pairing in state["pairings"]] == [2, 2]
    (against_bot,) = (pairing for pairing in state["pairings"] if None in pairing["users"])
    points = [int(user is None) for user in against_bot["users"]]
    standings = event.do("results", pairing=against_bot["id"], points=points)["standings"]
    assert [(row["rank"], row["bot"]) for row in standings] == [(1, False)] * 3 + [(None, True)]


def test_a_tournament_game_allows_no_abort_takeback_or_rematch(site):
    event = Event(site, 2, system="round_robin")
    (pairing,) = event.do("start")["pairings"]
    first, room = event.people[pairing["users"][0]], pairing["room"]
    assert first.look(room)["origin"] == {"kind": "tournament", "id": event.id, "url": event.url}
    first.act(room, ABORT, 422)
    first.act(room, place("h8"))
    first.act(room, offer("takeback"), 422)
    first.act(room, {"type": "resign"})
    first.act(room, offer("rematch"), 422)
    assert event.until(finished)["pairings"][0]["points"] == [0, 1]


def test_a_weekly_tournament_starts_by_itself_and_lists_next_weeks(site):
    starts_at = (datetime.now(UTC) + timedelta(seconds=1)).replace(microsecond=0)
    terms = {"private": False, "weekly": True, "starts_at": starts_at.isoformat(), "name": "Weekly"}
    event = Event(site, 2, site.member(), **terms)
    eventually(event.running)
    listed = site.stranger().get("tournaments/")["results"]
    following, this = (each for each in listed if each["name"] == "Weekly")
    assert (this["id"], this["players"], following["status"]) == (event.id, 2, "waiting")
    assert datetime.fromisoformat(following["starts_at"]) == starts_at + timedelta(weeks=1)
    assert event.organiser.get(f"tournaments/{following['id']}/")["organising"]


def test_a_deleted_player_loses_their_game_and_the_rest_go_on(site):
    leaver = site.member()
    event = Event(site, [leaver, site.guest(), site.guest(), site.guest()], system="round_robin")
    event.do("start")
    event.do("rename", entry=event.state["standings"][0]["entry"], name="Real Name")
    leaver.browser.submit("/me/delete/", proof=PASSWORD)
    event.until(lambda state: any(pairing["points"] for pairing in state["pairings"]))
    event.play_round()
    state = event.do("next")
    (row,) = (row for row in state["standings"] if row["user"] is None)
    assert (row["name"], row["status"], row["scores"]) == ("Anonymous", "withdrawn", [0, 0])


def test_a_tournament_that_nobody_can_start_is_finished(site):
    event = Event(site, 2, site.member())
    event.organiser.browser.submit("/me/delete/", proof=PASSWORD)
    event.organiser = site.stranger()
    site.advance(10)
    event.until(lambda state: state["ended_because"] == "abandoned")


def test_a_pause_ends_when_the_organiser_is_gone(site):
    event = Event(site, 2, site.member())
    event.do("start")
    (pairing,) = eventually(event.running)
    event.do("pause")
    player = event.people[pairing["users"][0]]
    eventually(lambda: player.look(pairing["room"])["paused"])
    event.organiser.browser.submit("/me/delete/", proof=PASSWORD)
    event.organiser = site.stranger()
    site.advance(10)
    event.until(lambda state: not state["paused"])
    eventually(lambda: not player.look(pairing["room"])["paused"])


def test_rounds_that_start_by_hand_go_on_when_the_organiser_is_gone(site):
    event = Event(site, 4, site.member(), system="round_robin")
    event.do("start")
    event.play_round()
    event.organiser.browser.submit("/me/delete/", proof=PASSWORD)
    event.organiser = site.stranger()
    site.advance(10)
    event.until(lambda state: state["next_round_at"])
    site.advance(60)
    event.until(lambda state: state["round"] == 2)
