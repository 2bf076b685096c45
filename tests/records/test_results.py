"""Who won, as files and people word it, and the rule that fits."""

import pytest

from games.five.records import checking, formats
from games.five.records.model import Unreadable

MOVES = "h8 i9 j8 i8"
#: Black's last stone makes five between two of White's.
BLOCKED = ";B[bb];W[ab];B[cb];W[gb];B[db];W[ad];B[eb];W[af];B[fb]"
SIX = ";B[bb];W[ad];B[cb];W[af];B[db];W[ah];B[fb];W[aj];B[gb];W[al];B[eb]"
TWO_THREES = ";B[cc];W[oa];B[dc];W[oc];B[ed];W[oe];B[ee];W[og];B[ec]"
WORDINGS = {
    "white": [
        "Black resigned, White wins",
        "Black resigned",
        "Black (X) lost on time",
        "Black lost to White",
        "White wins by resignation",
        "White beats Black",
        "White won (Black ran out of time)",
        "Won by White",
        "Black resigned. Winner: White",
        "Đen thua",
        "Den xin thua",
        "Trắng thắng do Đen hết giờ",
        "W+Resign",
        "0:1",
        "0 – 1 (time)",
        "白胜",
        "黑超时负",
        "白超时胜",
    ],
    "black": ["B+T", "B+", "X wins", "O resigns", "1-0", "1:0", "Black wins in 25 moves", "黑胜"],
    "draw": ["0.5-0.5", "0,5:0,5", "½-½", "1/2-1/2", "Draw by agreement", "Hoà", "Ván hòa", "和棋"],
}


def only(text, **options):
    (game,) = formats.read_text(text, **options)
    return game


def refusal(text, **options):
    with pytest.raises(Unreadable) as refused:
        formats.read_text(text, **options)
    return str(refused.value)


@pytest.mark.parametrize(
    "layout",
    [
        "{moves} {result}",
        "{moves}\n{result}",
        "{moves}\n\n{result}\n",
        "{moves}\nResult: {result}",
        "Kết quả: {result}\n{moves}",
        "Result;{result}\n{moves}",
        '[Result "{result}"]\n\n{moves}',
        "(;RE[{result}];B[hh];W[ig];B[jh];W[ih])",
    ],
)
def test_a_result_is_read_however_it_is_worded_and_wherever_it_stands(layout):
    for winner, wordings in WORDINGS.items():
        for result in wordings:
            game = only(layout.format(moves=MOVES, result=result))
            assert (" ".join(game.moves), game.winner) == (MOVES, winner), result


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        (f"{MOVES}\nWinner: X", "black"),
        (f"{MOVES}\nNgười thắng: O", "white"),
        (f"{MOVES}\nResult: White", "white"),
        (f"{MOVES}\nResult: *", None),
        (f"{MOVES}\nWinner: none", None),
        (f"{MOVES} 0-1\nBlack resigned", "white"),
        (f"{MOVES}\n# White wins", "white"),
        ("h8 i9\n# Black wins\nj8 i8\n# Black wins if White is careless", None),
        (f"How Black wins quickly\n{MOVES}", None),
        (f"Result: Bình won\nBlack: An\nWhite: Bình\n{MOVES}", "white"),
        (f"Đen: Hòa\nTrắng: An\n{MOVES}\nHòa thua", "white"),
        (f"Black: An\nWhite: Bo\n{MOVES}\nResult: Bo 0-1 An", "black"),
        (f"Black: An\nWhite: Bo\n{MOVES}\nResult: An 0-1 Bo", "white"),
        (f"{MOVES}\nResult: White (O) 0-1 Black (X)", "black"),
        (f"{MOVES}\nResult: X 1-0 O (time)", "black"),
        (f"{MOVES}\nWinner: Black (timeout)", "black"),
        (f"{MOVES}\nWinner: Black, White resigned", "black"),
        (f"Trắng: Trang\n{MOVES}\nTrang thắng", "white"),
        (f"{MOVES}\nTrang thang", "white"),
    ],
)
def test_winners_names_and_comments(text, winner):
    assert only(text).winner == winner


