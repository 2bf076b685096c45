import pytest

from games.five.engine.board import Position, point_named
from games.five.study.likeness import Likeness
from games.rules import Illegal, Result, Setup
from games.rules.caro.model import CaroOptions, Pass
from games.rules.caro.positions import IllegalMove, follow
from games.templatetags.caro_diagrams import preview
from tests.support.games.positions import CARO, CONTEXT, after, do

SIX = "h8 a1 i8 a3 j9 a5"


def test_a_pass_needs_renju_and_six_stones():
    for rule, moves, cause in (("renju", SIX[:-3], "six stones"), ("standard", SIX, "Only Renju")):
        state = after(rule, moves)
        assert "pass" not in {choice.id for choice in CARO.choices(state, *CARO.to_act(state))}
        with pytest.raises(Illegal, match=cause):
            do(state, Pass())


def test_a_record_of_renju_may_have_an_early_pass():
    assert not follow(15, "renju", ["h8", "pass", "i9"]).over
    with pytest.raises(IllegalMove, match="Only Renju"):
        follow(15, "standard", [*SIX.split(), "pass"])


def test_only_two_passes_in_a_row_draw():
    moves = f"{SIX} pass a7 pass a9 b2 pass"
    state = after("renju", moves)
    assert CARO.result(state) is None
    assert not follow(15, "renju", moves.split()).over
    assert CARO.view(state, 0)["note"]["title"].render() == "White (O) passed"
    drawn = do(state, Pass())
    assert CARO.result(drawn) == Result((), "passes")
    assert follow(15, "renju", drawn.moves).drawn
    with pytest.raises(IllegalMove, match="after two passes"):
        follow(15, "renju", [*drawn.moves, "c3"])


def test_the_colours_and_the_winner_stay_right_after_a_pass():
    state = after("renju", f"{SIX} pass a2 pass a4", first=1)
    assert CARO.result(state) == Result((0,), "five")
    black, white = (line.render() for line in CARO.describe_view(CARO.view(state, None)))
    assert (black, white) == ("#2, Black (X): h8, i8, j9.", "#1, White (O): a1, a3, a5, a2, a4.")


def test_black_faces_its_fouls_after_white_passes_and_white_faces_none():
    state = after("renju", f"{SIX} j10 pass")
    assert state.fouls == {"j8": "double_three"}
    assert do(state, Pass()).fouls == {}
    assert after("renju", f"{SIX} j10 a7 pass").fouls == {}


def test_a_game_can_start_from_a_position_that_ends_with_a_pass():
    options = CaroOptions("renju", start=(*SIX.split(), "j10", "pass"))
    CARO.check_options(options, 2)
    state = CARO.start(options, Setup(2), CONTEXT).state
    assert (state.moves, [*state.fouls]) == (options.start, ["j8"])


def test_the_engine_and_the_lobby_see_only_the_stones():
    moves = ["h8", "h9", "i8", "i9", "j9", "g9", "pass", "f9"]
    position = Position.after("renju", 15, moves)
    assert (len(position.black), position.white[-1], position.mover) == (3, point_named("f9"), 0)
    marks = preview({"size": 15, "moves": [*moves, "pass"]}, "square")["marks"]
    assert "".join(mark.side for mark in marks) == "xoxoxoo"
    assert [mark.last for mark in marks] == [False] * 6 + [True]


def test_passes_hide_no_copy_of_a_running_game():
    game = f"{SIX} pass a7 k4 pass".split()
    for copy in (game, f"{SIX} k4 a7".split(), f"{SIX} k4 pass b2 pass c9 pass e4 a7".split()):
        assert Likeness(copy).copies(game)
        assert Likeness(copy).passes_through(game)
    assert not Likeness(["h8", "b1", "c8", "a3", "j9", "a5", "pass", "a7"]).copies(game)
