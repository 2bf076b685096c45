"""From a pasted list to a pupil's phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import PHONE, button, visit_as
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

LIST = "Danh sách lớp 7A\nSTT\tHọ đệm\tTên\n1\tNguyễn Văn\tAn\n2\tLê Thị\tBình\n3\tĐỗ\tChi"


def test_a_pupil_scans_a_card_and_then_types_a_new_one(site, open_page):
    event = Event(site, 0, organiser=site.member())
    teacher = visit_as(open_page(), event.organiser, f"{event.url}players/")
    teacher.get_by_label("Names").fill(LIST)
    button(teacher, "Check the list").click()
    teacher.get_by_label("Đỗ Chi").uncheck()
    button(teacher, "Enter the players").click()
    teacher.get_by_role("link", name="Print the cards").click()
    expect(teacher.locator(".card h2")).to_have_text(["Nguyễn Văn An", "Lê Thị Bình"])
    code, asked = teacher.locator(".card-code").first.inner_text(), []

    phone = open_page("/join/", PHONE)
    phone.on("request", lambda sent: asked.append(sent.url + sent.headers.get("referer", "")))
    phone.goto(f"/card/#{code}", wait_until="commit")
    expect(phone.locator("h1")).to_have_text("Are you Nguyễn Văn An?")
    button(phone, "Yes, that is me").click()
    phone.wait_for_url(f"**{event.url}")
    assert code not in str(asked)

    teacher.get_by_role("link", name="Back to the players").click()
    teacher.locator("summary", has_text="Nguyễn Văn An").click()
    button(teacher, "Issue a new card").click()
    expect(teacher.locator(".card")).to_contain_text("Card 2")
    spare = open_page("/join/", PHONE)
    spare.get_by_label("code").fill(teacher.locator(".card-code").inner_text().lower())
    button(spare, "Continue").click()
    button(spare, "Yes, that is me").click()
    expect(spare.locator("a.me")).to_contain_text("Nguyễn Văn An")
