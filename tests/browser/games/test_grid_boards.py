"""Games that the site draws from their grids alone."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.listener import Listener, record_announcements
from tests.support.browsing.pages import PHONE, await_turn, button, cell, seat_against_program
from tests.support.clients import Match
from tests.support.servers.site import Site

pytestmark = pytest.mark.sqlite_only

FOUR = {"game": "four-in-a-row"}


def drop(column):
    return {"type": "drop", "column": column}


def discs(page):
    return page.locator(".tile:not(.ghost) use")


def test_four_in_a_row_is_finished_by_keyboard_and_announcements_alone(site, open_page):
    page, rival = seat_against_program(site, open_page, settings=FOUR, prepare=record_announcements)
    player = Listener(page)
    player.press("g", "PageDown", "Home")
    assert player.focus == "a1, empty"
    for height in (1, 2, 3, 4):
        if height == 2:
            player.type("m", "a")
        else:
            player.press("Enter")
        player.hear(f"drops a disc to a{height}")
        if height < 4:
            rival.state_where(lambda state: state["to_act"] == [0])
            rival.act(drop("g"))
            player.hear(f"drops a disc to g{height}")
            player.hear("Your turn")
    player.hear("Four in a row, a1 to a4")
    player.press("g")
    assert player.focus.endswith("in the line")


def test_a_phone_confirms_a_column_and_is_told_why_a_full_one_is_closed(site, open_page):
    page, rival = seat_against_program(site, open_page, settings=FOUR, device=PHONE)
    for height in (1, 3, 5):
        await_turn(page)
        cell(page, "d6").tap()
        expect(page.locator(".tile.chosen")).to_have_count(6)
        expect(page.locator(".tile.ghost")).to_have_attribute("data-point", f"d{height}")
        expect(discs(page)).to_have_count(height - 1)
        button(page, "Confirm column d").tap()
        rival.state_where(lambda state: state["to_act"] == [0])
        rival.act(drop("d"))
        expect(page.locator(".tile.last")).to_have_attribute("data-point", f"d{height + 1}")
    cell(page, "d2").tap()
    expect(page.locator("#notes")).to_contain_text("Column d is full.")
    expect(page.locator(".story p", has_text="drops a disc")).to_have_count(6)
    assert_fits_and_passes_axe(page)


def test_the_lobby_a_look_back_and_the_replay_draw_it_too(site, open_page):
    match = Match(site, **FOUR)
    for column in "abbccd":
        match.act(match.state["to_act"][0], drop(column))
    page = open_page("/watch/")
    expect(page.locator(f'[data-room="{match.room}"] .grid-picture use')).to_have_count(6)
    page.goto(f"/rooms/{match.room}/")
    expect(discs(page)).to_have_count(6)
    page.locator('[data-step="back"]').click()
    expect(discs(page)).to_have_count(5)
    for column in "dcdgd":
        match.act(match.state["to_act"][0], drop(column))
    page.goto(f"/matches/{match.state['match']}/?move=3")
    expect(discs(page)).to_have_count(3)
    expect(page.locator(".tile.last")).to_have_attribute("data-point", "b2")


def test_a_waiting_room_shows_the_empty_board(site, open_page):
    page = open_page(f"/rooms/{site.guest().create(**FOUR)}/")
    expect(page.locator(".tile")).to_have_count(42)


def test_a_new_game_installs_passes_its_checks_and_is_played_on_a_phone(
    backend, tmp_path, open_page
):
    def python(*arguments, **options):
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    python("caro_site", "new_game", "Hex dots", check=True)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--target", "packages"]
    python("pip", "install", *offline, "./hex-dots", check=True)
    with Site(
        tmp_path / "site", PYTHONPATH=str(tmp_path / "packages"), **backend()
    ).start() as site:
        assert "1 passed" in python("pytest", "hex-dots", env=site.environment).stdout
        assert "hex-dots conforms" in site.manage("check_game", "hex-dots").stdout
        page = open_page("/new/hex-dots/?opponent=easy", PHONE, server=site.server)
        button(page, "Open the room").tap()
        while (
            page.locator(".status.turn, #result h2").first.wait_for()
            or (free := page.locator(".tile.open")).count()
        ):
            point = free.first.get_attribute("data-point")
            cell(page, point).tap()
            button(page, f"Confirm {point}").tap()
            expect(page.locator(f'[data-point="{point}"]:not(.ghost) use')).to_be_attached()
        expect(page.locator("#result")).to_be_visible()
