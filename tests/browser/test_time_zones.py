import pytest
from playwright.sync_api import expect

from tests.support.clients import SHORT_GAME, Match
from tests.support.lobby import say, signed_in_as
from tests.support.staff import signed_in_moderator

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(
    ("zone", "utc", "day", "time"),
    [
        ("Pacific/Honolulu", "2030-03-02 04:05:06", "2030-03-01", "18:05"),
        ("Asia/Saigon", "2030-03-01 23:05:06", "2030-03-02", "06:05"),
    ],
)
def test_dates_are_in_the_readers_zone_from_the_first_page(site, open_page, zone, utc, day, time):
    member = signed_in_moderator(site, "view_report", "view_user")
    match = Match(site, [member, site.guest()])
    match_id = match.play(SHORT_GAME)["match"]
    member.lobby().ask(say("hello", match.room))
    site.sql(f"UPDATE lobby_chatmessage SET at = '{utc}' WHERE user_id = {member.id}")
    site.member().browser.submit(f"/players/{member.id}/report/", reason="Rude")
    ((report,),) = site.sql("SELECT max(id) FROM lobby_report")
    site.sql(f"UPDATE games_match SET started_at = '{utc}' WHERE id = '{match_id}'")
    site.sql(f"UPDATE games_move SET at = '{utc}' WHERE match_id = '{match_id}'")
    site.sql(f"UPDATE accounts_apitoken SET created_at = '{utc}' WHERE user_id = {member.id}")
    site.sql(f"UPDATE accounts_user SET muted_until = '{utc}' WHERE id = {member.id}")

    def first_visit(path):
        return open_page(path, prepare=signed_in_as(member), timezone_id=zone)

    page = first_visit(f"/matches/{match_id}/receipt/")
    expect(page.locator("main")).to_contain_text(f"began on {day}")
    expect(page.locator("main")).to_contain_text(f"{time}:06.000")
    for path in (f"/players/{member.id}/", f"/matches/{match_id}/", "/me/tokens/"):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(day)
    page.goto("/chat/")
    page.get_by_label("Message", exact=True).fill("hello again")
    page.keyboard.press("Enter")
    expect(page.locator("#chat .error")).to_contain_text(f"until {day} {time}")

    page = first_visit(f"/admin/lobby/report/{report}/change/")
    expect(page.locator(".conversation")).to_contain_text(f"{day} {time}:06")
    page.goto(f"/admin/accounts/user/{member.id}/change/")
    expect(page.locator(".field-muted_until")).to_contain_text(f"March {int(day[-2:])}, 2030, 6:05")
    site.sql(f"DELETE FROM lobby_chatmessage WHERE user_id = {member.id}")
