import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    PHONE,
    await_greeting,
    await_turn,
    button,
    cell,
    click_moves,
    lose_to_the_computer,
    room_of,
    seat_against_program,
    spoken,
    stones,
    trade_moves,
)
from tests.support.clients import SHORT_GAME, place
from tests.support.games.positions import alternating


def test_two_players_and_a_spectator_go_from_the_home_page_to_a_rematch(open_page):
    host, guest, watcher = open_page(), open_page(), open_page()
    name = host.locator(".me").inner_text()
    host.get_by_role("link", name="Custom room").click()
    button(host, "Open the room").click()
    room = room_of(host)
    expect(host.get_by_alt_text("QR code of the link")).to_be_visible()
    guest.get_by_role("button", name=name).click()
    watcher.locator(f'a[data-room="{room}"]').click()
    expect(host.locator("#watching")).to_have_text("1 watching")
    expect(host).to_have_title(re.compile("Your turn"))

    click_moves([host, guest], SHORT_GAME)
    for page in (host, guest, watcher):
        expect(page.locator("#result h2")).to_have_text(f"{name} wins")
        expect(page.locator(".win")).to_have_attribute("d", "M7.5 7.5L11.5 7.5")
        expect(page.locator(".moves [aria-current]")).to_have_text("l8")
    expect(button(watcher, "Rematch")).to_have_count(0)
    button(host, "Rematch").click()
    button(guest, "Accept").click()
    expect(stones(watcher)).to_have_count(0)
    click_moves([guest, host], "g7")
    expect(stones(watcher)).to_have_count(1)
    expect(watcher.locator('[data-seat="0"] .score')).to_have_text("1")


