"""The ways between games: arriving by a link, going on to the next, and the home screen."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    PHONE,
    await_turn,
    button,
    room_of,
    seat_against_program,
    spoken,
)
from tests.support.clients import RESIGN
from tests.support.lobby import matched, online, seek
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually


@pytest.mark.sqlite_only
def test_a_newcomer_learns_who_invites_and_to_what(site, open_page):
    host = site.guest()
    room = host.create(private=True, clock={"per_move": 30}, options={"rule": "caro"}, first=1)
    page = open_page(f"/rooms/{room}/", device=PHONE, locale="vi-VN")
    welcome = page.locator("#welcome")
    expect(welcome).to_be_in_viewport(ratio=1)
    for told in (f"{host.name} mời bạn chơi", "30 giây mỗi nước", "chặn hai đầu"):
        expect(welcome).to_contain_text(told)
    page.get_by_role("link", name="Đổi tên").tap()
    page.locator("#name").fill(f"Bé Na {room[:4]}")
    page.keyboard.press("Enter")
    expect(welcome).to_contain_text(f"Bé Na {room[:4]}")
    button(page, "Vào chơi").tap()
    await_turn(page)
    expect(welcome).to_have_count(0)

    page.get_by_role("link", name="Trò chuyện").tap()
    button(page, "Lượt bạn: về bàn chơi").tap()
    expect(page.locator("#stage")).to_be_in_viewport(ratio=1)


@pytest.mark.sqlite_only
def test_a_link_that_works_on_this_computer_alone_says_so(site, open_page):
    page = open_page(host="127.0.0.1")
    page.get_by_role("link", name="Custom room").click()
    button(page, "Open the room").click()
    expect(page.locator("#invite")).to_contain_text("--host 0.0.0.0")
    expect(button(page, "Abort")).to_be_in_viewport(ratio=1)


@pytest.mark.sqlite_only
def test_a_new_opponent_is_one_tap_away_and_so_is_the_review(site, open_page):
    page, first = seat_against_program(
        site, open_page, settings={"clock": {"initial": 180, "increment": 2}}, device=PHONE
    )
    rival = online(site.guest())
    rival.ask(seek("3+2"))
    first.act(RESIGN)
    expect(page.locator("#result").get_by_role("link", name="Review")).to_be_in_viewport()
    expect(page.locator("#dock [aria-disabled]")).to_have_count(0)
    page.get_by_role("link", name="New opponent").tap()
    page.wait_for_url(f"**/rooms/{matched(rival)['room']}/")
    room = room_of(page)

    page.go_back()
    assert page.url.endswith("/?game=caro")
    expect(page.locator(f'.yours [href*="{room}"]')).to_be_visible()
    expect(page.locator("#search")).to_be_hidden()


@pytest.mark.sqlite_only
def test_a_search_keeps_its_clocks_and_outlasts_a_lost_connection(site, open_page):
    def sought():
        page.wait_for_timeout(20)
        return site.sql("SELECT clock FROM lobby_seek WHERE game = 'pig' ORDER BY clock")

    keep_socket = "WebSocket = new Proxy(WebSocket, {construct: (W, a) => (last = new W(...a))})"
    page = open_page("/?game=pig", prepare=lambda page: page.add_init_script(keep_socket))
    page.locator("#quick-match").click()
    page.locator('[value="pig 15"][type=checkbox]').check()
    eventually(lambda: sought() == [("15",), ("30",)])
    page.keyboard.press("Escape")
    eventually(lambda: not sought())

    page.reload()
    page.locator("#quick-match").click()
    eventually(lambda: sought() == [("15",), ("30",)])
    page.evaluate("last.close()")
    eventually(lambda: "Connection lost. Reconnecting…" in spoken(page))
    site.sql("DELETE FROM lobby_seek WHERE game = 'pig'")
    eventually(lambda: sought() == [("15",), ("30",)])
    page.keyboard.press("Escape")
    eventually(lambda: not sought())


@pytest.mark.sqlite_only
def test_the_site_can_go_on_a_home_screen(site, open_page):
    page = open_page(device=PHONE, color_scheme="dark")
    page.locator(".bottom summary").tap()
    expect(page.get_by_role("link", name="Leaderboard")).to_be_in_viewport()
    expect(page.locator('[name="theme-color"]')).to_have_attribute("content", "rgb(23, 21, 28)")
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    assert parsed["manifest"]["display"] == "kStandalone"
    icons = site.server.http.get("/manifest.webmanifest").json()["icons"]
    sizes = {Image.open(BytesIO(site.server.http.get(icon["src"]).content)).size for icon in icons}
    assert sizes == {(192, 192), (512, 512)}


def test_staff_act_on_a_report_where_they_read_it(site, open_page):
    accused = site.guest()
    site.member().browser.submit(f"/players/{accused.id}/report/", reason="Rude")
    ((report,),) = site.sql(f"SELECT id FROM lobby_report WHERE accused_id = {accused.id}")
    page = open_page(device=PHONE)
    cookies = signed_in_staff(site).http.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": page.url} for k, v in cookies])
    page.goto(f"/admin/lobby/report/{report}/change/")
    page.get_by_label("Reason for a ban").fill("Insults")
    page.keyboard.press("Enter")
    button(page, "Ban").tap()
    expect(page.locator(".messagelist")).to_have_text(f"Done for {accused.name}.")
    assert site.sql(f"SELECT id FROM lobby_report WHERE id = {report} AND handled")
    sanctioned = f"SELECT ban_reason, muted_until FROM accounts_user WHERE id = {accused.id}"
    assert site.sql(sanctioned) == [("Insults", None)]
