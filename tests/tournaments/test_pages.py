"""The list, the form and the way in, as a browser with no scripts meets them."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Visitor, place
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

NEW = "/tournaments/new/"


def state_in(page):
    return json.loads(re.search(r'<script id="state"[^>]*>(.*?)</script>', page.text)[1])


def advice(site, **fields):
    return site.server.http.get(f"{NEW}advice/", params=fields).json()


def test_a_visitor_needs_only_a_name_and_gets_a_private_swiss(site):
    visitor = Visitor(site.server)
    assert 'class="error"' not in visitor.get(NEW).text
    state = state_in(visitor.submit(NEW, name="<b>7A</b>", private="False", rated="True"))
    assert (state["name"], state["system"], state["organising"]) == ("<b>7A</b>", "swiss", True)
    assert (state["private"], state["rated"], state["pause"]) == (True, False, 30)
    assert state["clock"] == {"initial": 300, "increment": 3}
    assert "&lt;b&gt;7A" in visitor.get("/tournaments/").text
    assert state["id"] not in Visitor(site.server).get("/tournaments/").text


def test_every_game_for_two_can_be_chosen(site):
    member = site.member()
    games = [g["id"] for g in member.get("games/") if g["min_seats"] <= 2 <= g["max_seats"]]
    assert len(games) > 3
    for game in games:
        assert state_in(member.browser.submit(NEW, name="Cup", game=game))["game"] == game


def test_the_folded_settings_arrive_with_the_start_in_the_organisers_zone(site):
    browser = site.member().browser
    browser.http.cookies.set("caro_zone", "Asia/Ho_Chi_Minh")
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    fields = {"caro-option_rule": "renju", "caro-clock": "30", "starts_at": f"{day}T19:30"}
    fields |= {"system": "round_robin", "cycles": "2", "games": "2", "pause": "none"}
    fields |= {"rated": "True", "private": "False", "weekly": "True"}
    state = state_in(browser.submit(NEW, name="Weekly", **fields))
    assert (state["options"]["rule"], state["clock"]) == ("renju", {"per_move": 30})
    assert (state["cycles"], state["games"], state["pause"]) == (2, 2, None)
    assert (state["rated"], state["private"], state["weekly"]) == (True, False, True)
    assert state["starts_at"] == f"{day}T12:30:00Z"
    assert f"{day} 19:30" in browser.get("/tournaments/").text
    assert f"{day} 12:30" in Visitor(site.server).get("/tournaments/").text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": "31"}, "less than or equal to 30"),
        ({"weekly": "True"}, "needs a starting time"),
        ({"starts_at": "2001-01-01T10:00"}, "between now and a year"),
        ({"starts_at": "0001-01-01T00:00+07:00"}, "between now and a year"),
        ({"caro-clock": "9"}, "Select a valid choice"),
        ({"game": "chess"}, "Select a valid choice"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(site, fields, cause):
    page = Visitor(site.server).submit(NEW, name="Typed once", **fields)
    assert page.status_code == 400
    assert cause in page.text
    assert 'value="Typed once"' in page.text


def test_the_advice_follows_the_field_and_the_time(site):
    assert advice(site) == advice(site, players="many") == {}
    assert advice(site, players=6)["system"] == "round_robin"
    assert advice(site, players=24, minutes=90)["suggestion"].endswith("Swiss, 6 rounds.")
    assert advice(site, players=24, minutes=20)["system"] == "arena"
    assert advice(site, players=24, rounds=5)["warning"] == ""
    crowded = advice(site, players=6, rounds=5)
    assert "after round 3" in crowded["warning"]
    assert crowded["offers_round_robin"]
    assert "64 players" in advice(site, players=65, system="round_robin")["warning"]


def test_saving_the_form_keeps_terms_that_only_the_api_can_set(site):
    organiser = site.member()
    start = (datetime.now(UTC) + timedelta(days=1)).replace(second=17).isoformat()
    terms = {"clock": {"initial": 77, "increment": 1}, "pause": 45, "starts_at": start}
    event = Event(site, 2, organiser, **terms)
    before = event.state
    after = state_in(organiser.browser.submit(f"{event.url}settings/", name="New name"))
    assert after["name"] == "New name"
    assert [after[term] for term in terms] == [before[term] for term in terms]

    event.do("start")
    page = organiser.browser.submit(f"{event.url}settings/", rounds="2", system="arena")
    assert (state_in(page)["rounds"], state_in(page)["system"]) == (2, "swiss")


def test_only_organisers_reach_the_settings_and_they_name_others(site):
    founder, helper = site.member(), site.member()
    event = Event(site, 0, founder)
    settings, organisers = f"{event.url}settings/", f"{event.url}organisers/"
    assert helper.browser.get(settings).status_code == 403
    assert helper.browser.submit(settings, name="Mine").status_code == 403
    assert helper.browser.submit(organisers, name=helper.name).status_code == 403
    assert "no such player" in founder.browser.submit(organisers, name="Nobody\0here").text

    founder.browser.submit(organisers, name=helper.name.upper())
    assert "stays its organiser" in helper.browser.submit(organisers, drop=founder.name).text
    assert not state_in(helper.browser.submit(organisers, drop=helper.name))["organising"]


def test_a_visitor_picks_a_name_and_is_in_once(site):
    event, visitor = Event(site, 2, system="knockout"), Visitor(site.server)
    taken = visitor.submit(event.url, name=event.organiser.name)
    assert (taken.status_code, "That name is taken." in taken.text) == (409, True)
    for _ in range(2):
        state = state_in(visitor.submit(event.url, name=f"Lan {event.id}"))
    assert (state["players"], state["standings"][state["you"] - 1]["name"]) == (
        3,
        f"Lan {event.id}",
    )

    event.do("start")
    late = Visitor(site.server)
    assert "too late" in late.submit(event.url, name=f"Late {event.id}").text
    assert late.get("/api/v1/me/").status_code == 401


def test_the_room_names_its_round_and_the_rulings_are_in_words(site):
    event = Event(site, 2, site.member(), name="A & B cup", private=False)
    (pairing,) = event.do("start")["pairings"]
    room = site.server.http.get(f"/rooms/{pairing['room']}/").text
    assert "A &amp; B cup" in room
    assert "Round 1, board 1" in room
    event.do("results", pairing=pairing["id"], points=[1, 0])
    assert event.do("results", pairing=pairing["id"], points=[0.5, 0.5])["rulings"] == 2
    record = site.server.http.get(f"{event.url}rulings/").text
    assert f"{' – '.join(pairing['names'])}: corrected from 1 – 0 to ½ – ½." in record


def test_small_boards_follow_the_moves_under_the_tournaments_names(site):
    event = Event(site, 2, clock={"per_move": 600})
    state = event.do("start")
    (pairing,) = state["pairings"]
    opener = next(row for row in state["standings"] if row["user"] == pairing["users"][0])
    event.do("rename", entry=opener["entry"], name="Number One")
    socket = site.guest().lobby()
    socket.send({"type": "subscribe", "topic": "small_boards", "id": event.id})
    (board,) = socket.until(lambda frame: frame.get("boards"))["boards"]
    assert (board["pairing"], board["names"][0]) == (pairing["id"], "Number One")
    event.people[opener["user"]].act(pairing["room"], place("h8"))
    socket.until(lambda frame: frame.get("boards") and frame["boards"][0]["html"] != board["html"])
    event.do("finish")
    socket.until(lambda frame: frame.get("boards") == [])


@pytest.mark.slow
def test_an_organiser_gets_a_frame_larger_than_any_that_may_be_sent_to_the_site(site):
    event = Event(site, 320)
    socket = event.organiser.lobby()
    socket.send({"type": "subscribe", "topic": "tournament", "id": event.id})
    frame = socket.until(lambda frame: frame["type"] == "tournament")
    assert len(frame["standings"]) == 320
    assert len(json.dumps(frame, separators=(",", ":"))) > 64 * 1024
    with pytest.raises(ConnectionClosed):
        socket.ask({"type": "ping", "id": "x" * 70_000})
