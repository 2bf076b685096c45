"""No English on a Vietnamese page. The catalogs' own check cannot see text that nobody marked."""

import re
import unicodedata
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.clients import SHORT_GAME, Match, Visitor, offer
from tests.support.clubs import Club
from tests.support.lobby import chatting, say
from tests.support.puzzles import pick
from tests.support.staff import signed_in_staff
from tests.support.tournaments import Event

#: Without its accents. Few English words have this shape, and no English sentence.
SYLLABLE = re.compile(r"(ngh?|[cgknpt]h|tr|qu|[bcdđghklmnprstvx])?[aeiouy]{1,3}(ch|n[gh]|[cmnpt])?")
#: Ids, addresses and masked hashes.
NO_WORDS = re.compile(r"\b[a-z2-7]{13}\b|\S*([/*]|\w\.\w)\S*")
#: Vietnamese uses these as they are. The first is its short name for Sunday.
BORROWED = """
    cn
    admin command control mac salt
    english gb gif html jpeg logo markdown tb webp
    api authorization bearer caro chat elo email enter escape gomoku google http id javascript json
    kb link mb ms openapi playok png psq qr rec renju sgf swap taxi token txt url utc web
    berger bh buchholz csv excel fide sb sonneborn trf
    pro soosorv taraguchi
    renjunet renlib yixin
"""
#: The admin's icons carry these as their text, and Django does not translate them.
FIXED_IN_DJANGO = {"Search", "True", "False"}
TEXT_ATTRIBUTES = ("alt", "aria-label", "data-empty", "placeholder", "title")
NOT_PROSE = ("code", "script", "style", "textarea")


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.texts, self.links, self.skipped = [], [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        is_code = (found.get("class") or "").endswith("-code")
        if self.skipped is None and (tag in NOT_PROSE or is_code or found.get("lang") == "en"):
            self.skipped = tag
        if self.skipped is None:
            self.texts += [found.get(name) or "" for name in TEXT_ATTRIBUTES]
            self.texts += [found.get("value", "")] if found.get("type") == "submit" else []
        if tag == "a" and "download" not in found:
            self.links.append(found.get("href", ""))

    def handle_endtag(self, tag):
        if tag == self.skipped:
            self.skipped = None

    def handle_data(self, text):
        if self.skipped is None:
            self.texts.append(text)


def foreign_words(text):
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    words = re.findall(r"\b[^\W\d_]{2,}\b", NO_WORDS.sub(" ", bare))
    return [word for word in words if not SYLLABLE.fullmatch(word) and word not in BORROWED.split()]


def crawl(visitor, *starts):
    """One page of each kind that links lead to."""
    waiting, kinds = list(starts), set()
    while waiting:
        path = waiting.pop(0)
        kind = path if path in starts else re.sub(r"/(\d+|[a-z2-7]{13})/", "/ID/", path)
        if kind in kinds:
            continue
        kinds.add(kind)
        reply = visitor.get(path)
        assert reply.status_code < 500, path
        if "html" in reply.headers["Content-Type"]:
            page = Page(reply.text)
            waiting += [urlsplit(urljoin(path, link)).path for link in page.links]
            yield path, page.texts


def test_the_check_tells_the_languages_apart():
    assert foreign_words("Nguyễn Thuỷ đi h8, khuya rồi. Xuất tệp SGF") == []
    assert foreign_words("Chọn report để đổi: place h8") == ["report", "place"]


@pytest.mark.own_database("the words do not depend on the database")
def test_no_page_shows_english_to_a_vietnamese_reader(make_site):
    site = make_site(PYTHONPATH="").start()
    staff = signed_in_staff(site)
    lan, minh = (Visitor(site.server).sign_up(name) for name in ("Lan", "Minh"))
    people = [lan.program(), minh.program()]
    played = Match(site, people, rated=True, clock={"per_move": 600})
    played.play("h9 i9")
    played.agree(1, "takeback")
    played.act(1, offer("draw"))
    played.play("b9 " + SHORT_GAME)
    games = [game["id"] for game in people[0].get("games/")]
    rooms = [played.room, people[1].create(), people[1].create("pig", seats=3)]
    rooms += [Match(site, people, game=game).room for game in games]
    chatting(people[1]).ask(say("Chào bạn"))
    lan.submit(f"/players/{people[1].id}/report/", reason="Nói bậy")
    lan.submit("/imports/", text="h8 i9")
    puzzle = pick()
    dare = people[0].post(f"puzzles/{puzzle.id}/dare/")["id"]
    for person in people:
        person.post(f"puzzles/{puzzle.id}/attempt/", {"moves": puzzle.solution, "dare": dare})
    people[0].post("puzzles/rush/")
    site.sql("UPDATE accounts_apitoken SET label = 'thử'")

    cup = Event(site, people, people[0], name="Giải thử", private=False)
    cup.do("results", pairing=cup.do("start")["pairings"][0]["id"], points=[1, 0])
    coming = Event(site, people, people[0], name="Giải sau", private=False)

    club = Club(site, people[0], name="Lớp Bảy", about="Thứ Sáu")
    club.cards("Hoa")
    club.set_homework()
    people[1].post(f"{club.path}join/")
    Club(site, people[1], name="Hội Cờ", entry="open")

    starts = ["/", "/missing/", f"/matches/{played.state['match']}/"]
    starts += [f"/rooms/{room}/" for room in rooms] + [f"/new/{game}/" for game in games]
    starts += [f"/?game={game}" for game in games]
    starts += [club.url, "/clubs/join/"]
    starts += [coming.url, f"{coming.url}settings/", f"{cup.url}rulings/"]
    starts += [f"/rooms/{cup.state['pairings'][0]['room']}/"]
    english = {}
    for visitor, paths in ((Visitor(site.server), ["/"]), (lan, starts), (staff, ["/admin/"])):
        visitor.http.headers["Accept-Language"] = "vi"
        for path, texts in crawl(visitor, *paths):
            for text in filter(foreign_words, set(texts) - FIXED_IN_DJANGO):
                english.setdefault(" ".join(text.split()), path)
    assert not english, "\n".join(f"{path}: {text}" for text, path in english.items())
