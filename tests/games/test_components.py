"""Components from a folder, as executables and over HTTP."""

import json
import shutil

import pytest

from tests.support.clients import ABORT, Match, Visitor
from tests.support.games.components import (
    EXAMPLE,
    EXAMPLE_CONFIG,
    PROBE,
    PROBE_CONFIG,
    add_folder,
    example_server,
    move,
    probe_server,
)
from tests.support.servers.site import Site
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually, free_port, living_processes

pytestmark = pytest.mark.slow

BOTH = pytest.mark.parametrize("game", ["local", "remote"])
BAD_FOLDERS = {
    "no-logic": ({}, "`logic` is missing"),
    "crowd": ({"players_num": 9}, "players_num"),
    "usurper": ({"id": "caro", "app_type": "EXTERNAL", "url": "http://127.0.0.1"}, "is taken"),
    "no-address": ({"app_type": "EXTERNAL", "url": "games"}, "`url` must look like"),
}


@pytest.fixture(scope="module")
def probe():
    with probe_server() as server:
        yield server


@pytest.fixture(scope="module")
def component_site(backend, tmp_path_factory, probe):
    root, hasty = tmp_path_factory.mktemp("components"), {"timeout": 2}
    remote = PROBE_CONFIG | {"app_type": "EXTERNAL", "url": probe.url}
    shutil.copytree(EXAMPLE, root / "goofspiel")
    add_folder(root, "local", PROBE_CONFIG, logic=PROBE)
    add_folder(root, "hasty-local", PROBE_CONFIG | hasty, logic=PROBE)
    add_folder(root, "open", remote | {"spectator_state": 3, "public_moves": True})
    add_folder(root, "remote", remote)
    add_folder(root, "hasty-remote", remote | hasty)
    add_folder(root, "down", remote | {"url": f"http://127.0.0.1:{free_port()}"})
    for name, (config, _) in BAD_FOLDERS.items():
        add_folder(root, name, PROBE_CONFIG | config)
    # Nothing listens there, so a call that used the proxy would fail.
    proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": "", "NO_PROXY": ""}
    with example_server() as url:
        served = {"id": "served", "app_type": "EXTERNAL", "url": url}
        add_folder(root, "served", EXAMPLE_CONFIG | served)
        folder = tmp_path_factory.mktemp("site")
        with Site(folder, CARO_COMPONENTS_DIR=str(root), **proxy, **backend()).start() as site:
            yield site


@pytest.fixture
def site(component_site):
    with component_site.checked():
        yield component_site


def games(site):
    return {game["id"]: game for game in site.stranger().get("games/")}


@pytest.mark.parametrize("game", ["goofspiel", "served"])
def test_the_example_is_played_to_the_end(site, game):
    match = Match(site, game=game, options={"cards": 3})
    assert (match.state["status"], match.state["to_act"]) == ("playing", [0, 1])
    assert match.people[0].get(f"rooms/{match.room}/choices/") == []
    assert match[0].act(move("4"))["code"] == "illegal"
    for _ in range(3):
        prize = int(match.state["view"]["text"].split("Prize: ")[1][0])
        match.act(0, move(str(prize)))
        match.act(1, move(str((prize - 2) % 3 + 1)))
    assert (match.state["result"]["winners"], match.state["to_act"]) == ([0], [])
    assert match.state["view"]["text"].startswith("Score: North 5, South 1")


@pytest.mark.parametrize("name", BAD_FOLDERS)
def test_a_bad_folder_is_left_out_with_its_cause(site, name):
    (line,) = [line for line in site.log.splitlines() if f"/{name} was left out" in line][:1]
    assert BAD_FOLDERS[name][1] in line
    assert name not in games(site)
    assert games(site)["caro"]["name"] == "Caro"


def test_settings_become_a_schema_and_a_form(site):
    declared = games(site)["local"]
    assert (declared["name"], declared["bots"]) == ("<i>{Probe}</i>", [])
    defaults = {
        name: field.get("default") for name, field in declared["options"]["properties"].items()
    }
    assert defaults | {"decks": [1]} == PROBE_CONFIG["default_settings"]
    for options in ({"loud": 1}, {"unheard of": 1}, {"refuse with": "\0"}):
        refusal = site.guest().post("rooms/", {"game": "local", "options": options}, 400)
        assert refusal["code"] == "malformed"
    visitor = Visitor(site.server)
    page = visitor.submit("/new/local/", option_loud="True")
    assert "<i>{Probe}" not in page.text
    options = site.stranger().look(page.url.path.split("/")[2])["options"]
    assert options == PROBE_CONFIG["default_settings"] | {"loud": True}


@BOTH
def test_a_failed_validation_is_illegal_with_its_own_words(site, game):
    words = "No {0.__class__} %(x)s <b>"
    body = {"game": game, "options": {"refuse with": words}}
    refusal = site.server.http.post("/api/v1/rooms/", json=body, headers=site.guest().headers)
    assert refusal.json() == {"code": "illegal", "message": words}


