"""A game on the big sheet, through all that follows a game."""

from io import BytesIO

import pytest
from PIL import Image

from games.five.puzzles.problems.puzzle import Turn
from games.five.records import formats
from games.five.study.likeness import Likeness
from games.templatetags.caro_diagrams import preview
from tests.support.clients import Match, Visitor
from tests.support.servers import engine_cache
from tests.support.waiting import eventually

#: Black lets an open three go by, and later wins along the top edge.
GAME = "z29 a1 aa29 a3 ab29 a5 b9 ac29 z30 a7 aa30 c1 ab30 c3 ac30 y30 ad30"
MOVES = tuple(GAME.split())


def test_a_preview_shows_the_far_corner():
    marks = preview({"size": 30, "moves": ["z28", "ad30"]}, "square")["marks"]
    assert [(mark.x, mark.y) for mark in marks] == [(4, 2), (8, 0)]


def test_a_copy_on_the_big_sheet_is_known():
    game = ["a1", "b2", "c1", "d2", "e3", "a4", "b4", "e1"]
    shifted = ["z27", "aa28", "ab27", "ac28", "ad29", "z30", "aa30", "ad27"]
    assert Likeness(shifted).copies(game) and Likeness(game).copies(shifted)


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_files_pictures_review_and_analysis(site):
    match = Match(site, options={"size": 30})
    match_id, visitor = match.play(GAME)["match"], Visitor(site.server)
    for extension in ("txt", "psq", "sgf"):
        (game,) = formats.read(visitor.get(f"/matches/{match_id}/game.{extension}").content)
        assert (game.size, game.moves, game.winner) == (30, MOVES, "black"), extension
    picture = Image.open(BytesIO(visitor.get(f"/matches/{match_id}/game.png").content))
    # Within the rim of ad30, above its number.
    assert picture.getpixel((938, 13)) == (28, 27, 32)
    assert visitor.get("/analysis/?size=30&moves=ad30+aa1").status_code == 200

    asker, position = match.people[0], {"size": 30, "moves": MOVES[:6]}
    found = eventually(lambda: asker.post("analysis/", position)["forced_win"], 300)
    assert found[0] in ("y29", "ac29")
    path = f"matches/{match_id}/review/"
    review = eventually(lambda: (r := asker.post(path))["status"] == "finished" and r, 300)
    assert "missed_win" in str(review)


@pytest.mark.slow
def test_a_missed_win_becomes_a_puzzle():
    engine_cache.fill()
    from games.five.puzzles.problems.missed_wins import missed_at

    (puzzle,) = missed_at(Turn("freestyle", 30, MOVES[:6], MOVES[6:8]))
    assert (puzzle.size, puzzle.depth) == (30, 2) and puzzle.solution[0] in ("y29", "ac29")
