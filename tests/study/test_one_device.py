"""Handing in a game that two played on one device, and the pages that browsers keep."""

import json
import re

import pytest

from games.five.study.models import ImportedGame

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

WON = ["z30", "a1", "aa30", "a2", "ab30", "a3", "ac30", "a4", "ad30"]


def hand_in(client, game):
    return client.post("/one-device/review/", game, "application/json")


def test_the_board_decides_a_result_that_it_shows(client):
    game = {"size": 30, "moves": WON, "black": " An\n", "white": "x" * 500, "winner": "white"}
    reply = hand_in(client, game)
    kept = ImportedGame.objects.get()
    assert (reply.status_code, reply.json()) == (201, {"url": f"/imports/{kept.id}/"})
    assert (kept.winner, kept.black, kept.moves.split()) == ("black", "An", WON)
    assert len(kept.white) < 500
    hand_in(client, game | {"moves": WON[:3]})
    assert ImportedGame.objects.filter(owner=kept.owner, winner="white").count() == 1


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ({"moves": WON}, "z30 is not on a board of 15×15"),
        ({"moves": ["h8", "h8"]}, "h8 is taken"),
        ({"moves": []}, "moves"),
        ({"moves": ["h8"], "winner": "An"}, "winner"),
        (b"\xff{", "JSON"),
    ],
)
def test_what_is_no_game_is_refused(client, game, told):
    reply = hand_in(client, game)
    assert reply.status_code in (400, 422) and told in reply.json()["message"]
    assert not ImportedGame.objects.exists()


def test_the_kept_pages_are_the_same_for_everyone(client, django_user_model):
    def kept():
        script = client.get("/service-worker.js?language=vi").text
        listed = json.loads(re.match(r"self.kept = (.*);", script)[1])
        pack = client.get(listed["pack"])
        assert pack["Content-Security-Policy"] == client.get("/")["Content-Security-Policy"]
        pages = {listed["notice"], *listed["copies"]}
        assert {*pack.json(), *listed["unpacked"]} == {*pages, *listed["files"]}
        return script, pack.json()

    before = kept()
    client.force_login(
        django_user_model.objects.create(username="Lan", preferences={"skin": "wood"})
    )
    assert 'data-skin="wood"' in client.get("/one-device/").text
    assert kept() == before
    assert client.get("/service-worker.js?language=xx").status_code == 404
