"""A line of play, told in words."""

import pytest

from games.five.tactics.explaining import explain

GAME = "h8 h7 g8 e8 f8 h9 i9 g6 f5 j7 g9 f10 i10 j9"


def told(rule, moves, line, reader=None):
    explanation = explain(rule, 15, moves.split(), line.split(), reader)
    return [step.text.render() for step in explanation.steps], explanation.highlight


def test_a_counter_attack_is_told_up_to_the_open_four():
    assert told("freestyle", GAME, "j8 i8 k10 k6 g10 l5", "black") == (
        [
            "You make a four at j8.",
            "O blocks at i8, making a four and an open three.",
            "You have to block at k10.",
            "O has an open four at k6, and wins.",
        ],
        (("h9", "k6"),),
    )


def test_each_step_has_its_stones_number_and_colour():
    steps = explain("freestyle", 15, GAME.split(), ["j8", "i8"]).steps
    assert [(step.number, step.point, step.colour) for step in steps] == [
        (1, "j8", "black"),
        (2, "i8", "white"),
    ]


@pytest.mark.parametrize(
    ("rule", "moves", "line", "last"),
    [
        ("freestyle", "h8 a1", "i8", "X plays i8."),
        ("freestyle", "h8 a1 i8 a3", "j8", "X makes an open three at j8."),
        ("freestyle", "h8 a1 i8 a3", "j8 k8", "O blocks at k8."),
        ("freestyle", "g8 a1 h8 a3 i9 o1 i10 o3", "i8", "X makes two open threes at i8."),
        (
            "freestyle",
            "h8 a1 i8 a3",
            "j8 o1",
            "O plays o1, but X can still make a four that cannot be stopped.",
        ),
        ("freestyle", "h8 g8 i8 a1 j8 a3", "k8 o1", "O plays o1, but X can still make five."),
        ("freestyle", "h8 g8 i8 a1 j8 a3", "k8 o1 l8", "X has five in a row at l8, and wins."),
        (
            "caro",
            "h8 g8 i8 a1 j8 a3",
            "k8 m8",
            "O closes the far end at m8, so that five there would not win.",
        ),
        ("caro", "h8 g8 i8 a1 j8 a3", "k8 l8", "O blocks at l8."),
        (
            "renju",
            "g8 e4 h8 f5 i9 g6 i10 a15 d3",
            "h7",
            "O makes a four at h7, and wins. "
            "X may not block at i8: it would make two open threes at once.",
        ),
    ],
)
def test_a_move_is_named_for_what_it_does(rule, moves, line, last):
    assert told(rule, moves, line)[0][-1] == last


def test_both_of_two_fours_are_highlighted():
    sentences, highlight = told("freestyle", "e8 d8 f8 h12 g8 a1 h9 a3 h10 o1 h11 o3", "h8")
    assert sentences == ["X has two fours at h8, and wins."]
    assert set(highlight) == {("e8", "h8"), ("h8", "h11")}


def test_an_open_four_that_is_thrown_away_is_not_called_a_win():
    sentences, highlight = told("freestyle", "h8 a1 i8 a3 j8 a5", "k8 l8 o15 g8")
    assert sentences[0] == "X makes an open four at k8."
    assert not highlight
