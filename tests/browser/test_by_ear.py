"""Whole games with no mouse and no sight, and the keys that make them possible."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.listener import Listener, record_announcements
from tests.support.browsing.network import Wire
from tests.support.browsing.pages import await_greeting, eventually_on
from tests.support.clients import offer, place
from tests.support.games.fleets import ROWS, deploy, fire
from tests.support.lobby import say

pytestmark = pytest.mark.sqlite_only


def sit_down(site, open_page, prepare=record_announcements, locale="en-GB", **settings):
    """A listener who opens against a program, that program, and its socket."""
    program = site.guest()
    room = program.create(first=1, **settings)
    socket = program.connect(room)
    page = open_page(f"/rooms/{room}/", prepare=prepare, locale=locale)
    page.wait_for_selector("#dock .primary")
    listener = Listener(page)
    with page.expect_navigation():
        listener.press("d", "Enter")
    page.wait_for_selector(".status.turn")
    listener.read = await_greeting(page)
    socket.state_where(lambda state: state["status"] == "playing")
    eventually_on(page, lambda: not socket.sync()["seats"][1]["away"])
    return listener, program, socket


def reply(socket, action):
    socket.sync()
    assert socket.act(action)["type"] == "state"


def test_caro_is_won_by_ear(site, open_page):
    me, rival, socket = sit_down(site, open_page, clock={"initial": 600, "increment": 0})
    assert me.ask("t") == "Your turn"
    assert me.ask("l") == "No moves yet."
    assert re.fullmatch(rf"You have \d+ min \d+ s\. {rival.name} has 10 min 0 s\.", me.ask("c"))
    assert ", you, Black (X). " in me.ask("w")
    me.press("g")
    assert me.focus == "h8, empty"
    me.press("Enter")
    me.hear("played h8")
    assert me.ask("t") == f"Waiting for {rival.name}."
    reply(socket, place("i9"))
    me.hear("Your turn")
    assert me.ask("l") == f"{rival.name} played i9."

    me.press("ArrowRight", "Enter")
    me.hear("played i8")
    reply(socket, place("i7"))
    me.hear("Your turn")
    me.type("m", "G8")
    me.hear("played g8")
    reply(socket, place("k8"))
    me.hear("Your turn")
    me.type("j", "i8")
    assert me.ask("x") == (
        "i8. Row: g8, h8, i8 Black (X); k8 White (O), last move. "
        "Column: i7 White (O); i8 Black (X); i9 White (O). "
        "Rising diagonal: i8 Black (X). Falling diagonal: i8 Black (X)."
    )
    assert me.ask("s") == "Black (X): g8, h8, i8. White (O): i7, i9, k8."
    me.type("m", "z99")
    me.hear("“z99” is not a move here. You have 219 choices")
    me.press("Escape")
    assert me.focus == "i8, Black (X)"

    me.type("m", "f8")
    me.hear("played f8")
    reply(socket, offer("draw"))
    me.hear("offers a draw")
    me.press("o", "Tab", "Enter")
    me.hear("declined")
    assert me.focus == "f8, Black (X), last move"
    reply(socket, place("j8"))
    me.hear("Your turn")
    me.press("ArrowLeft", "Enter")
    me.hear("wins. Five in a row, e8–i8")
    assert socket.finished()["result"]["winners"] == [1]


def test_battleship_is_won_by_ear(site, open_page):
    me, rival, socket = sit_down(site, open_page, game="battleship", options={"extra_shot": True})
    assert "Drag a ship, or pick it" in me.ask("t")
    bow = re.search(r"Ships: (\w+) to", me.ask("s"))[1]
    me.type("m", bow)
    me.hear("Holding the ship of length 5")
    me.press("r")
    me.hear("The ship lies from|may not overlap")
    arranged = me.ask("s").split("Enemy")[0].split("Ships: ")[1]
    me.press("d")
    assert me.focus == "Ready"
    me.press("g")
    me.type("m", "dep")
    me.hear("is ready")
    assert {*re.findall(r"\w+ to \w+", me.ask("s"))} == {*re.findall(r"\w+ to \w+", arranged)}
    reply(socket, deploy(ROWS))
    me.hear("Your turn")

    me.type("m", "j10")
    me.hear("fired at j10 and missed")
    shots = iter(f"{x}{y}" for x in "abcdefghij" for y in range(1, 11))
    while socket.sync()["to_act"] == [0]:
        reply(socket, fire(next(shots)))
    me.hear(f"{rival.name} fired at \\w+ and missed")
    me.press("Home", "PageDown")
    sunk = 0
    while sunk < 5:
        point, content = me.focus.split(", ")
        assert content == "untried"
        me.press("Enter")
        if "sank" in me.hear(f"ship at {point}|fired at {point} ").string:
            sunk += 1
            me.press("Home", "ArrowUp")
        else:
            me.press("ArrowRight")
        if point == "b2":
            assert "4 afloat. Lengths: 4, 3, 3, 2. Hit but not sunk: a2, b2." in me.ask("s")
    me.hear("wins. The whole fleet sunk in 18 shots")
    me.press("v")
    assert re.fullmatch(r"f6, (water|ship of length \d|hit|miss|sunk).*", me.focus)


def test_pig_is_finished_by_ear_in_vietnamese(site, open_page):
    me, rival, socket = sit_down(
        site, open_page, locale="vi-VN", game="pig", options={"target_score": 10}
    )
    my_turn = me.ask("t")
    assert my_turn == "Lượt bạn"
    assert f"{rival.name} có 0" in me.ask("s")
    while "thắng" not in (turn := me.ask("t")):
        seq = socket.sync()["seq"]
        if turn != my_turn:
            reply(socket, {"type": "bank" if socket.state["view"]["points"] > 9 else "roll"})
        else:
            points = int(re.findall(r"\d+", me.ask("s"))[-1])
            me.press("b" if points > 9 else "r")
        me.hear(re.escape(socket.reach(seq + 1)["seats"][0 if turn != my_turn else 1]["name"]))
    assert socket.finished()["result"]["reason"] == "target"


def test_the_generic_keys_need_only_the_contract(site, open_page):
    me, rival, socket = sit_down(site, open_page, game="sealed-bids")
    assert me.ask("a") == "Your choices: Bid 1; Bid 2; Bid 3; Bid 4; Bid 5; Bid 6."
    assert me.ask("c") == "There is no clock."
    me.type("m", "bid 4")
    me.hear(" bid")
    assert me.ask("t") == f"Waiting for {rival.name}."
    reply(socket, {"type": "bid", "number": 2})
    me.hear(f"{rival.name} bid")
    assert me.ask("l") == f"{rival.name} bid."
    assert socket.sync()["view"]["bids"] == [2, None]
    me.press("?")
    expect(me.page.get_by_role("dialog")).to_contain_text("Hear the last move L")
    me.tab_to("Hear whose turn it is")
    assert me.ask("Enter") == "The game will go on by itself."


def test_messages_are_reread_by_category_and_the_keys_can_be_turned_off(site, open_page):
    me, rival, socket = sit_down(site, open_page)
    me.type("m", "h8")
    mine = me.hear("played h8").string
    assert rival.lobby().ask(say("hello", socket.state["room"])) is None
    assert me.next() == f"{rival.name}: hello"
    reply(socket, place("a1"))
    me.hear("Your turn")
    theirs = f"{rival.name} played a1."
    assert [me.ask(key) for key in ",,,"] == ["Your turn", theirs, f"{rival.name}: hello"]
    joined, *greeting = me.heard[:3]
    assert [me.ask(key) for key in "],,,,,,."] == [
        "Game. Your turn",
        theirs,
        mine,
        *reversed(greeting),
        joined,
        f"Oldest message. {joined}",
        "The game begins.",
    ]
    assert [me.ask(key) for key in "]]"] == [f"Chat. {rival.name}: hello", "Activity. No messages."]

    me.page.get_by_role("button", name="Keys, sound and speech").press("Enter")
    me.page.get_by_role("group", name="Single-key shortcuts").get_by_label("Off").check()
    me.press("Escape", "t", "ArrowLeft")
    assert me.next().startswith("Looking back")


def test_both_moves_are_announced_once_and_the_focus_stays(site, open_page):
    wire = Wire()
    page = open_page(
        "/new/caro/?opponent=1&clock=5%2B3",
        prepare=lambda page: (wire.attach(page), record_announcements(page)),
    )
    page.get_by_role("button", name="Open the room").press("Enter")
    page.wait_for_selector(".status.turn")
    me, taken = Listener(page), set()
    me.read = await_greeting(page)
    room = page.url.split("/")[-2]

    def play():
        point = next(at for at in ("h8", "a1", "o1", "a15", "o15") if at not in taken)
        me.type("m", point)
        return point

    def hear_both(point, *besides):
        start = me.read
        me.hear("Your turn")
        mine, theirs, _ = (said for said in me.heard[start:] if said not in besides)
        assert mine.endswith(f" played {point}.")
        taken.update((point, re.fullmatch(r"Bé Na \(computer\) played (\w+)\.", theirs)[1]))

    point = play()
    hear_both(point)
    assert me.focus == f"{point}, Black (X)"

    wire.holding = True
    point = play()
    me.press("/")
    page.keyboard.type("half a sente")
    wire.release()
    hear_both(point)
    expect(page.locator("#chat input:focus")).to_have_value("half a sente")

    me.press("Escape")
    wire.deafen()
    point = play()
    eventually_on(page, lambda: len(site.stranger().look(room)["view"]["moves"]) == 6)
    wire.hang_up()
    hear_both(point, "Connection lost. Reconnecting…", "Connected again.")
    assert me.focus == f"{point}, Black (X)"

    clock = page.locator("#mine .clock")
    expect(clock).not_to_have_text(clock.inner_text())
    # The reconnection may be announced before the missed moves or after them.
    assert me.heard[me.read :] in ([], ["Connected again."])
