import pytest

from games.five.records import formats
from games.five.records.model import Unreadable

TAGS = '[Site "PlayOK"]\n[Black "An"]\n[White "Bo"]\n[Result "0-1"]\n[GameType "61,19"]\n\n'
RENJU = "1. h8 -- 2. h9 -- 3. j9 white 4. -- g8 5. g7 -- 6. i7 g7"


def summary(text):
    return [(" ".join(g.moves), g.black, g.winner) for g in formats.read_text(text)]


@pytest.mark.parametrize(
    ("written", "moves", "black", "winner"),
    [
        ("1. c3 d4 2. e3 black 3. f4 g5 0-1", "c3 d4 e3 f4 g5", "Bo", "black"),
        ("1. c3 d4 2. e3 black 0-1", "c3 d4 e3", "Bo", "black"),
        ("1. c3 d4 2. e3 white 3. -- f4 4. g5", "c3 d4 e3 f4 g5", "An", "white"),
        ("1. c3 d4 2. e3 f4 3. g5 white 4.\n-- h6 0-1", "c3 d4 e3 f4 g5 h6", "An", "white"),
        ("1. c3 d4 2. e3 f4 3. g5 black 4. h6 i6 0-1", "c3 d4 e3 f4 g5 h6 i6", "Bo", "black"),
        ("1. c3 d4 2. e3 f4 1/2-1/2", "c3 d4 e3 f4", "An", "draw"),
        (f"{RENJU} 7. -- k9 8. f6 0-1", "h8 h9 j9 g8 g7 k9 f6", "An", "white"),
        (f"{RENJU} 7. -- k9 8. -- f6 0-1", "h8 h9 j9 g8 g7 k9 pass f6", "An", "white"),
        ("1. h8 -- 2. h9 -- 3. j9 black 4. g8 0-1", "h8 h9 j9 g8", "Bo", "black"),
    ],
)
def test_names_and_the_result_follow_the_seats_through_a_swap(written, moves, black, winner):
    assert summary(TAGS + written) == [(moves, black, winner)]
    assert summary(f"My games\n{TAGS}{written}\n\n{TAGS}{written}") == [(moves, black, winner)] * 2


def test_the_size_and_renju_are_recognised():
    (game,) = formats.read_text(TAGS + RENJU)
    assert (game.size, game.rule, game.rule_assumed) == (19, "renju", False)


def test_moves_copied_without_their_tags_are_told_from_moves_with_side_labels():
    assert summary("1. c3 d4 2. e3 black 3. f4 g5 0-1") == [("c3 d4 e3 f4 g5", "", "black")]
    assert summary("1. c3 black 2. d4 white 3. e3 black 0-1") == [("c3 d4 e3", "", "white")]


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("1. c3 d4\n2. e3 blue", "Line 8, move 4: “blue” is not a move."),
        (RENJU.replace("i7 g7", "i7 a1"), "Line 7, move 5: a1 is not one of the fifth moves"),
    ],
)
def test_a_broken_record_names_the_place(written, reason):
    with pytest.raises(Unreadable) as refused:
        formats.read_text(TAGS + written)
    assert reason in str(refused.value)