@pytest.mark.parametrize(
    "ending",
    [
        "Result: adjourned",
        "Result: 3-2",
        "Black did not win",
        "Black was beaten and lost",
        "Black wins, White wins",
        "Lost to Black",
        "Result: White (timeout)",
        "resign",
        "Winner: Zoë",
        "Hòa thắng",
        "Trang thắng",
        "Winner: Black, timeout",
        "Winner: X - forfeit",
        "Người thắng: X, hết giờ",
    ],
)
def test_a_result_that_is_not_certain_is_refused(ending):
    assert refusal(f"{MOVES}\n{ending}").startswith("Line 2: The result “")


def test_a_name_that_is_also_a_side_or_two_results_that_differ_are_refused():
    assert "not understood" in refusal(f"Đen: Trang\n{MOVES}\nTrang thắng")
    assert "two results" in refusal(f"Result: 1-0\n{MOVES} 0-1")


def test_an_sgf_result_that_is_not_understood_is_noted():
    games = formats.read_text("(;RE[Void];B[hh])(;RE[later];B[hh])(;RE[W+3.5];B[hh])")
    assert [game.winner for game in games] == [None, None, "white"]
    (note,) = formats.notes_on(games)
    assert note.render().startswith("Game 2. The result “later” was not understood.")


@pytest.mark.parametrize(
    "text",
    [
        "h8 i9\nBlack resigned\ng7 g8\nWhite resigned",
        "h8 i9\n\nBlack resigned\n\ng7 g8\n\nWhite resigned",
        "Result: 0-1\nh8 i9\n\nResult: 1-0\ng7 g8",
        "Result: 0-1\nh8 i9\nResult: 1-0\ng7 g8",
        "0-1\nh8 i9\n\n1-0\ng7 g8",
        "0-1\nh8 i9\n1-0\ng7 g8",
        "h8 i9\n0-1\ng7 g8\n1-0",
        "h8 i9\n\n0-1\n\ng7 g8\n\n1-0",
        "Game 1\nh8 i9\n\n0-1\nGame 2\ng7 g8\n\n1-0",
        '[Result "0-1"]\nh8 i9\n0-1\n[Result "1-0"]\ng7 g8\n1-0',
        "Game 1\nh8 i9 0-1\nGame 2\ng7 g8 1-0",
    ],
)
def test_each_of_several_games_gets_its_own_result(text):
    assert [game.winner for game in formats.read_text(text)] == ["white", "black"]


@pytest.mark.parametrize(
    ("result", "moves", "expected"),
    [
        ("W+R", BLOCKED, ("caro", 9, "white")),
        ("0", BLOCKED, ("caro", 9, "draw")),
        ("B+", BLOCKED, ("freestyle", 9, "black")),
        ("W+R", SIX, ("standard", 11, "white")),
        ("W+F", SIX, ("renju", 10, "white")),
        ("W+Foul", TWO_THREES, ("renju", 8, "white")),
        ("W+F", ";B[hh]", ("freestyle", 1, "white")),
    ],
)
def test_an_assumed_rule_fits_the_files_result(result, moves, expected):
    game = only(f"(;RE[{result}]{moves})")
    assert (game.rule, len(game.moves), game.winner, game.rule_assumed) == (*expected, True)


def test_the_board_overrules_the_file_aloud_and_only_under_that_rule():
    game = only(f"(;RU[freestyle]RE[W+R]{BLOCKED})")
    assert game.winner == "black"
    assert "gives a win for White (O), but the board shows" in game.notes[0].render()
    assert checking.with_rule(game, "caro").winner == "white"


def test_a_renju_game_may_end_in_a_foul_that_white_won_by():
    game = only(f"(;RU[Renju]RE[W+]{TWO_THREES})")
    assert (len(game.moves), game.winner) == (8, "white")
    assert game.notes[0].render() == "Black (X) lost by a foul at e13, which is left out."
    for kind in formats.FORMATS:
        back = only(formats.write(game, kind))
        assert (back.rule, back.moves, back.winner) == ("renju", game.moves, "white")
    for result in ("", "B+"):
        assert "needs the result 0-1" in refusal(f"(;RU[Renju]RE[{result}]{TWO_THREES})")
    assert "may not play e13" in refusal(f"(;RU[Renju]RE[W+]{TWO_THREES};W[oo])")
