"""What reaches a person on whichever page they are."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import (
    DESKTOP,
    PHONE,
    await_turn,
    button,
    room_of,
    seat_against_program,
    spoken,
    trade_moves,
    visit_as,
)
from tests.support.clients import RESIGN, Match
from tests.support.lobby import befriend, challenge, online, seek, signed_in_as
from tests.support.staff import signed_in_moderator
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

TIMED = {"clock": {"initial": 600, "increment": 0}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 340}}


def way_back(page):
    return page.get_by_role("link", name="Go to the game")


def friend_of(site, member):
    """A friend's lobby socket, once the member's page counts as online."""
    friend = site.member()
    befriend(member, friend)
    eventually(lambda: site.sql(f"SELECT 1 FROM lobby_online WHERE user_id = {member.id}"))
    socket = online(friend)
    socket.person = friend
    return socket


def searches(site):
    return [clock for (clock,) in site.sql("SELECT clock FROM lobby_seek")]


def test_every_page_shows_a_running_game_its_countdown_and_the_way_back(site, open_page):
    page, opponent = seat_against_program(site, open_page, settings=TIMED, device=PHONE)
    trade_moves(page, opponent, "h8 a1")
    room = room_of(page)
    for path in ("/", "/accounts/login/", "/rules/", "/accounts/signup/"):
        page.goto(path)
        expect(page.locator("#toasts")).to_contain_text(re.compile(r"Return within [12]:\d\d"))
        expect(way_back(page)).to_be_in_viewport(ratio=1)
    assert any("is running." in sentence for sentence in spoken(page))
    assert_fits_and_passes_axe(page)
    way_back(page).tap()
    assert room_of(page) == room
    await_turn(page)
    expect(way_back(page)).to_have_count(0)
    page.goto("/rules/")
    expect(way_back(page)).to_be_visible()
    opponent.act(RESIGN)
    expect(way_back(page)).to_have_count(0)


def test_several_games_with_one_opponent_are_told_apart_and_leave_room(site, open_page):
    people = [site.member(), site.guest()]
    for game in ("caro", "pig", "battleship"):
        Match(site, people, game=game, **TIMED)
    page = visit_as(open_page(device=SIDEWAYS), people[0], "/rules/")
    for name in ("Caro", "Pig", "Battleship"):
        expect(
            page.get_by_role("link", name=re.compile(f"^Go to the game.*{name}"))
        ).to_be_attached()
        expect(page.locator("#reminders")).to_contain_text(name)
        expect(page.locator("#announcements")).to_contain_text(name)
    assert page.locator("#reminders").bounding_box()["height"] < 100


def test_a_host_who_left_to_send_the_link_is_called_back(site, open_page):
    page = open_page()
    page.get_by_role("button", name="Play a friend").click()
    room, friend = room_of(page), site.guest()
    watcher = site.stranger().connect(room, "?presence=on")
    eventually(lambda: not watcher.sync()["seats"][0]["away"])
    page.goto("/rules/")
    eventually(lambda: watcher.sync()["seats"][0]["away"])
    friend.join(room)
    expect(page.locator("#toasts")).to_contain_text(f"{friend.name} is waiting for you.")
    way_back(page).click()
    expect(page.locator(".status.turn, .player.active").first).to_be_visible()


def test_a_search_shows_on_every_page_and_can_be_cancelled_there(site, open_page):
    member = signed_in_moderator(site, "view_report")
    page, other_tab = open_page("/rules/", prepare=signed_in_as(member)), online(member)
    for path in ("/rules/", "/admin/"):
        page.goto(path)
        other_tab.ask(seek("5+3"))
        expect(page.locator("#toasts")).to_contain_text("Looking for an opponent")
        button(page, "Cancel").click()
        eventually(lambda: not searches(site))
        expect(page.locator("#toasts .toast")).to_have_count(0)


def test_the_only_clock_can_be_swapped_without_closing_the_search(site, open_page):
    page = open_page()
    page.get_by_role("button", name="Quick match").click()
    (first,) = eventually(lambda: searches(site))
    expect(page.locator("#waited")).not_to_have_text("0:00")
    page.locator("#search input").first.uncheck()
    eventually(lambda: not searches(site))
    expect(
        page.get_by_text("Pick at least one in each row to go on searching.").first
    ).to_be_visible()
    page.locator("#search input").nth(1).check()
    assert eventually(lambda: searches(site)) != [first]
    button(page, "Cancel").click()
    eventually(lambda: not searches(site))


def test_a_challenge_lapses_with_a_word_and_is_accepted_over_the_search(site, open_page):
    member = site.member()
    page = open_page(device=PHONE, prepare=signed_in_as(member))
    friend = friend_of(site, member)
    name = friend.person.name
    friend.ask(challenge(member))
    expect(button(page, "Accept")).to_be_visible()
    member.lobby().ask(challenge(friend.person))
    expect(button(page, "Withdraw")).to_be_visible()
    site.advance(121)
    expect(page.locator("#toasts b")).to_have_text(
        [f"The challenge from {name} is no longer open.", f"{name} did not answer in time."]
    )
    for _ in range(2):
        button(page, "Close").first.tap()

    page.get_by_role("button", name="Quick match").tap()
    eventually(lambda: searches(site))
    friend.ask(challenge(member))
    expect(button(page, "Accept")).to_be_in_viewport(ratio=1)
    assert_fits_and_passes_axe(page)
    button(page, "Accept").tap()
    room_of(page)
    assert not searches(site)


def test_in_a_room_a_notice_covers_no_clock_and_moves_nothing(site, open_page):
    member = site.member()
    page, _ = seat_against_program(site, open_page, settings=TIMED, prepare=signed_in_as(member))
    board = page.locator(".stage:visible").bounding_box()
    friend_of(site, member).ask(challenge(member))
    expect(button(page, "Accept")).to_be_visible()
    assert page.locator(".stage:visible").bounding_box() == board
    for device in (DESKTOP, PHONE, SIDEWAYS):
        page.set_viewport_size(device["viewport"])
        page.evaluate("scrollTo(0, 0)")
        expect(button(page, "Accept")).to_be_in_viewport(ratio=1)
        notice = page.locator("#toasts .toast").bounding_box()
        for clock in page.locator(".clock").all():
            assert not overlap(notice, clock.bounding_box()), device


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )
