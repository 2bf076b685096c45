"""Bot accounts, `caro bot` and the operator's engines, on a running site."""

import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, Match, place
from tests.support.servers import engine_cache
from tests.support.tournaments import Event
from tests.support.waiting import eventually

FLAKY = [sys.executable, "-IS", str(Path(__file__).parents[1] / "support/games/flaky_engine.py")]

pytestmark = pytest.mark.slow


def new_bot(site):
    bot = site.member()
    bot.name = bot.post("me/bot/")["name"]
    return bot


@contextmanager
def running(site, bot, *arguments):
    command = ["-m", "caro_site", "bot", "--url", site.server.url, f"--token={bot.token}"]
    with subprocess.Popen(
        [sys.executable, *command, *arguments], stdout=subprocess.PIPE
    ) as program:
        try:
            assert b"is online" in program.stdout.readline()
            eventually(lambda: bot.id in [each["id"] for each in site.stranger().get("bots/")])
            yield
        finally:
            program.kill()


def test_only_a_new_account_becomes_a_bot_and_it_keeps_its_label(site):
    bot, veteran = new_bot(site), site.member()
    assert bot.name.endswith(" (BOT)") and bot.get("me/")["bot"]
    assert bot.post("me/bot/")["name"] == bot.name
    bot.browser.submit("/me/", name=f"Deep {bot.id}")
    assert bot.get("me/")["name"] == f"Deep {bot.id} (BOT)"
    site.stranger().post("guests/", {"name": f"Fake {bot.id} (bot)"}, 409)
    veteran.create()
    assert veteran.post("me/bot/", status=422)["code"] == "illegal"
    site.guest().post("me/bot/", status=403)


def test_bots_are_rated_only_against_each_other_in_a_table_of_their_own(site):
    one, other, person = new_bot(site), new_bot(site), site.member()
    mixed = Match(site, [one, person], rated=True).play(SHORT_GAME)
    assert not mixed["rated"] and person.get("me/")["ratings"]["caro"] == 1000
    assert Match(site, [one, other], rated=True).play(SHORT_GAME)["seats"][0]["rating_change"] == 16
    site.sql(f"UPDATE games_rating SET rated_matches = 50 WHERE user_id = {one.id}")
    assert one.name in person.browser.get("/bots/").text
    assert one.name not in person.browser.get("/leaderboard/").text


def test_a_bot_stays_out_of_quick_match_and_of_tournaments_that_do_not_allow_it(site):
    bot = new_bot(site)
    lobby = bot.lobby()
    lobby.send({"type": "seek", "queues": [{"game": "caro", "clock": "5+3"}]})
    assert lobby.until("error")["code"] == "forbidden"
    bot.post(f"{Event(site, 0).path}join/", status=403)
    event = Event(site, [bot], bots=True)
    assert event.state["players"] == 1
    assert event.organiser.request("PATCH", event.path, json={"bots": False})["players"] == 0


@pytest.mark.sqlite_only
def test_a_stranger_plays_and_replays_a_bot_whose_engine_dies_once(site, tmp_path):
    bot, guest = new_bot(site), site.guest()
    with running(site, bot, *FLAKY, f"dies={tmp_path / 'died'}"):
        terms = {"user": bot.id, "game": "caro", "clock": "5+3"}
        guest.post("challenges/", terms | {"options": {"size": 19}}, 201)
        eventually(lambda: guest.get("challenges/")[0]["declined"])
        guest.post("challenges/", terms, 201)
        (state,) = eventually(lambda: guest.get("me/rooms/"))
        socket = guest.connect(state["room"])
        for at in ("h8", "h10"):
            socket.state_where(lambda state: state["you"] in state["to_act"])
            socket.act(place(at))
        socket.state_where(lambda state: {"a1", "b1"} < set(state["view"]["moves"]))
        socket.act({"type": "offer", "kind": "draw"})
        socket.state_where(lambda state: not state["offers"])
        socket.act(RESIGN)
        socket.act({"type": "offer", "kind": "rematch"})
        socket.state_where(lambda again: again["match"] != state["match"])
        socket.state_where(lambda state: state["you"] in state["to_act"])
        socket.act(place("h8"))
        socket.state_where(lambda state: state["view"]["moves"][-2:-1] == ["h8"])
    assert (tmp_path / "died").exists()


def finish_a_tournament_through_a_restart(site, *command):
    bot = new_bot(site)
    terms = {"options": {"opening": "swap2"}, "clock": {"initial": 300, "increment": 2}}
    event = Event(site, 0, bots=True, system="round_robin", games=2, pause=0, **terms)
    rival = event.enter(new_bot(site))
    flags = ("--move-time=0.05", f"--tournament={event.id}")
    with running(site, bot, *flags, *command), running(site, rival, *FLAKY, "swap2=1"):
        room = event.do("start")["pairings"][0]["room"]
        eventually(lambda: event.organiser.look(room)["view"]["moves"])
        site.server.kill()
        assert site.sql("SELECT status FROM tournaments_tournament") == [("playing",)]
        site.server.start()
        eventually(lambda: event.state["status"] == "finished", 120)
    assert event.state["pairings"][0]["games"] in ([[1, 0], [1, 0]], [[0, 1], [0, 1]])
    assert event.state["standings"][0]["user"] == bot.id
    assert site.sql("SELECT reason FROM games_match") == [("five",), ("five",)]


@pytest.mark.sqlite_only
def test_our_engine_wins_a_tournament_through_a_restart(own_site):
    engine_cache.fill()
    finish_a_tournament_through_a_restart(own_site, *engine_cache.COMMAND)


@pytest.mark.sqlite_only
def test_an_engine_that_the_operator_names_plays_and_analyses(make_site, backend):
    engine_cache.fill()
    site = make_site(**backend(), CARO_ENGINES=f"Corner={shlex.join(FLAKY)}").start()
    guest, position = site.guest(), {"size": 15, "rule": "freestyle", "moves": ["h8"]}
    lines = eventually(
        lambda: guest.post("analysis/", position | {"engine": "Corner"})["lines"], 90
    )
    assert [line["moves"][0] for line in lines] == ["a1"]
    guest.post("analysis/", position | {"engine": "Other"}, 400)
    socket = guest.connect(guest.create(bots=["engine:Corner"], first=1))
    state = socket.state_where(lambda state: state["view"]["moves"])
    assert (state["seats"][1]["name"], state["view"]["moves"]) == ("Computer (Corner)", ["a1"])