@pytest.mark.sqlite_only
def test_a_phone_on_plain_http_plays_the_computer_to_the_end_in_vietnamese(open_page):
    page = open_page(device=PHONE, locale="vi-VN")
    assert page.evaluate("isSecureContext") is False
    page.get_by_role("button", name="Chơi với máy").tap()
    page.locator("#levels").get_by_role("button", name="vừa").tap()
    expect(page.locator(".rule")).to_contain_text("chặn hai đầu")

    def tap_and_confirm(point):
        cell(page, point).tap()
        button(page, f"Xác nhận {point}").tap()

    lose_to_the_computer(page, tap_and_confirm)
    expect(page.locator("#result h2")).to_have_text("Anh Khoa (máy) thắng")
    for part in ("#result", ".board", "#dock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.sqlite_only
def test_an_invitation_is_one_tap_to_make_and_one_to_accept(open_page):
    host = open_page()
    host.get_by_role("button", name="Play a friend").click()
    button(host, "Share the link").click()
    expect(button(host, "Link copied")).to_be_visible()
    friend = open_page(host.get_by_label("Invitation link").input_value(), PHONE)
    button(friend, "Join the game").tap()
    await_turn(host)
    expect(host.locator("#invite")).to_be_hidden()


@pytest.mark.sqlite_only
def test_the_keyboard_plays_and_moves_are_announced_in_order(site, open_page):
    page, opponent = seat_against_program(site, open_page)
    greeted = await_greeting(page)
    page.locator('.cell[tabindex="0"]').focus()
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    opponent.until("state")
    theirs, mine = (seat["name"] for seat in opponent.state["seats"])
    opponent.act(place("a1"))
    expect(stones(page)).to_have_count(2)
    assert spoken(page)[greeted:] == [f"{mine} played i9.", f"{theirs} played a1.", "Your turn"]
    expect(page.get_by_role("button", name="i9, Black (X)")).to_be_focused()


@pytest.mark.sqlite_only
def test_the_board_says_why_a_line_did_not_win(site, open_page):
    page, opponent = seat_against_program(site, open_page, settings={"options": {"rule": "caro"}})
    trade_moves(page, opponent, alternating("d4 e5 f6 g7 h8", "c3 i9 a1 a3"))
    expect(page.locator("#notes")).to_contain_text("d4–h8 is blocked at both ends, at c3 and i9")
    expect(page.locator(".blocker")).to_have_count(2)
    expect(page.locator(".marked")).to_have_attribute("d", "M3.5 11.5L7.5 7.5")


@pytest.mark.sqlite_only
def test_a_forbidden_point_is_marked_and_says_why(site, open_page):
    page, opponent = seat_against_program(site, open_page, settings={"options": {"rule": "renju"}})
    trade_moves(page, opponent, alternating("f8 i8 h9 h10", "a1 a3 a5 a7"))
    page.get_by_role("button", name="h8, forbidden").click()
    expect(page.locator("#notes")).to_contain_text("two open threes")
    assert len(opponent.sync()["view"]["moves"]) == 8


@pytest.mark.sqlite_only
def test_swap2_takeback_and_draw(open_page):
    one = open_page("/new/caro/?option_opening=swap2")
    button(one, "Open the room").click()
    other = open_page(f"/rooms/{room_of(one)}/")
    button(other, "Join the game").click()
    expect(one.locator("#notes")).to_contain_text("Place three stones")
    click_moves([one], "h8 h9 i8")
    button(other, "Add two").click()
    click_moves([other], "a1 a2")
    button(one, "Take O").click()
    expect(one.locator("#mine .mark")).to_have_attribute("aria-label", "White (O)")
    click_moves([one], "j8")
    button(one, "Takeback").click()
    button(other, "Accept").click()
    expect(stones(one)).to_have_count(5)
    button(other, "Draw").click()
    button(one, "Decline").click()
    expect(other.locator("#notes")).to_contain_text("declined")


@pytest.mark.sqlite_only
def test_only_the_previewed_stone_is_played(site, open_page):
    settings = {"clock": {"initial": 600, "increment": 0}}
    page, opponent = seat_against_program(site, open_page, settings=settings, device=PHONE)
    controls = [
        page.locator(part) for part in (".board", "#dock", "#mine .clock", "#others .clock")
    ]
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
    places = [control.bounding_box() for control in controls[:2]]
    cell(page, "c3").tap()
    cell(page, "d8").tap()
    opponent.act({"type": "offer", "kind": "draw"})
    expect(button(page, "Decline")).to_be_in_viewport(ratio=1)
    assert [control.bounding_box() for control in controls[:2]] == places

    touch = page.context.new_cdp_session(page)
    for fingers in (1, 2):
        for step in range(8):
            points = [{"x": 180 + n * (20 + 9 * step), "y": 400 - 9 * step} for n in range(fingers)]
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that lifts while moving starts a fling, which would swallow the next tap.
        page.wait_for_timeout(300)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    assert opponent.sync()["view"]["moves"] == []
    button(page, "Confirm d8").tap()
    assert opponent.until("state")["view"]["moves"] == ["d8"]

    opponent.act(place("a1"))
    button(page, "Resign").tap()
    button(page, "Play on").tap()
    assert opponent.sync()["status"] == "playing"
    button(page, "Resign").tap()
    button(page, "Yes, resign").tap()
    assert opponent.finished()["result"]["reason"] == "resigned"


@pytest.mark.sqlite_only
def test_sound_vibration_and_the_wake_lock_follow_the_game(site, open_page):
    spies = """
        window.calls = [];
        navigator.vibrate = () => calls.push("vibrate");
        const lock = { release: () => calls.push("unlock") };
        navigator.wakeLock = { request: async () => (calls.push("lock"), lock) };
        OscillatorNode.prototype.start = () => calls.push("tone");
        OscillatorNode.prototype.stop = () => {};
    """
    page, opponent = seat_against_program(
        site, open_page, prepare=lambda p: p.add_init_script(spies)
    )
    trade_moves(page, opponent, "h8 a1")
    assert set(page.evaluate("calls.splice(0)")) == {"lock", "tone", "vibrate"}
    button(page, "Sound").click()
    trade_moves(page, opponent, "i8")
    opponent.act({"type": "resign"})
    expect(page.locator("#result")).to_be_visible()
    assert page.evaluate("calls") == ["unlock"]
