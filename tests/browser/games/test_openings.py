"""Two people play Renju's openings, one of them on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import (
    PHONE,
    assert_in_sight,
    await_turn,
    button,
    cell,
    room_of,
    stones,
)
from tests.support.clients import Match
from tests.support.lobby import signed_in_as

pytestmark = pytest.mark.sqlite_only

TEN = ["g7", "g8", "g10", "h7", "i7", "i8", "j8", "j9", "j10", "a1"]


class Person:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch

    def hit(self, target):
        (target.tap if self.touch else target.click)()

    def told(self, words):
        expect(self.page.locator("#notes")).to_contain_text(words)
        return self

    def press(self, name):
        assert_in_sight(target := button(self.page, name))
        expect(target).not_to_have_attribute("aria-disabled", "true")
        self.hit(target)

    def point(self, at):
        await_turn(self.page)
        self.hit(cell(self.page, at))

    def play(self, at):
        self.point(at)
        if self.touch:
            self.press(f"Confirm {at}")
        expect(stones(self.page).and_(cell(self.page, at))).to_be_visible()

    def holds(self, colour):
        expect(self.page.locator("#mine .mark")).to_have_attribute("aria-label", colour)


@pytest.fixture
def sit_down(open_page):
    def sit_down(opening):
        """The opener is at a desk, and the other on a phone."""
        desk = open_page(f"/new/caro/?option_rule=renju&option_opening={opening}")
        button(desk, "Open the room").click()
        phone = open_page(f"/rooms/{room_of(desk)}/", device=PHONE)
        button(phone, "Join the game").tap()
        return Person(desk, touch=False), Person(phone, touch=True)

    return sit_down


def four_stones_of_taraguchi(desk, phone):
    """The phone ends up with Black."""
    desk.told("Place stone 1 for Black (X) on the centre, h8").play("h8")
    phone.told("Pick a side").press("Take White")
    phone.told("inside the central 3×3, g7 to i9")
    expect(phone.page.locator(".zone")).to_have_attribute("d", "M6 6H9V9H6Z")
    phone.point("j9")
    phone.told("j9 is outside the shaded area").play("h9")
    desk.told("Pick a side").press("Take Black")
    desk.told("Place stone 3").play("i9")
    phone.told("Pick a side").press("Take Black")
    desk.told("Place stone 4 for White (O) inside the central 7×7").play("g9")
    expect(desk.page.locator("#record")).to_contain_text("Opening: Kagetsu")
    phone.told("mark 10 fifth moves").holds("Black (X)")


def test_taraguchi_by_the_road_of_swaps(sit_down):
    desk, phone = sit_down("taraguchi10")
    four_stones_of_taraguchi(desk, phone)
    phone.press("Take Black")
    phone.told("Place stone 5 for Black (X) inside the central 9×9").play("l12")
    desk.told("White (O) places stone 6").press("Take Black")
    phone.holds("White (O)")
    phone.play("a1")
    expect(cell(desk.page, "a1")).to_have_attribute("aria-label", "a1, White (O), last move")
    expect(desk.page.locator(".zone[d]")).to_have_count(0)


def test_taraguchi_by_the_road_of_ten_offers(sit_down):
    desk, phone = sit_down("taraguchi10")
    four_stones_of_taraguchi(desk, phone)
    phone.press("Offer 10")
    for count, at in enumerate(TEN):
        expect(button(phone.page, f"{count} of 10 marked")).to_be_visible()
        phone.point(at)
        if count == 3:
            expect(phone.page.locator(".cell.fifth")).to_have_count(4)
            phone.page.reload()
    phone.point("b2")
    phone.told("That is enough")
    assert_fits_and_passes_axe(phone.page)
    phone.press("Make the offer")
    expect(desk.page.locator(".cell.fifth")).to_have_count(10)
    desk.point("b2")
    desk.told("b2 was not offered").play("a1")
    desk.play("i8")
    expect(cell(phone.page, "a1")).to_have_attribute("aria-label", "a1, Black (X)")
    expect(phone.page.locator(".cell.fifth")).to_have_count(0)
    phone.play("j10")
    expect(stones(desk.page)).to_have_count(7)


def test_soosyrv_and_a_draw_by_two_passes(sit_down):
    desk, phone = sit_down("soosyrv8")
    for number, at in enumerate(("h8", "h9", "h10"), 1):
        desk.told(f"Place stone {number}").play(at)
    phone.told("Pick a side").press("Take White")
    phone.told("Place stone 4 for White (O) anywhere").play("h7")
    phone.told("Declare how many").press("−")
    phone.press("Declare 3")
    desk.told("must offer: 3").press("Take Black")
    desk.told("Mark 3 fifth moves").point("g8")
    expect(cell(desk.page, "i8")).to_have_attribute(
        "aria-label", "i8, symmetrical to a marked point"
    )
    desk.point("i8")
    desk.told("i8 is symmetrical to g8")
    for at in ("g9", "a1", "a1", "j10"):
        desk.point(at)
    desk.press("Make the offer")
    phone.told("On offer: g8, g9, j10").play("j10")
    expect(button(phone.page, "Make your move")).to_be_visible()
    expect(button(phone.page, "Pass")).to_have_count(0)
    phone.play("i9")

    desk.press("Pass")
    desk.press("Confirm: Pass")
    phone.told("Black (X) passed").press("Pass")
    phone.press("Confirm: Pass")
    for person in (desk, phone):
        expect(person.page.locator("#result")).to_contain_text("Both players passed")
        expect(stones(person.page)).to_have_count(6)
    expect(desk.page.locator("#record li").last).to_have_text("7–8passpass")
    desk.page.get_by_role("button", name="5. j10").click()
    expect(stones(desk.page)).to_have_count(5)


def test_renju_has_stones_on_the_crossings_until_a_player_says_otherwise(sit_down):
    desk, _ = sit_down("even")
    expect(stones(desk.page)).to_have_count(4)
    page, root = desk.told("were dealt").page, desk.page.locator("html")
    expect(root).to_have_attribute("data-skin", "wood")
    with page.expect_response("**/me/preferences/"):
        button(page, "Wooden board").click()
    expect(root).to_have_attribute("data-skin", "paper")
    page.reload()
    expect(stones(page)).to_have_count(4)
    expect(root).to_have_attribute("data-skin", "paper")


def test_a_hint_about_a_side_leaves_the_other_side_on_offer(site, open_page):
    member = site.member()
    options = {"rule": "renju", "opening": "soosyrv8"}
    room = member.create(options=options, bots=["easy"], first=1, clock=None)
    phone = Person(open_page(f"/rooms/{room}/", PHONE, prepare=signed_in_as(member)), touch=True)
    phone.told("Pick a side").hit(button(phone.page, "Hint"))
    hinted, other = (
        phone.page.locator("#dock .primary"),
        phone.page.locator("#dock .btn:not(.primary)"),
    )
    phone.told(f"Hint: {hinted.text_content()}")
    declined = other.text_content()
    phone.press(declined)
    phone.holds("Black (X)" if declined == "Take Black" else "White (O)")


def test_the_plain_page_offers_any_fifth_moves(site, open_page):
    member = site.member()
    match = Match(site, [member, site.guest()], options={"rule": "renju", "opening": "soosyrv8"})
    match.play("h8 h9 h10")
    match.act(1, {"type": "choose", "colour": "white"})
    match.play("h7")
    match.act(1, {"type": "declare", "count": 2})
    match.act(0, {"type": "choose", "colour": "black"})
    page = open_page(f"/rooms/{match.room}/?plain", PHONE, prepare=signed_in_as(member))
    points = page.get_by_label("Points, such as")
    points.fill("G8, i8")
    points.press("Enter")
    expect(page.locator("#notes")).to_contain_text("g8 and i8 are symmetrical")
    expect(points).to_have_value("G8, i8")
    assert_fits_and_passes_axe(page)
    points.fill("g8 a1")
    button(page, "Make this move").tap()
    offered = match[1].state_where(lambda state: state["view"]["fifths"])
    assert offered["view"]["fifths"] == ["g8", "a1"]
