"""The site's name, logo, colour, language, games and pages."""

import re
from io import BytesIO
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from accounts.pages.time_zones import zone_named
from caro_site.owner import colours, markdown
from site_settings import current
from site_settings.models import MAX_PAGE_LENGTH
from tests.support.owner import picture
from tests.support.servers.site import ROOT

pytestmark = pytest.mark.django_db


def upload(data):
    return SimpleUploadedFile("logo.png", data, "image/png")


def test_the_name_stays_text_wherever_it_shows(choose, owner, client):
    assert choose(name="<b>Hoa\r\nSen</b>") == {}
    for reader, path in [(client, "/watch/"), (client, "/accounts/login/"), (owner, "/admin/")]:
        page = reader.get(path).text
        assert "&lt;b&gt;Hoa Sen&lt;/b&gt;" in re.search("<title>(.*)</title>", page, re.S)[1]
        assert "<b>Hoa" not in page
    assert client.get("/manifest.webmanifest").json()["name"] == "<b>Hoa Sen</b>"


def test_no_template_has_the_default_name_in_its_title():
    templates = (ROOT / "templates").rglob("*.html")
    assert [file.name for file in templates if "· Caro" in file.read_text(encoding="utf-8")] == []


def test_a_logo_is_drawn_afresh_upright_and_can_be_removed(choose, client):
    (notes := PngInfo()).add_text("Author", "a secret")
    assert choose(new_logo=upload(picture(pnginfo=notes) + b"<script>")) == {}
    first = current.site().logo_url(512)
    served = client.get(first).content
    assert not re.search(b"secret|script", served)
    assert Image.open(BytesIO(served)).size == (512, 512)

    (turned := Image.Exif())[0x0112] = 6
    choose(new_logo=upload(picture("JPEG", (900, 300), "CMYK", exif=turned)))
    assert current.site().logo_url(512) != first
    choose(name="Other fields leave it alone")
    header = re.search(r'<img src="(/site/logo[^"]+)', client.get("/rules/").text)[1]
    assert Image.open(BytesIO(client.get(header).content)).size == (24, 72)

    choose(remove_logo="on")
    assert client.get(header).status_code == 404


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG"),
        (lambda: picture()[:200], "not a whole PNG"),
        (lambda: picture("TIFF"), "not a whole PNG"),
        (lambda: picture(size=(4097, 1)), "4096 pixels"),
        (lambda: picture() + bytes(2**20), "1 MB"),
    ],
)
def test_a_bad_logo_is_refused_with_its_cause(choose, make, cause):
    assert cause in choose(name="Hoa Sen", new_logo=upload(make()))["new_logo"][0]
    assert current.site() == current.Site()


def test_bad_choices_are_refused(choose):
    bad = {"colour": "red;}", "contact": "javascript://x.org/%0aalert(1)", "games": []}
    bad |= {"name": "\u202e", "time_zone": "../etc", "language": "fr", "speech": "loud"}
    assert choose(**bad).keys() == bad.keys()


