from random import Random

import pytest
from msgspec.structs import replace

from games.rules import Illegal
from games.rules.caro.board import EMPTY, Board
from games.rules.caro.renju import foul_at, fouls
from tests.support.games import corpus
from tests.support.games.positions import CARO, after, position, put


@pytest.mark.parametrize(
    ("black", "white", "foul"),
    [
        ("e8 f8 g8 i8 j8", "", "overline"),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", "double_four"),
        ("e8 g8 i8 k8", "", "double_four"),
        ("e8 f8 i8 k8 l8", "", "double_four"),
        ("d8 e8 f8 j8 k8 l8", "", "double_four"),
        ("f8 g8 h9 h10", "", "double_three"),
        ("e8 f8 g8 h9 h10", "", None),
        ("e8 f8 g8 h9 h10 i9 j10", "", "double_three"),
        ("g8 i8 h9 h10", "e8 k8", None),
        ("g8 i8 l8 h9 h10", "e8", None),
        ("d8 e8 f8 g8 h9 h10 i9 j10", "", None),
    ],
)
def test_black_on_h8(black, white, foul):
    assert fouls(Board(15, black.split(), white.split())).get("h8") == foul


def test_a_three_whose_extension_makes_five_is_no_three():
    black = ["f8", "i8", "h9", "h10"]
    assert fouls(Board(15, black))["h8"] == "double_three"
    assert "h8" not in fouls(Board(15, [*black, "g4", "g5", "g6", "g7"], ["g3"]))


def test_a_foul_is_refused_with_its_reason_and_listed_only_on_blacks_turn():
    state = position("renju", "f8 i8 h9 h10", "a1 a3 a5 a7")
    assert "h8" in CARO.view(state, None)["forbidden"]
    assert "h8" not in {choice.id for choice in CARO.choices(state, 0)}
    with pytest.raises(Illegal, match="two open threes"):
        put(state, "h8")
    assert CARO.view(put(state, "o15"), None)["forbidden"] == []


def test_it_is_a_draw_when_black_has_only_fouls_left():
    cells = {f"{chr(97 + x)}{y + 1}": (x // 2 + y) % 2 for y in range(15) for x in range(15)}
    cells |= dict.fromkeys(["a1", "b1", "c1", "e1", "f1"], 0) | {"a15": 1}
    del cells["d1"]
    black, white = ([at for at in cells if cells[at] == side] for side in (0, 1))
    while len(black) > len(white):
        white.insert(0, black.pop())
    moves = [at for pair in zip(black, white, strict=True) for at in pair]
    state = put(replace(after("renju", ""), moves=tuple(moves[:-1])), moves[-1])
    assert state.fouls == {"d1": "overline"}
    assert CARO.result(state).reason == "no_moves"


def test_looking_only_near_black_stones_misses_no_foul():
    random, found = Random(1), 0
    for _ in range(150):
        names = random.sample([f"{x}{y}" for x in "abcdefghij" for y in range(1, 11)], 34)
        board = Board(15, names[:26], names[26:])
        everywhere = {board.grid.names[p] for p in board.holding(EMPTY) if foul_at(board, p)}
        assert set(fouls(board)) == everywhere
        found += len(everywhere)
    assert found > 500


@pytest.mark.corpus
def test_the_fouls_agree_with_every_row_of_renju_forbidden():
    names = {"overline": "overline", "double_four": "44", "double_three": "33"}
    rows = corpus.rows("renju_forbidden.jsonl")
    assert rows
    for row in rows:
        found = fouls(Board(row["size"], row["black"], row["white"]))
        assert sorted(found) == sorted(row["forbidden"]), row["source"]
        for point, kinds in zip(row["forbidden"], row["kinds"], strict=True):
            assert names[found[point]] in kinds, row["source"]
