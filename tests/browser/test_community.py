from playwright.sync_api import expect

from tests.support.browsing.pages import (
    PHONE,
    button,
    click_moves,
    room_of,
    seat_against_program,
    stones,
)
from tests.support.clients import PASSWORD, place
from tests.support.lobby import chatting, say, texts
from tests.support.staff import NAME, make_staff
from tests.support.waiting import eventually


def signed_up(open_page, name):
    page = open_page()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password (again)").fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page.locator(".me")).to_have_text(name)
    return page


def type_message(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")


def test_two_newcomers_meet_play_befriend_challenge_and_one_is_banned(site, open_page):
    lan, minh = signed_up(open_page, "Lan <b>Anh"), signed_up(open_page, "Minh Đức")
    for page in (lan, minh):
        page.get_by_role("button", name="Quick match").click()
    expect(minh.locator("#toasts")).to_contain_text("You will play Lan <b>Anh (1000).")
    first_room = room_of(lan)
    assert room_of(minh) == first_room
    type_message(lan, "<i>chúc may mắn</i>")
    expect(minh.locator("#chat .lines")).to_contain_text("Lan <b>Anh <i>chúc may mắn</i>")

    lan_opens = site.stranger().look(first_room)["view"]["black"] == int(
        lan.locator("#mine .player").get_attribute("data-seat")
    )
    winner, loser = (lan, minh) if lan_opens else (minh, lan)
    # Along the edges, where no stone is ever dealt.
    for page in (lan, minh):
        expect(stones(page)).to_have_count(4)
    click_moves([winner, loser], "a1 o1 a2 o3 a3 o5 a4 o7 a5")
    for page, rating in ((winner, "1016?"), (loser, "984?")):
        expect(page.locator("#mine .rating")).to_have_text(rating)
        expect(page.locator("#result")).to_contain_text("1016 (+16)")
        expect(page.locator("#result")).to_contain_text("984 (−16)")

    lan.goto("/friends/")
    lan.get_by_label("Find a player by name").fill("minh duc")
    button(lan, "Search").click()
    button(lan, "Add friend").click()
    minh.locator(".top summary", has_text="Community 1").click()
    minh.get_by_role("link", name="Friends 1").click()
    button(minh, "Accept").click()
    minh.goto("/rules/")
    lan.goto("/friends/")
    lan.locator("#friends").get_by_role("button", name="Challenge").click()
    lan.locator("#challenge").get_by_role("button", name="Challenge").click()
    button(minh, "Accept").click()
    assert room_of(lan) == room_of(minh) != first_room

    make_staff(site)
    staff = open_page("/admin/accounts/user/?q=minh+duc")
    staff.get_by_label("Name", exact=True).fill(NAME)
    staff.get_by_label("Password").fill(PASSWORD)
    button(staff, "Sign in").click()
    staff.locator(".action-select").check()
    staff.locator("[name=action]").select_option("ban")
    staff.locator("[name=reason]").fill("Cheating")
    staff.locator("[name=index]").click()
    expect(minh.locator("#barred")).to_have_text("Staff have banned you: Cheating", timeout=8000)
    expect(lan.locator("#result")).to_contain_text("Game aborted")


def test_alone_in_the_queue_one_sees_the_wait_and_is_offered_the_computer(site, open_page):
    page = open_page(device=PHONE)
    page.get_by_role("button", name="Quick match").tap()
    page.locator("#search input:not(:checked)").first.check()
    eventually(lambda: len(site.sql("SELECT 1 FROM lobby_seek")) == 2)
    expect(page.locator("#alone")).to_be_hidden()
    # The page takes the wait from the server whenever the search changes.
    site.advance(21)
    page.locator("#search input:not(:checked)").first.check()
    expect(page.locator("#waited")).to_contain_text("0:2")
    expect(page.locator("#alone")).to_be_visible()
    page.locator("#search").get_by_role("button", name="Play the computer").tap()
    expect(button(page, "Tí Sún, level 2, easy")).to_be_visible()
    eventually(lambda: len(site.sql("SELECT 1 FROM lobby_seek WHERE background")) == 3)
    page.locator("#toasts").get_by_role("button", name="Cancel").tap()
    eventually(lambda: not site.sql("SELECT 1 FROM lobby_seek"))


def test_enter_while_composing_sends_nothing(site, open_page):
    page, opponent = seat_against_program(site, open_page)
    listener = chatting(site.stranger(), opponent.state["room"])
    page.get_by_label("Message", exact=True).focus()
    keys = page.context.new_cdp_session(page)
    page.keyboard.insert_text("chào ")
    keys.send("Input.imeSetComposition", {"text": "ban", "selectionStart": 3, "selectionEnd": 3})
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    keys.send("Input.insertText", {"text": "bạn"})
    page.keyboard.press("Enter")
    expect(page.locator("#chat .lines")).to_contain_text("chào bạn")
    assert (texts(listener), opponent.sync()["view"]["moves"]) == (["chào bạn"], [])


def test_the_chat_is_resized_signals_while_folded_and_never_doubles(site, open_page):
    speaker = site.guest()
    room = speaker.create(bots=["easy"])
    page, socket = open_page(f"/rooms/{room}/"), chatting(speaker, room)
    socket.ask(say("first", room))
    expect(page.locator("#chat .lines a")).to_have_count(1)
    box, height = page.locator("#chat"), page.locator("#chat").bounding_box()["height"]
    page.get_by_role("separator").press("ArrowDown")
    assert box.bounding_box()["height"] < height

    button(page, "Show the chat").click()
    socket.ask(say("second", room))
    expect(page.locator("#unread")).to_have_text("1")
    button(page, "Show the chat").click()
    expect(page.locator("#unread")).to_be_hidden()

    page.evaluate("dispatchEvent(new Event('pagehide'))")
    socket.ask(say("while away", room))
    speaker.act(room, place("h8"))
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    expect(stones(page)).to_have_count(2)
    expect(page.locator("#chat .lines p > bdi")).to_have_text(["first", "second", "while away"])
