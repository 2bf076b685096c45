"""Exports, imports, reviews, analysis and playing on, over HTTP."""

import asyncio
import re
import threading
from html import unescape
from io import BytesIO
from unittest.mock import AsyncMock

import pytest
from PIL import Image

from games import models
from games.five.records import formats
from games.five.records.model import Record
from games.five.study.sharing import exports
from games.five.study.subjects import Subject
from tests.support.clients import PASSWORD, RESIGN, SHORT_GAME, Match, Visitor, place
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually

SHORT = tuple(SHORT_GAME.split())
#: Black has an open three, and is to move.
OPEN_THREE = ["h8", "a1", "i8", "a3", "j8", "a5"]


def upload(visitor, data, **fields):
    visitor.get("/imports/")
    fields["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    return visitor.http.post("/imports/", data=fields, files={"file": ("game.txt", data)})


def reviewed(person, path):
    return eventually(lambda: (r := person.post(path))["status"] == "finished" and r, 300)


def test_a_finished_match_is_exported_in_every_format(site):
    match = Match(site, first=1, options={"rule": "caro", "size": 19})
    base, visitor = f"/matches/{match.play('h8')['match']}", Visitor(site.server)
    assert visitor.get(f"{base}/game.sgf").status_code == 409
    assert Image.open(BytesIO(visitor.get(f"{base}/preview.png").content)).size == (1200, 630)
    match.play(SHORT_GAME.removeprefix("h8"))
    for extension in ("txt", "psq", "sgf"):
        (game,) = formats.read(visitor.get(f"{base}/game.{extension}").content)
        assert (game.size, game.rule, game.moves, game.winner) == (19, "caro", SHORT, "black")
    assert (game.black, game.white) == (match.people[1].name, match.people[0].name)
    picture = Image.open(BytesIO(visitor.get(f"{base}/game.png").content))
    # Just inside the rims of h8 and a1, which are 48 pixels wide.
    assert [picture.getpixel(at) for at in [(398, 548), (62, 884)]] == [
        (28, 27, 32),
        (246, 243, 236),
    ]
    assert visitor.get(f"{base}/game.exe").status_code == 404


def test_a_players_games_come_in_one_stream_and_private_ones_only_to_them(site):
    player, other = site.member(), site.guest()
    for private, moves in [(False, SHORT_GAME), (True, "g7 g8")]:
        match = Match(site, [player, other], private=private)
        if match.play(moves)["status"] == "playing":
            match.act(0, RESIGN)
    Match(site, [player, other]).play("a1")
    for extension in ("sgf", "psq", "txt"):
        path = f"/players/{player.id}/games.{extension}"
        own, public = player.browser.get(path), Visitor(site.server).get(path)
        assert "content-length" not in own.headers
        games = [(game.moves, game.winner) for game in formats.read(own.content)]
        assert games == [(SHORT, "black"), (("g7", "g8"), "white")]
        assert [game.moves for game in formats.read(public.content)] == [SHORT]


def test_the_stream_is_written_away_from_the_event_loop(monkeypatch):
    batches = [[Subject(models.Match(), Record(15, "freestyle", SHORT))]]
    monkeypatch.setattr(exports.database, "read", AsyncMock(side_effect=batches))
    monkeypatch.setattr(formats, "write", lambda *_: threading.current_thread().name)

    async def writers():
        return [name async for name in exports._stream(["id"], "moves", None)]

    (writer,) = asyncio.run(writers())
    assert writer != threading.current_thread().name


def test_a_refused_import_says_why_and_stores_nothing(site):
    visitor, count = Visitor(site.server), "SELECT count(*) FROM study_importedgame"
    before = site.sql(count)
    for data, reason in [
        (b"(;B[hh])(;B[hh];W[<i>])", "Game 2. Move 2: “&lt;i&gt;” is not a point"),
        (b"(;B[hh])(;SZ[9];B[aa])", "9×9 is not supported here"),
        (b"", "No moves were found."),
        (b" " * (formats.MAX_BYTES + 1), "larger than 5 MB"),
        (b" " * 2 * formats.MAX_BYTES, "larger than 5 MB"),
    ]:
        page = upload(visitor, data)
        assert page.is_client_error and reason in page.text.partition("<main")[2]
    assert "cannot be pasted" in visitor.submit("/imports/", text="h8 " * 30_000).text
    assert visitor.http.post("/imports/", data={"text": "h8"}).status_code == 403
    page = visitor.submit("/imports/", text="h8 i9\nh8")
    assert "Line 2, move 3: h8 is taken." in page.text and "h8 i9\nh8</textarea>" in page.text
    assert site.sql(count) == before


@pytest.mark.slow
def test_an_import_is_its_owners_to_change_download_and_delete(site):
    owner = site.member()
    browser, blocked = owner.browser, "b1 a1 c1 g1 d1 a3 e1 a5 f1"
    page = upload(browser, f"Black: <b>An\n{blocked}".encode("utf-16"))
    path, import_id = page.url.path, page.url.path.split("/")[2]
    assert "“freestyle” was assumed" in page.text and "&lt;b&gt;An wins" in page.text
    for deed in ("rule", "delete"):
        assert Visitor(site.server).submit(f"{path}{deed}/", rule="caro").status_code == 403
    assert reviewed(owner, f"imports/{import_id}/review/")["chances"][-1] == 1

    page = browser.submit(f"{path}rule/", rule="caro")
    assert "” was assumed" not in page.text and "No result" in page.text
    assert site.sql(f"SELECT id FROM study_review WHERE imported_id = '{import_id}'") == []
    longer = browser.submit("/imports/", text=f"{blocked} h8", rule="caro").url.path
    assert "Move 10: h8 comes after" in browser.submit(f"{longer}rule/", rule="renju").text
    assert browser.submit(f"{longer}delete/").url.path == "/imports/"

    (kept,) = browser.get("/me/data/").json()["imported_games"]
    assert (kept["moves"], kept["rule"]) == (blocked, "caro")
    assert site.sql(f"SELECT id FROM games_rating WHERE user_id = {owner.id}") == []
    owner.post(f"imports/{import_id}/review/")
    staff = signed_in_staff(site)
    for model in ("importedgame", "review"):
        listed = staff.get(f"/admin/study/{model}/", params={"q": import_id}).text
        assert staff.get(re.search(rf'"(/admin/study/{model}/\w+/change/)', listed)[1]).is_success
    browser.submit("/me/delete/", proof=PASSWORD)
    assert Visitor(site.server).get(path).status_code == 404


@pytest.mark.slow
def test_a_review_names_the_turning_move_in_the_readers_language_and_is_kept(site):
    match = Match(site)
    match_id, reader = match.play(SHORT_GAME)["match"], site.stranger()
    path = f"matches/{match_id}/review/"
    review = reviewed(reader, path)
    assert (len(review["chances"]), review["chances"][-1]) == (10, 1)
    losing, forced, *_ = review["lessons"]
    assert losing["title"] == "White (O) was behind from the opening"
    assert re.fullmatch(r"Black \(X\) had a forced win from move [357]", forced["title"])
    won = reader.post("positions/", {"moves": [*SHORT[: forced["move"] - 1], *forced["line"]]})
    assert won["outcome"] == "Black (X) wins"
    assert match.people[1].post(path) == review
    in_vietnamese = reader.request("POST", path, headers={"Accept-Language": "vi"})
    assert "Đen (X)" in in_vietnamese["lessons"][1]["title"]


@pytest.mark.slow
def test_a_review_goes_on_where_a_dead_process_left_it(site):
    visitor, reader = Visitor(site.server), site.stranger()
    import_id = visitor.submit("/imports/", text="h8 i9").url.path.split("/")[2]
    path, row = f"imports/{import_id}/review/", f"imported_id = '{import_id}'"
    reviewed(reader, path)
    first = '[{"chance": 0.987, "line": ["a1"]}]'
    site.sql(f"UPDATE study_review SET verdicts = '{first}', done = 1 WHERE {row}")
    (now,), *_ = site.sql(f"SELECT changed_at FROM games_room WHERE id = '{site.guest().create()}'")
    ((review,),) = site.sql(f"SELECT id FROM study_review WHERE {row}")
    eventually(lambda: not site.sql(f"SELECT id FROM jobs_job WHERE key = '{review}'"))
    arguments = f'{{"review_id": {review}, "asker": ""}}'
    site.sql(
        "INSERT INTO jobs_job (task, key, arguments, rank, due_at, claimed_by, failures, error) "
        f"VALUES ('study.review', '{review}', '{arguments}', 0, {now + 60_000}, 'dead', 0, '')"
    )
    assert reader.post(path) == {
        "status": "shared",
        "done": 1,
        "total": 3,
        "place": None,
        "ask_again_in": 0.5,
        "chances": [],
        "lessons": [],
    }
    site.advance(61)
    assert reviewed(reader, path)["chances"][0] == 0.987


@pytest.mark.slow
def test_positions_are_judged_set_up_pasted_and_analysed(site):
    person = site.stranger()
    fouls = person.post("positions/", {"rule": "renju", "text": "h8 a1 i8 a3 j9 a5 j10 a7"})[
        "fouls"
    ]
    assert list(fouls) == ["j8"]
    set_up = person.post("positions/", {"black": ["h8", "i8"], "white": ["a1"]})
    assert set_up["moves"] == ["h8", "a1", "i8"]
    for body, reason in [
        ({"black": ["h8", "i8"]}, "2 black and 0 white"),
        ({"black": ["h8"], "white": ["h8"]}, "h8 is taken"),
        ({"moves": ["h8", "t20"]}, "Move 2: t20 is not on"),
    ]:
        assert reason in person.post("positions/", body, 422)["message"]
    assert person.post("analysis/", {"moves": SHORT}, 422)["code"] == "illegal"

    def analyse(moves):
        findings = person.post("analysis/", {"moves": moves}, 200)
        return findings["lines"] and findings

    assert eventually(lambda: analyse(OPEN_THREE), 300)["forced_win"][0] in ("g8", "k8")
    assert len({line["moves"][0] for line in eventually(lambda: analyse(["h8"]))["lines"]}) == 3


@pytest.mark.slow
def test_study_is_closed_during_a_timed_game_against_a_person(site):
    player = site.member()
    done = Match(site, [player, site.guest()]).play(SHORT_GAME)["match"]
    Match(site, [player, site.guest()])
    player.create(bots=["easy"], clock={"per_move": 600})

    def statuses():
        browser = player.browser
        replies = [browser.get("/analysis/"), browser.get(f"/matches/{done}/review/")]
        return {reply.status_code for reply in (*replies, browser.submit("/analysis/play/"))}

    assert statuses() == {200}
    timed = Match(site, [player, site.guest()], clock={"per_move": 600})
    assert statuses() == {403}
    for path in ("analysis/", f"matches/{done}/review/"):
        assert "Finish your timed game" in player.post(path, status=403)["message"]
    timed.act(0, RESIGN)
    assert statuses() == {200}


def test_playing_on_gives_the_visitor_the_side_to_move(site):
    visitor, moves = Visitor(site.server), ["h8", "a1", "i8", "a3", "j9", "a5", "j10", "a7"]
    for count, forbidden in [(7, []), (8, ["j8"])]:
        sent = {"rule": "renju", "moves": " ".join(moves[:count]), "level": "easy"}
        socket = visitor.connect(visitor.submit("/analysis/play/", **sent).url.path.split("/")[2])
        state = socket.state
        assert (state["to_act"], state["view"]["moves"]) == ([state["you"]], moves[:count])
        assert state["view"]["forbidden"] == forbidden
    socket.act(place("k8"))
    socket.state_where(lambda state: len(state["view"]["moves"]) == 10)
    for sent, reason in [(SHORT_GAME, "The game is over"), ("h8 h8", "Move 2: h8 is taken.")]:
        assert reason in unescape(visitor.submit("/analysis/play/", moves=sent).text)


def test_a_game_from_a_position_is_never_rated(site):
    people = [site.member(), site.member()]
    match = Match(site, people, rated=True, options={"start": SHORT[:-1]})
    assert match.play("l8")["result"]["winners"] == [0]
    record = people[0].get(f"matches/{match.state['match']}/")
    assert (record["rated"], record["seats"][0]["rating_change"]) == (False, None)
    swap2 = {"game": "caro", "options": {"start": ["h8"], "opening": "swap2"}}
    assert "Swap2" in people[0].post("rooms/", swap2, 422)["message"]
