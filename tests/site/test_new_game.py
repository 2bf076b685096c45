import runpy
import sys

import psutil
import pytest
from django.template.loader import render_to_string

from games.rules.conformance import check_all
from games.rules.pig import Pig
from games.scaffold.command import main
from games.scaffold.starter import Starter
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("name", "game_id"), [("random", "random"), ("Go_9 x", "go-9-x")])
def test_the_written_game_conforms(tmp_path, name, game_id):
    main([name])
    (rules,) = (tmp_path / game_id).glob("*/__init__.py")
    game = runpy.run_path(rules)[f"{game_id.title().replace('-', '')}Game"]()
    assert (game.id, check_all(game)) == (game_id, 1)


@pytest.mark.parametrize("name", ["", "../up", "cờ", "9men", 'a"b', "x" * 41, "pig"])
def test_an_unusable_name_writes_nothing(tmp_path, capsys, name):
    with pytest.raises(SystemExit) as stop:
        main([name])
    assert "already" in str(stop.value) or "start with a letter" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_exists_is_left_alone(tmp_path):
    (tmp_path / "dots").mkdir()
    with pytest.raises(SystemExit, match="cannot write dots"):
        main(["dots"])
    assert list((tmp_path / "dots").iterdir()) == []


def test_the_home_page_offers_to_teach_only_a_game_that_has_a_rules_page():
    with_page, without = (
        render_to_string("lobby/home/ideas.html", {"game": game}) for game in (Pig(), Starter())
    )
    assert "/rules/pig/" in with_page
    assert "/rules/" not in without


@pytest.mark.own_database("Reloading has nothing to do with it.")
def test_in_development_a_plug_in_that_failed_to_load_appears_once_it_is_mended(
    make_site, tmp_path
):
    main(["dots"])
    (info := tmp_path / "dots/dots-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: dots\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[caro.games]\ndots = dots_game:DotsGame\n")
    rules = tmp_path / "dots/dots_game/__init__.py"
    working = rules.read_text()
    rules.write_text("def unfinished(")
    site = make_site(PYTHONPATH=str(tmp_path / "dots"), CARO_DEBUG="on")
    site.expected_errors = True
    server = site.add_server(sys.executable, "-m", "caro_site", "serve", "--port={port}")
    try:
        assert server.http.get("/rules/dots/").status_code == 404
        guest = site.guest()
        socket = guest.connect(guest.create())
        eventually(lambda: rules.write_text(working) and not server.is_healthy())
        assert socket.close_code() == 4503
        eventually(server.is_healthy, 60)
        assert server.http.get("/rules/dots/").status_code == 200
        assert "cannot schedule new futures" not in site.log
    finally:
        # The server is a child of the process that restarts it.
        for child in psutil.Process(server.process.pid).children():
            child.kill()
