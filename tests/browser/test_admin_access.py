"""The admin's kinds of field and table have names for a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_each_fits_and_passes_axe
from tests.support.browsing.pages import button
from tests.support.clients import PASSWORD, Match
from tests.support.staff import NAME, make_staff

pytestmark = pytest.mark.sqlite_only


def test_the_admins_lists_and_forms_pass_axe(site, open_page):
    make_staff(site)
    member, match = site.member(), Match(site)
    page = open_page("/admin/lobby/announcement/add/")
    page.get_by_label("Name", exact=True).fill(NAME)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    page.locator("#content-main [name=text]").fill("Club night")
    page.locator("[name=shown]").uncheck()
    page.locator("[name=_save]").click()
    expect(page.get_by_role("checkbox", name="Shown Club night")).to_be_visible()
    paths = (
        "lobby/announcement/",
        "games/room/",
        f"games/room/{match.room}/change/",
        f"accounts/user/{member.id}/change/",
        "fair_play/case/add/",
    )
    assert_each_fits_and_passes_axe(page, [f"/admin/{path}" for path in paths])
