import csv
import io
import json
import subprocess
import sys

import pytest

from games.five.records import formats
from lobby.tournaments.exports.spreadsheet import as_text
from tests.support.clients import RESIGN, Visitor
from tests.support.tournaments import Event


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+84", "-Lan", "@SUM(A1)", "＝1", " =1", "007", "1/2", "1e5", "Mar 1", "true", "#N/A"],
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Nguyễn Thị Ánh", "7A Lan", "Lan 2", "Mary-Ann", "May", "O'Brien"]
)
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_no_formula_appears_if_the_file_is_split_at_the_other_separator():
    assert as_text('a;=1,"=2') == "a;'=1,'\"=2"


def test_a_finished_swiss_as_csv_trf_and_games(site):
    event = Event(site, 5, name='Giải "Tết" 7A', rounds=2)
    state = event.play_to_the_end()
    event.do("results", pairing=state["pairings"][0]["id"], points=[0.5, 0.5])
    for row, name in zip(state["standings"], ['=Đỗ, "Bé"', "Nguyễn Thị Ánh]"], strict=False):
        event.do("rename", entry=row["entry"], name=name)
    state, get = event.state, Visitor(site.server).get
    standings = state["standings"]

    reply = get(f"{event.url}results.csv")
    assert reply.headers["Content-Disposition"] == 'attachment; filename="giai-tet-7a.csv"'
    assert reply.content.startswith(b"\xef\xbb\xbfrank,name,points,BH/C1,BH,SB,")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [(int(r["rank"]), r["name"].removeprefix("'"), float(r["SB"])) for r in rows] == [
        (row["rank"], row["name"], row["tiebreaks"]["SB"]) for row in standings
    ]
    assert '\'=Đỗ, "Bé"' in [row["name"] for row in rows]
    assert all(float(r["points"]) == float(r["round 1"]) + float(r["round 2"]) for r in rows)
    assert ";0,5;" in get(f"{event.url}results.csv?separator=semicolon").text

    report = get(f"{event.url}results.trf").content
    assert report.startswith(b'012 Giai "Tet" 7A\r\n')
    assert b"Nguyen Thi Anh]" in report
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", "-", "-s", "-t", "PTS", "BH"]
    checked = json.loads(subprocess.run(command, input=report, capture_output=True).stdout)
    assert {
        row["cid"]: [*map(float, row["tiebreakScore"])]
        for row in checked["tiebreakResult"]["competitors"]
    } == {row["number"]: [row["points"], row["tiebreaks"]["BH"]] for row in standings}

    played = [pairing for pairing in state["pairings"] if pairing["room"]]
    collection = get(f"{event.url}games.sgf").content
    assert collection.count('EV[Giải "Tết" 7A]'.encode()) == 4
    records = formats.read(collection)
    assert [[r.black, r.white] for r in records] == [pairing["names"] for pairing in played]
    assert [r.winner for r in records] == ["draw", "black", "black", "black"]
    listed = get(f"{event.url}games.json").json()
    assert [(g["round"], g["board"], [s["name"] for s in g["seats"]]) for g in listed] == [
        (pairing["round"], pairing["board"], pairing["names"]) for pairing in played
    ]


def test_the_games_of_another_game_are_what_a_spectator_sees(site):
    event = Event(site, 2, game="battleship", system="round_robin", games=2)
    get = Visitor(site.server).get
    event.do("start")
    (pairing,) = event.until(lambda _: event.running())["pairings"]
    player, room = event.people[pairing["users"][0]], pairing["room"]
    player.act(room, player.get(f"rooms/{room}/choices/")[0]["action"])
    assert get(f"{event.url}games.json").json() == []

    match = player.act(room, RESIGN)["match"]
    (game,) = get(f"{event.url}games.json").json()
    seen = site.stranger().get(f"matches/{match}/")
    assert game == seen | {"round": 1, "board": 1, "game_number": 1}
    assert len(game["moves"]) == 1
    assert get(f"{event.url}games.sgf").status_code == 404

    (pairing,) = event.until(lambda state: len(state["pairings"][0]["rooms"]) == 2)["pairings"]
    player.act(pairing["room"], RESIGN)
    _, second = get(f"{event.url}games.json").json()
    assert [seat["name"] for seat in second["seats"]] == pairing["names"][::-1]
    event.do("replay", pairing=pairing["id"])
    assert get(f"{event.url}games.json").json() == []


@pytest.mark.slow
def test_the_games_file_is_whole_across_batches(site):
    event = Event(site, 6, system="round_robin", cycles=2)
    event.do("start")
    for number in range(1, 11):
        event.do("next", round=number)
        event.until(lambda _: len(event.running()) == 3)
        for pairing in event.running():
            event.do("results", pairing=pairing["id"], points=[1, 0])
    games = Visitor(site.server).get(f"{event.url}games.json").json()
    assert [(game["round"], game["board"]) for game in games] == [
        (number, board) for number in range(1, 11) for board in (1, 2, 3)
    ]
