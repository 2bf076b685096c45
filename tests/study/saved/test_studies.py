"""Making, saving, sharing and exporting studies, over HTTP."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from games.five.records import formats, tree
from games.five.study import large_records
from tests.study.test_study import reviewed, upload
from tests.support.clients import PASSWORD, RESIGN, SHORT_GAME, Match, Visitor

ANNOTATED = "(;SZ[15]RU[caro]EV[Cup]DT[2026-03-01];B[hh]C[<b>Centre]TR[ig](;W[ig])(;W[ih]LB[aa:A]))"
LINE = [[0], [1, "h8"], [2, "i9"]]


class Saved:
    def __init__(self, owner, nodes=LINE):
        made = owner.post("studies/", {"tree": nodes, "name": "Openings"}, 201)
        self.owner, self.page, self.chapter = owner, f"/studies/{made['study']}/", made["url"]
        self.api = f"studies/{made['study']}/chapters/{made['chapter']}/"

    def comment(self, revision, words, status=200, person=None):
        edits = [{"type": "annotate", "path": ["h8"], "comment": words}]
        body = {"revision": revision, "id": words, "edits": edits}
        return (person or self.owner).post(self.api, body, status)

    def share(self, audience):
        return self.owner.browser.submit(f"{self.page}share/", audience=audience)

    def statuses(self, person):
        paths = (self.page, self.chapter, f"{self.page}study.sgf", f"/api/v1/{self.api}")
        return {person.browser.get(path).status_code for path in paths}


def games_in(browser, path):
    return formats.read(browser.get(path).content)


def test_a_save_counts_once_and_only_on_the_revision_that_it_was_made_on(site):
    study = Saved(site.guest())
    assert study.comment(0, "first") == study.comment(0, "first") == {"revision": 1}
    assert study.comment(0, "second", 409)["code"] == "stale"
    broken = [{"type": "remove", "path": ["h8"]}, {"type": "remove", "path": ["h8"]}]
    study.owner.post(study.api, {"revision": 1, "id": "x", "edits": broken}, 422)
    state = study.owner.get(study.api)
    assert (state["revision"], state["tree"]) == (1, [[0], [1, "h8", "first"], [2, "i9"]])
    assert study.owner.get(f"{study.api}?have=1")["tree"] is None


def test_of_saves_that_race_one_is_taken(site):
    study = Saved(site.guest())

    def save(tab):
        edits = [{"type": "annotate", "path": ["h8"], "comment": f"tab{tab}"}]
        body = {"revision": 0, "id": str(tab), "edits": edits}
        url, headers = f"/api/v1/{study.api}", study.owner.headers
        return site.server.http.post(url, json=body, headers=headers).json()

    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(save, range(6)))
    assert sorted(reply.get("code", "saved") for reply in replies) == ["saved"] + ["stale"] * 5
    assert study.owner.get(study.api)["tree"][1][2] == f"tab{replies.index({'revision': 1})}"


@pytest.mark.slow
def test_a_study_is_private_until_shared_and_only_ever_its_authors_to_change(site):
    study, reader = Saved(site.member()), site.member()
    assert study.statuses(reader) == {404}
    assert "Shared by link" in study.share("link").text
    assert study.statuses(reader) == {200}
    study.comment(0, "mine", 403, reader)
    for path in (f"{study.page}{deed}/" for deed in ("share", "rename", "delete", "chapters")):
        assert reader.browser.submit(path, audience="link").status_code == 403
    copy = reader.browser.submit(f"{study.page}copy/").url.path
    study.share("private")
    assert study.statuses(reader) == {404}
    assert games_in(reader.browser, f"{copy}study.sgf")[0].moves == ("h8", "i9")
    assert study.owner.browser.get(copy).status_code == 404

    study.share("link")
    (kept,) = study.owner.browser.get("/me/data/").json()["studies"]
    assert (kept["name"], kept["chapters"][0]["tree"]) == ("Openings", '[[0],[1,"h8"],[2,"i9"]]')
    study.owner.browser.submit("/me/delete/", proof=PASSWORD)
    assert study.statuses(reader) == {404}


def test_an_imported_file_is_exported_whole_and_becomes_a_study_in_one_step(site):
    visitor, (wanted,) = Visitor(site.server), formats.read_text(ANNOTATED)
    page = visitor.submit("/imports/", text=ANNOTATED)
    assert "Cup · 2026-03-01" in page.text and "Open as a study" in page.text
    assert games_in(visitor, f"{page.url.path}game.sgf") == [wanted]
    study = visitor.submit(f"{page.url.path}study/").url.path
    assert games_in(visitor, f"{study}study.sgf") == [wanted]


def test_chapters_are_added_renamed_moved_and_deleted(site):
    visitor = Visitor(site.server)
    study = visitor.submit(
        "/imports/", text="(;GN[One];B[hh])(;GN[Two];B[aa])", as_study=""
    ).url.path

    def chapters():
        return [
            (game.name, game.size, game.moves) for game in games_in(visitor, f"{study}study.sgf")
        ]

    third = visitor.submit(f"/imports/?study={study.split('/')[2]}", text="o15").url.path
    blank = visitor.submit(f"{study}chapters/", size=19).url.path
    visitor.submit(f"{third}change/", name="<i>Three", place=1, size=30)
    assert chapters() == [
        ("<i>Three", 30, ("o15",)),
        ("One", 15, ("h8",)),
        ("Two", 15, ("a15",)),
        ("Chapter 4", 19, ()),
    ]
    page = visitor.submit(f"{blank}delete/").text
    assert "&lt;i&gt;Three" in page and len(chapters()) == 3
    first, *others = dict.fromkeys(re.findall(rf'href="({study}\d+/)"', page))
    assert [visitor.submit(f"{path}delete/").status_code for path in (*others, first)] == [
        200,
        200,
        422,
    ]
    assert "The study is deleted." in visitor.submit(f"{study}delete/").text


def test_an_assumed_size_is_said_and_changed(site):
    visitor = Visitor(site.server)
    page = visitor.submit("/imports/", text="(;B[hh](;W[ig])(;W[aa]))")
    assert "15×15 was assumed" in page.text
    path = page.url.path
    assert "15×15 was assumed" not in visitor.submit(f"{path}size/", size=20).text
    (game,) = games_in(visitor, f"{path}game.sgf")
    assert (game.size, [node.at for node in tree.unpack(game.tree)]) == (
        20,
        ["", "h13", "i14", "a20"],
    )
    stated = visitor.submit("/imports/", text="(;SZ[15];B[hh])")
    assert "15×15 was assumed" not in stated.text
    assert visitor.submit(f"{stated.url.path}size/", size=20).status_code == 422


@pytest.mark.slow
def test_a_review_becomes_a_study_with_its_turning_points(site):
    match = Match(site, [site.member(), site.guest()])
    browser, match_id = match.people[0].browser, match.play("h8")["match"]
    assert browser.submit(f"/matches/{match_id}/study/").status_code == 409
    match.play(SHORT_GAME.removeprefix("h8"))
    lessons = reviewed(match.people[0], f"matches/{match_id}/review/")["lessons"]
    (game,) = games_in(
        browser, f"{browser.submit(f'/matches/{match_id}/study/').url.path}study.sgf"
    )
    assert (" ".join(game.moves), game.black) == (SHORT_GAME, match.people[0].name)
    nodes = tree.unpack(game.tree)
    assert lessons and all(lesson["title"] in nodes[lesson["move"]].comment for lesson in lessons)


@pytest.mark.slow
def test_a_shared_study_is_no_way_round_the_closing_of_the_engine(site):
    player, helper = site.member(), site.member()
    # Stones that no other test plays, since a running game closes its position to everyone.
    moves = "b2 c13 d4 m3 f7 k12 n6 e11 c9"
    own, shared = Saved(player), Saved(helper)
    shared.share("link")
    imported = helper.browser.submit("/imports/", text=f"{moves} 1-0").url.path
    assert reviewed(helper, f"{imported[1:]}review/")["lessons"]

    def helpers_copy_has_the_review():
        study = helper.browser.submit(f"{imported}study/").url.path
        return games_in(helper.browser, f"{study}study.sgf")[0].annotated

    timed = Match(site, [player, site.guest()], clock={"per_move": 600})
    timed.play(moves)
    assert shared.statuses(player) == own.statuses(player) == {403}
    assert player.browser.submit(f"{shared.page}copy/").status_code == 403
    assert own.comment(0, "late") == {"revision": 1}
    assert not helpers_copy_has_the_review()
    timed.act(0, RESIGN)
    assert shared.statuses(player) == {200} and helpers_copy_has_the_review()


@pytest.mark.slow
def test_a_large_library_is_read_edited_and_written_in_the_worker_pool(site):
    owner, root = site.member(), tree.Branch()
    for moves in permutations(
        [f"{column}{row}" for column in "acegik" for row in range(1, 12, 2)], 3
    ):
        root.play(*moves)
    packed = tree.pack(list(root.nodes()))
    assert len(packed) > large_records.SMALL_BYTES
    library = formats.write(formats.Record(15, "renju", (), tree=packed), "sgf").encode()
    assert "game.txt: Line 1: The file ends" in upload(owner.browser, library[:-9]).text
    page = upload(owner.browser, library, as_study="")
    api = re.search(r'"/api/v1/(studies/\w+/chapters/\d+/)"', page.text)[1]
    edits = [{"type": "annotate", "path": ["k11"], "comment": "Last"}]
    owner.post(api, {"revision": 0, "id": "a", "edits": edits}, 200)
    (game,) = games_in(owner.browser, f"{page.url.path}study.sgf")
    assert game.tree == packed.replace('[1,"k11"]', '[1,"k11","Last"]')
