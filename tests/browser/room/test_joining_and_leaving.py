import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import await_turn, button, cell, eventually_on, spoken, visit_as
from tests.support.clients import PASSWORD, Match

pytestmark = pytest.mark.sqlite_only


def join_by_keys(page):
    with page.expect_navigation():
        button(page, "Join the game").press("Enter")
    await_turn(page)


def test_who_joins_by_keyboard_knows_the_terms_hears_the_start_and_is_on_the_board(site, open_page):
    host = site.guest()
    room = host.create(options={"opening": "swap2", "size": 19}, first=1)
    host.connect(room)
    page = open_page(f"/rooms/{room}/")
    expect(page.locator("#welcome")).to_contain_text("19×19 · Swap2")
    join_by_keys(page)
    eventually_on(page, lambda: "Place three stones" in "".join(spoken(page)))
    assert spoken(page).count("The game begins.") == 1
    expect(cell(page, "j10")).to_be_focused()


def test_a_page_that_opens_on_a_running_game_says_the_last_move_and_the_turn(site, open_page):
    host = site.guest()
    room = host.create(first=0)
    rival = host.connect(room)
    page = open_page(f"/rooms/{room}/")
    with page.expect_navigation():
        button(page, "Join the game").click()
    eventually_on(page, lambda: f"Waiting for {host.name}." in spoken(page))
    expect(page.get_by_role("group", name="Board")).to_be_focused()
    rival.sync()
    rival.act({"type": "place", "at": "h8"})
    page.reload()
    eventually_on(page, lambda: spoken(page) == [f"{host.name} played h8.", "Your turn"])


def test_leaving_a_rated_table_asks_first_and_says_the_cost(site, open_page):
    people = [site.member() for _ in range(3)]
    match = Match(site, people, game="pig", seats=3, rated=True, first=0)
    while match.state["view"]["round"] == 1:
        move = "bank" if match.state["view"]["may_bank"] else "roll"
        match.act(match.state["to_act"][0], {"type": move})
    page = visit_as(open_page("/healthz"), people[2], f"/rooms/{match.room}/")
    cost = people[2].look(match.room)["leaving_cost"]
    assert cost > 0

    button(page, "Leave the table").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"lose up to {cost} rating points")
    button(page, "Play on").click()
    assert match[0].sync()["seats"][2]["bot"] is None
    button(page, "Leave the table").click()
    button(page, "Yes, leave").click()
    expect(button(page, "Take my seat back")).to_be_visible()


def test_an_open_result_stops_naming_a_player_who_is_deleted(site, open_page):
    winner = site.member()
    match = Match(site, [site.guest(), winner])
    match.play("h8 i9")
    match.act(0, {"type": "resign"})
    page = open_page(f"/rooms/{match.room}/")
    expect(page.locator("#result")).to_contain_text(winner.name)
    winner.browser.submit("/me/delete/", proof=PASSWORD)
    expect(page.locator("#result")).to_contain_text("Anonymous")
    expect(page.locator("#result")).not_to_contain_text(winner.name)
