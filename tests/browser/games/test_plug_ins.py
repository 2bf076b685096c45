import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import DESKTOP, PHONE, button, room_of, spoken
from tests.support.servers.site import ROOT, Site

pytestmark = pytest.mark.sqlite_only

EXAMPLE = ROOT / "examples/plugin"


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("piglet")
    options = ["--no-index", "--no-deps", "--no-build-isolation", "--target", folder]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, EXAMPLE], check=True, capture_output=True
    )
    return str(folder)


@pytest.fixture(scope="module")
def site_with_piglet(backend, packages, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), PYTHONPATH=packages, **backend()).start() as site:
        yield site


@pytest.mark.own_database("Checking a game's rules opens none.")
def test_the_tutorials_example_passes_the_suite_both_ways(make_site, packages):
    site = make_site(PYTHONPATH=packages)
    assert "piglet conforms" in site.manage("check_game", "piglet").stdout
    assert "Installed: caro" in site.manage("check_game", "chess").stderr
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-c", "pyproject.toml"]
    ran = subprocess.run(command, cwd=EXAMPLE, env=site.environment, capture_output=True, text=True)
    assert "1 passed" in ran.stdout


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_tutorials_example_is_played_on_the_plain_page(site_with_piglet, open_page, device):
    page = open_page(device=device, server=site_with_piglet.server)
    page.get_by_role("link", name="Piglet").click()
    page.get_by_role("link", name="Other rules").click()
    page.get_by_label("Target score").fill("5")
    page.get_by_label("Computer (easy)").check()
    button(page, "Open the room").click()
    room = room_of(page)
    expect(page.locator(".position")).to_contain_text("Computer (easy) has 0.")
    ready = page.locator('.plain [aria-disabled="false"]')
    while ready.last.or_(page.locator("#result h2")).first.wait_for() or ready.count():
        seq = site_with_piglet.stranger().look(room)["seq"]
        ready.last.click()
        assert site_with_piglet.stranger().connect(room).reach(seq + 1)
    expect(page.locator("#result h2")).to_contain_text("wins")
    expect(page.locator(".story")).to_contain_text("banked")
    assert any("rolled" in sentence for sentence in spoken(page))


def test_a_built_in_game_can_be_played_plain_too(site, open_page):
    page = open_page("/new/caro/?opponent=easy")
    button(page, "Open the room").click()
    page.goto(f"/rooms/{room_of(page)}/?plain")
    button(page, "h8").click()
    expect(page.locator(".plain button")).to_have_count(223)