def test_each_viewer_gets_only_what_is_theirs_even_after_the_end(site):
    people, staff = [site.member(), site.member()], signed_in_staff(site)
    match = Match(site, people, game="local")
    watcher = site.stranger().connect(match.room)
    assert match[1].state["view"] == {"text": "  <b>{seat}</b> only-1\n0 "}
    assert match[0].act(move("same"))["code"] == "illegal"
    match.act(0, move("whisper-0"))
    match.act(1, move("whisper-1"))
    played = match.act(0, move("win [1]"))["match"]
    assert watcher.finished()["view"] == {"text": None}
    paths = ["/", "/watch/", "/me/data/", f"/rooms/{match.room}/", f"/api/v1/rooms/{match.room}/"]
    paths += [f"/api/v1/matches/{played}/", f"/matches/{played}/receipt/"]
    admin = [f"/admin/games/match/{played}/change/", f"/admin/games/move/?q={played}"]
    for seat, browser, socket, more in [
        (0, people[0].browser, match[0], []),
        (1, people[1].browser, match[1], []),
        (None, staff, watcher, admin),
    ]:
        pages = [browser.get(path).raise_for_status().text for path in paths + more]
        seen = json.dumps(socket.heard) + "".join(pages)
        assert "TOPSECRET" not in seen
        for owner in (0, 1):
            assert (f"only-{owner}" in seen) == (f"whisper-{owner}" in seen) == (seat == owner)


def test_a_config_can_open_a_game_to_spectators(site):
    match = Match(site, game="open")
    played = match.act(0, move("aloud"))["match"]
    assert match[1].state["events"][0]["move"] == "aloud"
    assert "only-3" in site.stranger().look(match.room)["view"]["text"]
    assert site.stranger().get(f"matches/{played}/")["moves"][0]["action"] == move("aloud")


def test_a_child_runs_in_its_folder_without_the_sites_environment(site):
    told = json.loads(Match(site, game="local").act(0, move("tell"))["view"]["text"])
    assert (told["folder"].rpartition("/")[2], told["argv"]) == ("local", [])
    assert not {"CARO_DATA_DIR", "http_proxy", "PYTHONPATH", "HOME"} & set(told["environment"])


def assert_contained(site, match, order, cause):
    site.expected_errors = True
    before, logged = match[0].sync(), len(site.log)
    refusal = match[0].act(move(order))
    assert refusal["code"] == "unavailable"
    assert "TOPSECRET" not in json.dumps(match[0].heard)
    assert cause in site.log[logged:]
    after = match[0].sync()
    assert (after["seq"], after["view"], after["faulted"]) == (before["seq"], before["view"], True)


@BOTH
def test_a_fault_keeps_the_last_good_state_and_the_match_goes_on(site, probe, game):
    match = Match(site, game=game)
    faults = {"nonsense": "is no GameState", "short": "no entry for seat 1", "flood": "is over"}
    if game == "local":
        faults |= {"crash": "exit status 3"}
    else:
        faults |= {"crash": "status 500", "redirect": "status 307", "drop": "RemoteProtocolError"}
    for order, cause in faults.items():
        assert_contained(site, match, order, cause)
    assert "/elsewhere" not in probe.paths
    match.act(0, move("on"))
    assert match.act(1, move("on"))["view"]["text"].endswith("\n2 ")
    assert match.act(0, ABORT)["result"] == {"winners": [], "reason": "aborted"}


@pytest.mark.sqlite_only
def test_a_hanging_executable_is_killed_with_its_children(site, tmp_path):
    noted = tmp_path / "pid"
    assert_contained(site, Match(site, game="hasty-local"), f"hang {noted}", "no reply in 2 s")
    eventually(lambda: int(noted.read_text()) not in living_processes())


@pytest.mark.sqlite_only
def test_a_reply_that_trickles_in_runs_out_of_time(site):
    assert_contained(site, Match(site, game="hasty-remote"), "trickle", "no reply in 2 s")


def test_a_component_that_is_down_is_unavailable(site):
    site.expected_errors = True
    assert site.guest().post("rooms/", {"game": "down"}, 503)["code"] == "unavailable"


@BOTH
@pytest.mark.sqlite_only
def test_a_component_that_hangs_delays_no_other_room(site, game, tmp_path):
    stuck, release = Match(site, game=game), tmp_path / "release"
    stuck[0].send_act(move(f"await {release}"))
    try:
        eventually((tmp_path / "release.begun").exists)
        assert Match(site).play("h8 i9")["view"]["moves"] == ["h8", "i9"]
        assert Match(site, game=game).act(0, move("win [0]"))["status"] == "finished"
        assert stuck[1].sync()["view"]["text"].endswith("\n0 ")
    finally:
        release.touch()
    assert stuck[0].until("state")["view"]["text"].endswith("\n1 ")


def test_a_page_is_sandboxed_by_its_header(site):
    page = site.server.http.get("/components/goofspiel/page/")
    policy = page.headers["Content-Security-Policy"].split("; ")
    assert {"sandbox allow-scripts", "default-src 'none'"} <= set(policy)
    assert page.text == (EXAMPLE / "page.html").read_text()
    assert site.server.http.get("/components/local/page/").status_code == 404
