"""HTTP components that a superuser adds."""

import json
import re

import pytest

from tests.support.clients import Match
from tests.support.games.components import EXAMPLE_CONFIG, example_server, move
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import eventually, free_port

MODEL = "components/remotecomponent"


@pytest.fixture(scope="module")
def url():
    with example_server() as url:
        yield url


def save(staff, url, config, row=None, page=None, enabled=True):
    fields = {"url": url, "config": json.dumps(EXAMPLE_CONFIG | config)}
    fields |= {"csrfmiddlewaretoken": staff.http.cookies["csrftoken"]}
    fields |= {"enabled": "on"} if enabled else {}
    path = f"/admin/{MODEL}/{row}/change/" if row else f"/admin/{MODEL}/add/"
    return staff.http.post(path, data=fields, files=page and {"page_file": page}).text


def row_of(site, game_id):
    return site.sql(f"SELECT id FROM components_remotecomponent WHERE game_id = '{game_id}'")[0][0]


def offers(server, game_id):
    return game_id in [game["id"] for game in server.http.get("/api/v1/games/").json()]


def test_a_component_comes_and_goes_on_every_process_without_a_restart(own_site, url):
    site, config = own_site, {"id": "added"}
    other = site.add_server() if "REDIS_URL" in site.environment else site.server
    staff, member = signed_in_staff(site), site.member()
    save(staff, url, config, page=b"<p>" + b"long " * 20_000)
    row = row_of(site, "added")
    eventually(lambda: all(offers(server, "added") for server in site.servers))
    assert other.http.get("/components/added/page/").text.startswith("<p>long ")

    finished = Match(site, [member, site.guest()], game="added")
    finished.act(0, {"type": "resign"})
    running = Match(site, [member, site.guest()], game="added")
    assert "Your bid: 1" in member.through(other).act(running.room, move("1"))["view"]["text"]
    other.kill()
    assert member.through(other.start()).look(running.room)["status"] == "playing"
    socket = running.people[1].connect(running.room)
    changed = config | {"default_settings": {"cards": "five"}}
    assert "no longer fit" in save(staff, url, changed, row)

    save(staff, url, config, row, enabled=False)
    eventually(lambda: not any(offers(server, "added") for server in site.servers))
    socket.send_act(move("2"))
    assert socket.until("error")["code"] == "not_found"
    save(staff, url, config, row)
    eventually(lambda: offers(site.server, "added"))
    assert "Last bids" in running.people[1].act(running.room, move("2"))["view"]["text"]

    staff.submit(f"/admin/{MODEL}/{row}/delete/", post="yes")
    eventually(lambda: not offers(site.server, "added"))
    for path in ("/", "/watch/", "/me/data/", "/leaderboard/", f"/players/{member.id}/"):
        assert member.browser.get(path).status_code == 200, path
    for path in ("room/", "move/", "match/", f"match/{finished.state['match']}/change/"):
        assert staff.get(f"/admin/games/{path}").status_code == 200, path
    assert member.browser.get(f"/rooms/{running.room}/").status_code == 404
    assert "Traceback" not in site.log


def test_the_form_refuses_what_could_not_be_loaded(site, url):
    staff = signed_in_staff(site)
    assert "Another game has this id" in save(staff, url, {"id": "caro"})
    assert "small letters" in save(staff, url, {"id": "Not an id"})
    assert "players_num" in re.search("errorlist.*", save(staff, url, {"players_num": "two"}))[0]
    assert "must look like" in save(staff, "games", {})
    assert "decode" in save(staff, url, {}, page=b"\xff")
    assert site.sql("SELECT id FROM components_remotecomponent WHERE enabled") == []


def test_testing_a_component_says_what_happened(site, url):
    staff = signed_in_staff(site)
    for game_id, address, cards, verdict in [
        ("sound", url, 5, "Sound accepted its settings and started a game."),
        ("greedy", url, 99, "Greedy failed the test: Play with 2 to 13 cards."),
        ("absent", f"http://127.0.0.1:{free_port()}", 5, "Absent failed the test: ConnectError"),
    ]:
        save(staff, address, {"id": game_id, "default_settings": {"cards": cards}}, enabled=False)
        assert verdict in admin_action(staff, MODEL, "test_it", row_of(site, game_id))


def test_staff_who_are_not_superusers_cannot_add_one_whatever_their_permissions(site):
    member = site.member()
    site.sql(f"UPDATE accounts_user SET is_staff = true WHERE id = {member.id}")
    site.sql(
        "INSERT INTO accounts_user_user_permissions (user_id, permission_id) "
        f"SELECT {member.id}, id FROM auth_permission"
    )
    assert member.browser.get("/admin/games/room/").status_code == 200
    for path in ("", "add/"):
        assert member.browser.get(f"/admin/{MODEL}/{path}").status_code == 403