def contrast(one, other):
    darker, lighter = sorted(map(colours.luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_any_colour_is_legible_by_day_and_by_night():
    css = (ROOT / "static/css/tokens.css").read_text()
    found = re.findall(r"--([\w-]+):[^;]*?--day, (#\w{6})\) var\(--night, (#\w{6})\)", css)
    tokens = {name: shades for name, *shades in found}
    grounds = ["page", "paper", "shade", "marker", "marker-wash", "red-wash", "on-violet"]
    for rgb in product(("00", "80", "ff"), repeat=3):
        own = colours.palette("#" + "".join(rgb))
        shades = tokens | own
        pairs = [*product(("ink", "high", "deep"), [*grounds, "wash"])]
        pairs += product(("text", "muted", "red", "green"), ["wash"])
        for (text, ground), night in product(pairs, (0, 1)):
            assert contrast(shades[text][night], shades[ground][night]) >= 4.5, (rgb, text, ground)


def test_a_colour_that_is_legible_is_used_as_it_is(choose, client):
    choose(colour="#0B4A8F")
    sheet = client.get(re.search(r'"(/site/colour[^"]+)', client.get("/rules/").text)[1])
    assert "--violet: var(--normal, var(--day, #0b4a8f)" in sheet.text
    choose(colour=colours.USUAL)
    assert "/site/colour" not in client.get("/rules/").text


def test_the_default_language_and_zone_give_way_to_the_readers_own(choose, client):
    choose(language="vi", time_zone="Asia/Ho_Chi_Minh")
    english = {"Accept-Language": "en-GB"}
    assert client.get("/rules/", headers=english)["Content-Language"] == "vi"
    assert client.get("/api/v1/games/", headers=english)["Content-Language"] == "en"
    client.post("/language/", {"language": "en"})
    assert client.get("/rules/")["Content-Language"] == "en"
    assert [str(zone_named(name)) for name in ("", "Europe/Oslo")] == [
        "Asia/Ho_Chi_Minh",
        "Europe/Oslo",
    ]


def test_a_hidden_game_is_offered_nowhere(choose, owner):
    choose(games=["pig", "battleship"])
    assert [game["id"] for game in owner.get("/api/v1/games/").json()] == ["battleship", "pig"]
    for path in ("/rules/", "/leaderboard/", "/tournaments/new/", "/friends/"):
        assert "Three Rings" not in owner.get(path).text, path
    assert owner.get("/new/three-rings/").status_code == 404
    sent = {"game": "caro", "name": "Cup", "system": "swiss"}
    for path, body in (("rooms", {"game": "caro"}), ("tournaments", sent)):
        refused = owner.post(f"/api/v1/{path}/", body, "application/json")
        assert refused.json()["message"] == "This site does not offer that game."


def test_written_pages_and_the_contact_are_in_the_footer_even_of_a_closed_site(
    choose, owner, client
):
    assert client.get("/terms/").status_code == 404
    assert "<footer" not in client.get("/rules/").text
    longest = ("Điều khoản của trường. " * 2000)[:MAX_PAGE_LENGTH]
    pages = [("about", "en", "# Us"), ("about", "vi", "# Chúng tôi"), ("terms", "vi", longest)]
    for kind, language, text in pages:
        sent = {"kind": kind, "language": language, "text": text}
        owner.post("/admin/site_settings/page/add/", sent)
    choose(entry="accounts", contact="co.hoa@example.org")
    about = client.get("/about/", headers={"Accept-Language": "vi"}).text
    assert "<h2>Chúng tôi</h2>" in about
    links = re.findall(r'href="([^"]+)"', about.partition("<footer")[2])
    assert links == ["/about/", "/terms/", "mailto:co.hoa@example.org"]
    assert 'lang="vi"><p>Điều khoản' in client.get("/terms/").text


def test_markdown_carries_no_script_and_asks_nothing_of_another_host():
    html = markdown.as_html(
        "<script>alert(1)</script> <img src=x onerror=alert(1)>\n\n"
        "[a](javascript:alert(1)) [b](data:text/html,x) ![c](https://example.org/c.png) **d**\n\n"
        "| e |\n|--:|\n| f |"
    )
    assert set(re.findall(r"<(\w+)", html)) == {
        *["p", "a", "strong", "table", "thead", "tbody", "tr", "th", "td"]
    }
    assert re.findall(r'(\w+)="([^"]*)"', html) == [
        ("href", "https://example.org/c.png"),
        ("rel", "noopener noreferrer"),
    ]


def test_robots_are_kept_from_people_and_from_all_of_a_closed_site(set_site, client):
    rules = client.get("/robots.txt").text.splitlines()
    assert "Disallow: /players/" in rules
    assert "Disallow: /" not in rules
    set_site(entry="accounts")
    assert client.get("/robots.txt").text == "User-agent: *\nDisallow: /\n"
