"""A school's first day, and a club's pages as they change."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import (
    BOTH_LOOKS,
    assert_each_fits_and_passes_axe,
    assert_fits_and_passes_axe,
)
from tests.support.browsing.pages import PHONE, button, cell, room_of, stones
from tests.support.clients import PASSWORD, SHORT_GAME, Match
from tests.support.clubs import Club
from tests.support.lobby import signed_in_as
from tests.support.owner import setup_path
from tests.support.puzzles import alike
from tests.support.servers.site import ROOT
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

NAMES = [
    f"{family} {given}"
    for family in ("Nguyễn Văn", "Trần Thị", "Lê Hoàng", "Phạm Ngọc")
    for given in ("An", "Bình", "Chi", "Dũng", "Hà", "Khánh")
]
#: As it is copied from a spreadsheet.
PASTED = "STT\tHọ và tên\tNgày sinh\n" + "".join(
    f"{number}\t{name}\t{number}/3/2014\n" for number, name in enumerate(NAMES, 1)
)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def as_the_docs_say(label):
    """A label that the manual tells its reader to look for."""
    pages = (ROOT / "docs" / name for name in ("your-site.md", "clubs.md"))
    manual = " ".join(" ".join(page.read_text(encoding="utf-8").split()) for page in pages)
    assert re.search(rf'(\*\*|"|→ ){re.escape(label)}(\*\*|"| →)', manual), label
    return label


def press(page, label):
    button(page, as_the_docs_say(label)).click()


def follow(page, label):
    link(page, as_the_docs_say(label)).click()


def choose_password(page):
    for name in ("password1", "password2"):
        page.locator(f"[name={name}]").fill(PASSWORD)


def test_a_school_follows_the_docs_from_the_first_start_to_a_pupils_card(own_site, open_page):
    def visit(path, **options):
        return open_page(path, server=own_site.server, **options)

    owner = visit(setup_path(own_site))
    owner.get_by_label("Your name", exact=True).fill("Cô Hiệu")
    choose_password(owner)
    owner.get_by_label("The site's name").fill("Cờ Trường Lê Lợi")
    owner.get_by_label(as_the_docs_say("By invitation")).check()
    press(owner, "Set up the site")

    leader = visit(owner.locator(".field-link").inner_text())
    leader.locator("[name=username]").fill("Thầy Nam")
    choose_password(leader)
    button(leader, "Sign up").click()
    expect(leader.locator("#quick-match")).to_be_visible()
    leader.locator("header summary", has_text=as_the_docs_say("Community")).click()
    follow(leader, "Clubs")
    follow(leader, "Found a club")
    leader.get_by_label(as_the_docs_say("Name"), exact=True).fill("Lớp 7A")
    press(leader, "Found the club")
    follow(leader, "Class")
    leader.get_by_label(as_the_docs_say("Names")).fill(PASTED)
    press(leader, "Check the list")
    press(leader, "Add the pupils")
    follow(leader, "Print the cards")
    expect(leader.locator(".card h2")).to_have_text(NAMES)

    pupil = visit("/card/", device=PHONE)
    pupil.locator("#code").fill(leader.locator(".card-code").nth(2).inner_text())
    press(pupil, "Continue")
    press(pupil, "Yes, that is me")
    expect(pupil.locator("h1")).to_have_text("Lớp 7A")
    expect(pupil.locator("a.me")).to_contain_text(NAMES[2])
    club, profile = pupil.url, f"/players/{pupil.locator('html').get_attribute('data-user')}/"
    press(pupil, "Open a room")
    room = f"/rooms/{room_of(pupil)}/"
    leader.goto(club)
    expect(leader.locator("[data-list=waiting]")).to_contain_text(NAMES[2])

    stranger = visit("/")
    for path in ("/", club, f"{club}class/cards/", room, profile, "/friends/?q=chi", "/watch/"):
        stranger.goto(path)
        expect(stranger.locator("main")).to_contain_text("Cờ Trường Lê Lợi is for those who have")
        assert not re.search("Lớp 7A|Thầy Nam|Nguyễn Văn", stranger.content())
    stranger.goto("/accounts/signup/")
    stranger.locator("[name=username]").fill("Người Lạ")
    choose_password(stranger)
    stranger.locator("[name=invitation]").fill("CDFHJ-34679")
    button(stranger, "Sign up").click()
    expect(stranger.locator("main [role=alert]")).to_be_visible()
    assert own_site.sql("SELECT count(*) FROM accounts_user") == [(2 + len(NAMES),)]


def test_open_pages_follow_a_request_its_answer_and_a_removal(site, open_page):
    club, person = Club(site), site.member()
    leader = open_page(f"{club.url}members/", prepare=signed_in_as(club.leader))
    page = open_page(club.url, prepare=signed_in_as(person))
    button(page, "Ask to join").click()
    expect(page.get_by_text("You have asked to join.")).to_be_visible()
    expect(leader.locator("#requests")).to_contain_text(person.name)
    club.do("accept", person)
    expect(page.locator("#chat")).to_be_visible()
    expect(leader.locator("#members")).to_contain_text(person.name)
    room = open_page(f"/rooms/{club.leader.create(club=club.id)}/", prepare=signed_in_as(person))
    expect(room.locator("#welcome")).to_be_visible()
    club.do("remove", person)
    expect(button(page, "Ask to join")).to_be_visible()
    expect(room.locator("#notes")).to_contain_text("You were disconnected.")


def test_a_pupil_does_the_homework_that_appears_on_the_clubs_page(site, open_page):
    club, puzzles = Club(site), alike()[:2]
    (lan,) = club.pupils(1)
    page = open_page(club.url, prepare=signed_in_as(lan))
    work = club.set_homework(links=" ".join(puzzle.id for puzzle in puzzles))
    expect(page.locator("#homework")).to_contain_text("0 of 2 solved")
    page.goto(work)
    link(page, "Solve the next puzzle").click()
    for number, puzzle in enumerate(puzzles, 1):
        page.wait_for_url(f"**{work}{number}/")
        for played in range(0, len(puzzle.solution), 2):
            expect(page.locator(".noted.playable")).to_be_visible()
            expect(stones(page.locator(".noted"))).to_have_count(len(puzzle.moves) + played)
            cell(page, puzzle.solution[played]).click()
        page.locator("[data-does=next]").click()
    expect(page.get_by_text("You have finished this homework.")).to_be_visible()
    assert "1 of 1 have finished" in club.leader.browser.get(f"{club.url}class/").text


@BOTH_LOOKS
def test_a_clubs_pages_fit_and_pass_axe(site, open_page, device, scheme, locale):
    club = Club(site, name="W" * 40 + locale, about="Thứ Sáu\nPhòng 12", entry="code")
    lan, minh = club.pupils(2)
    club.admit()
    site.member().post("clubs/join/", {"code": club.code})
    Match(site, [lan, minh]).play(SHORT_GAME)
    Match(site, [minh, lan]).play("h8 i9")
    Event(site, [lan], club.leader, club=club.id)
    work, listed = club.set_homework(), Club(site)
    look = {"device": device, "color_scheme": scheme, "locale": locale}
    page = open_page(prepare=signed_in_as(club.leader), **look)
    parts = f"members/ settings/ delete/ homework/ class/missed/ class/{lan.id}/ class/".split()
    paths = ["/clubs/", "/clubs/new/", "/clubs/join/", listed.url, club.url, work]
    assert_each_fits_and_passes_axe(page, paths + [club.url + part for part in parts])
    page.locator("#text").fill("Lan\nLan")
    page.locator("form:has(#text) button").click()
    expect(page.locator(".proposals li")).to_have_count(2)
    assert_fits_and_passes_axe(page)
    assert_each_fits_and_passes_axe(open_page(prepare=signed_in_as(lan), **look), ["/", work])
