"""A Soosõrv game that ends by passes, through the API and on to its replay, files and review."""

from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from games.five.records import formats, tree
from tests.support.clients import Match, Visitor, place
from tests.support.waiting import eventually

PASS = {"type": "pass"}
MOVES = ("h8", "h9", "i9", "g7", "j8", "a1", "pass", "a3", "i8", "pass", "pass")


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_game_is_replayed_exported_and_reviewed(site):
    match = Match(site, options={"rule": "renju", "opening": "soosyrv8"}, private=False)
    match.play("h8 h9 i9")
    for seat, action in (
        (1, {"type": "choose", "colour": "black"}),
        (0, place("g7")),
        (0, {"type": "declare", "count": 2}),
        (1, {"type": "choose", "colour": "black"}),
        (1, {"type": "offer_fifths", "points": ["i7", "j8"]}),
        (0, {"type": "pick_fifth", "at": "j8"}),
        *zip((0, 1, 0, 1), (place("a1"), PASS, place("a3"), place("i8")), strict=True),
        (0, PASS),
    ):
        match.act(seat, action)
    visitor, person, base = Visitor(site.server), match.people[0], f"matches/{match.state['match']}"
    for path in ("/watch/", f"/{base}/preview.png"):
        assert visitor.get(path).status_code == 200
    match.act(1, PASS)
    assert match.state["result"] == {"winners": [], "reason": "passes"}

    steps = person.get(f"{base}/steps/")
    assert [step["number"] for step in steps] == [0, 1, 2, 3, 3, 4, 4, 4, 4, *range(5, 12)]

    for extension in ("txt", "psq", "sgf"):
        (game,) = formats.read(visitor.get(f"/{base}/game.{extension}").content)
        assert (game.rule, game.moves, game.winner) == ("renju", MOVES, "draw")
    assert game.black == match.people[1].name
    assert abs(date.fromisoformat(game.date) - site.now().date()).days <= 1
    nodes = tree.unpack(game.tree)
    assert nodes[0].other["ON"] == ["Soosõrv-8, Kagetsu"]
    assert nodes[4].labels == {"i7": "1", "j8": "2"}
    assert Image.open(BytesIO(visitor.get(f"/{base}/game.png").content)).width

    page = visitor.get(f"/{base}/review/").text
    assert "Kagetsu" in page
    path = f"{base}/review/"
    review = eventually(lambda: (r := person.post(path))["status"] == "finished" and r, 300)
    assert len(review["chances"]) == len(MOVES) + 1
    assert any("a pass" in lesson["text"] for lesson in review["lessons"])
    assert all(lesson["move"] > 5 for lesson in review["lessons"])

    study = visitor.submit(f"/{base}/study/").url.path.split("/")[2]
    (chapter,) = formats.read(visitor.get(f"/studies/{study}/study.sgf").content)
    nodes = tree.unpack(chapter.tree)
    assert any(node.comment for node in nodes)
    assert nodes[4].labels == {"i7": "1", "j8": "2"}
