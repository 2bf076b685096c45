import json
import re
import subprocess
import sys

import pytest
from django.utils import translation

from games.five.records import formats
from games.five.records.model import Unreadable
from games.rules.caro.wording import RULE_NAMES
from tests.support.games import corpus
from tests.support.servers.site import ROOT

MOVES = ("h8", "i9", "h9", "j10", "h10", "g7")
PSQ_MOVES = "8,8,0\n9,7,0\n8,7,31\n10,6,1200\n8,6,5\n7,9,16\n"
SAMPLES = {
    "sgf": "(;GM[4]FF[4]SZ[15]PB[José]PW[Zoë]\n;B[hh];W[ig]\n;B[hg]C[café];W[jf]\n;B[hf];W[gi])\n",
    "psq": f"Piskvorky 15x15, 11:11, 0\n{PSQ_MOVES}José\nZoë\n-1\n",
    "rec": "José\nZoë\n7,12,0\n8,11,0\n7,11,31\n9,10,1200\n7,10,5\n6,13,16\n",
    "moves": "Black: José\nWhite: Zoë\nh8 i9\nh9 j10\nh10 g7\n",
}
RESAVINGS = {
    "as it is": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "GBK": lambda text: text.replace("José", "黑方棋手").replace("Zoë", "白").encode("gbk"),
    "Shift JIS": lambda text: re.sub("José|Zoë|café", "五目並べ十", text).encode("cp932"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.strip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
    "capitals": lambda text: text.upper().encode(),
    "small letters": lambda text: text.lower().encode(),
    "title": lambda text: f"Ván đấu ở câu lạc bộ [2024], bàn A1\n{text}".encode(),
}


def read(text, **options):
    return formats.read(text.encode(), **options)


def refusal(text, **options):
    with pytest.raises(Unreadable) as refused:
        read(text, **options)
    return str(refused.value)


@pytest.mark.parametrize("kind", SAMPLES)
def test_ordinary_resavings_give_the_same_moves(kind):
    for name, resave in RESAVINGS.items():
        assert [game.moves for game in formats.read(resave(SAMPLES[kind]))] == [MOVES], name
    (game,) = read(SAMPLES[kind])
    assert (game.black, game.white, game.rule_assumed) == ("José", "Zoë", True)
    assert game.size == (20 if kind == "rec" else 15)
    assert [game.moves for game in read(SAMPLES[kind] * 3)] == [MOVES] * 3


@pytest.mark.parametrize(
    ("names", "encoding", "declared"),
    [
        (("Ý", "Ân"), "utf-8", ""),
        (("Ý", "Ân"), "utf-8", "CA[cp1252]"),
        (("Müller", "Sørensen"), "cp1252", "CA[cp1252]"),
        (("黑方棋手", "白"), "gbk", "CA[gbk]"),
    ],
)
def test_names_in_utf_8_or_a_declared_encoding_are_not_guessed_at(names, encoding, declared):
    text = "(;GM[4]{}PB[{}]PW[{}];B[hh])".format(declared, *names)
    (game,) = formats.read(text.encode(encoding))
    assert (game.black, game.white) == names


@pytest.mark.parametrize(
    "text",
    [
        "h8i9h9j10h10g7",
        "H8, I9, H9, J10, H10, G7.",
        "1. h8 i9 2. h9 j10 3. h10 g7 *",
        "1.h8 2.i9 3.h9 4.j10 5.h10 6.g7",
        "1) h8\n2) i9\n3) h9\n4) j10\n5) h10\n6) g7",
        "1\th8\ti9\n2\th9\tj10\n3\th10\tg7",
        "1–2 h8 i9\n3–4 h9 j10\n5–6 h10 g7",
        "No.,Black,White\n1,h8,i9\n2,h9,j10\n3,h10,g7",
        "X: h8\nO: i9\nX: h9\nO: j10\nX: h10\nO: g7",
        "Moves: h8-i9-h9-j10-h10-g7",
        '[Event "Club night"]\n[Site "A1"]\n\n1. h8 i9 2. h9 j10 3. h10 g7',
        "h8 i9 h9\n\nj10 h10 g7",
        "h8i9\nh9j10\nh10g7",
        "h8 i9 -- -- h9 j10 h10 g7 pass",
        "-- A game --\nh8 --> i9 --> h9\n-----\nj10 h10 g7\n--",
        "# An opening\nh8 i9 h9\n# and its sequel\nj10 h10 g7",
        "ｈ８ ｉ９\u00a0h09 j10 h10 g7",
    ],
)
def test_move_text_as_people_type_it(text):
    assert [game.moves for game in read(text)] == [MOVES]


@pytest.mark.parametrize(
    "text",
    [
        "h8 i9 h9\nh8 g7 g8",
        "h8 i9 h9\n\nh8\ng7\ng8",
        "Game 1\nh8 i9 h9\nGame 2\nh8 g7 g8",
        "Ván 1: h8 i9 h9\nVán 2: h8 g7 g8",
        "1. h8 i9\n2. h9\n1. h8 g7\n2. g8",
        "h8 i9 h9 1-0\nh8 g7 g8 0-1",
    ],
)
def test_several_games_of_move_text(text):
    assert [game.moves for game in read(text)] == [("h8", "i9", "h9"), ("h8", "g7", "g8")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No moves were found."),
        ("h8 i9\nh9 oops g7", "Line 2, move 4: “oops” is not a move."),
        ("h8\ni9\noops\ng7", "Line 3, move 3: “oops” is not a move."),
        ("h8 i9 9 g7", "Line 1, move 3: “9” is not a move."),
        ("h8 i9 b 9 g7", "Line 1, move 3: “b 9"),
        ("h8\ni9\nh8", "Line 3, move 3: h8 is taken."),
        ("h8 p1", "Line 1, move 2: p1 is not on a board of 15×15."),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", "move 10: a5 comes after the game was won."),
        ("Rule: renju\nh8 a1 i8 a3 j9 a5 j10 a7 j8", "Line 2, move 9: Black (X) may not play j8"),
        ("Rule: chess\nh8", "Line 1: The rule “chess” is not one of"),
        ("h8 i9 h9\nGame 2\nh8 h8", "Game 2. Line 3, move 2: h8 is taken."),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n9,9,0", "Line 3, move 2: “9,x,0” is not a move."),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,1", "Line 3, move 2: “9,1” is not a move."),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "Line 3, move 2: “9” is not a move."),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0", "Line 3, move 2: 16,1 is not on a board"),
        ("Piskvorky 15x20, 0:0, 0\n8,8,0", "A board of 15×20 is not supported."),
        ("A\nB\n8,8,0\nnine\n9,9,0", "Line 4, move 2: “nine” is not a move."),
        ("(;B[hh]\n;W[ig]", "Line 2: The file ends before a bracket is closed."),
        ("(;B[hh]\n;W[ig]\n<br>;B[aa])", "Line 3: “<br>;B[aa])” is not SGF."),
        ("(;B[hh])\n;W[ig])", "Line 2: A move stands outside"),
        ("(;B[hh];W[ig];B;W[aa])", "Move 3: A name, a value or a bracket is missing"),
        ("(;B[hh];B[ig])", "Move 2: A move out of turn"),
        ("(;B[hh];W[ig];AE[hh];B[aa])", "Move 3: Setting up or removing stones"),
        ("(;GM[3];B[hh])", "GM[3] is another game"),
        ("<database><game/></database>", "No moves were found."),
        ("<html><h1>h8</h1></html>", "not a game file"),
        ("https://example.org/#/h8i9\n", "This link holds no moves"),
        ("\x01h8 i9", "not a game file"),
        ("PK\x03\x04 (;B[hh])", "not a game file"),
        ("8,8,0\n9,9,0", "Line 1: Numbers alone do not say where the board begins."),
        ("A\nB\n20,0,0", "Line 3, move 1: 20,0 is not on a board of 20×20."),
        ("Rule: caro\nh8 i9 j8 -- g7", "Line 2, move 4: "),
        ("-- h8 i9", "Line 1, move 1: A game cannot begin with a pass."),
    ],
)
def test_a_broken_file_names_the_place_and_the_cause(text, reason):
    assert reason in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "1. h8 i9\n2. PASS g7",
        "h8\ni9\n--\ng7",
        "h8\ni9\n\npass\ng7",
        "h8 i9 bỏ lượt g7",
        "(;B[hh];W[ig];B[];W[gi])",
        "Piskvorky 15x15, 0:0, 0\n8,8,1\n9,7,1\n-1,-1,1\n7,9,1",
    ],
)
def test_a_pass_takes_a_turn_and_means_renju(text):
    (game,) = read(text)
    assert (game.moves, game.rule) == (("h8", "i9", "pass", "g7"), "renju")


@pytest.mark.parametrize("kind", formats.FORMATS)
def test_passes_that_end_a_game_of_renju_are_written_and_read(kind):
    (game,) = read("Rule: renju\nh8 i9 pass g7 pass pass")
    (back,) = read(formats.write(game, kind))
    assert (back.moves[2:], back.winner) == (("pass", "g7", "pass", "pass"), "draw")


def test_rec_counts_from_zero_on_a_board_of_twenty():
    for size in (None, 15):
        (game,) = read("A\nB\n10,10,7\n0,0,7\n19,19,7\n-1\n", size=size)
        assert (game.size, game.moves) == (20, ("k10", "a20", "t1"))
    assert read("\n\n3,3,0\n")[0].moves == ("d17",)


@pytest.mark.parametrize("above", ["", "\n", "My game\n", "Rule: renju\nSize: 15\n"])
def test_typed_numbers_are_not_taken_for_rec(above):
    assert "Numbers alone" in refusal(f"{above}8,8\n9,9\n")


def test_run_together_lines_are_a_position_each_unless_they_are_one_game_wrapped():
    games = read("Size: 20\nRule: renju\nk10k11l12\nc5\nd4e5f4g6\n")
    assert [(g.size, g.rule, len(g.moves)) for g in games] == [(20, "renju", n) for n in (3, 1, 4)]
    rows = ["".join(f"{column}{row}" for column in "abcdefghij") for row in (1, 3)]
    assert [len(game.moves) for game in read("\n".join([*rows, "h8i9j8"]))] == [23]


def test_rules_are_known_by_the_names_that_pages_give_them():
    for language in ("en", "vi"):
        with translation.override(language):
            for rule, name in RULE_NAMES.items():
                assert read(f"Luật: {name.render(translation.gettext)}\nh8")[0].rule == rule
    for name, rule in [("tự do", "freestyle"), ("TU DO", "freestyle"), ("chặn 2 đầu", "caro")]:
        assert read(f"Luật: {name}\nh8")[0].rule == rule


def test_sgf_set_up_ranges_and_passes_load_or_are_named():
    start = "(;GM[4]SZ[15]AB[aa:ab]AW[ca:cb];B[hh];W[];B[tt];W[ig];B[ii];W[gg];B[ji];W[gh]"
    (game,) = read(start + ";B[jg];W[];B[tt])")
    assert game.moves == ("a15", "c15", "a14", "c14", "h8", "i9", "i7", "g9", "j7", "g8", "j9")
    assert refusal(start + ";B[?!];W[aa])").startswith("Move 9: “?!” is not a point")
    # The nonsense is named first, even where the rest would be refused too.
    uneven = start.replace("AW[ca:cb]", "").replace(";B[tt]", ";B[oo]")
    assert refusal(uneven + ";B[zz])").startswith("Move 9: ")
    assert "set-up has 2 black and 0 white" in refusal(uneven + ")")
    assert "pass" in refusal("(;RU[caro];B[hh];W[];B[ii])")
    assert read("(;SZ[20];B[tt])")[0].moves == ("t1",)


def test_a_set_up_is_put_in_an_order_that_the_rule_allows():
    (game,) = read("(;RU[caro]AB[ba:fa][oo]AW[ac:dc][aa][ga])")
    assert (len(game.moves), game.winner) == (12, None)


def test_sgf_follows_the_main_line_past_private_properties_and_escapes():
    text = r"(;5A[x]PB[a\]b]C[(;B[aa\])]RU[Taraguchi-10]RE[W+R];B[hh](;W[ig];)(;W[aa];B[bb]))"
    (game,) = read(text)
    assert (game.moves, game.black, game.rule, game.winner) == (MOVES[:2], "a]b", "renju", "white")


def test_the_rule_is_the_readers_then_the_files_then_the_first_that_fits():
    overline = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1"
    assert read(overline)[0].winner == "black"
    assert read(f"Rule: standard\n{overline}")[0].winner is None
    assert read(f"Rule: standard\n{overline}", rule="caro")[0].winner == "black"
    (longer,) = read(f"{overline} k3")
    assert (longer.rule, longer.rule_assumed) == ("standard", True)


@pytest.mark.slow
def test_limits_refuse_what_is_past_them_and_nothing_less():
    assert len(read("(;B[hh])" * formats.MAX_GAMES)) == 5000
    assert "more than 5000 games" in refusal("(;B[hh])" * 5001)
    assert "more than 500000 moves" in refusal("(" + ";" * 500_001 + ")")
    assert "more than 500000 marks" in refusal("(;B[hh]CR" + "[aa:oo]" * 2300 + ")")
    assert "larger than 5 MB" in refusal(" " * formats.MAX_BYTES + "h8")
    assert "may be larger than 1 MB" in refusal("h8 " * 400_000)
    assert "more than 200000 lines" in refusal("\n" * 200_001 + "h8")
    assert read("(;" * 1000 + "B[hh]" + ")" * 1000)[0].moves == ("h8",)
    assert "nested more than 1000" in refusal("(;" * 1001 + "B[hh]" + ")" * 1001)
    assert read("h8\n" + "1-0\n" * 10)[0].winner == "black"
    assert "More than 10 lines give the result" in refusal("h8\n" + "1-0\n" * 11)
    assert "more points than the board" in refusal("(;AB" + "[aa:oo]" * 10_000 + ")")


def caro_record(*arguments):
    command = [sys.executable, "-m", "caro_site", "record", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.slow
def test_the_command_prints_a_file_or_one_line_of_refusal(tmp_path):
    file = tmp_path / "game.psq"
    file.write_text(SAMPLES["sgf"], encoding="utf-16")
    plain = caro_record(file)
    expected = {"size": 15, "rule": "freestyle", "moves": list(MOVES), "winner": None}
    nodes = [[0], *([n, at] + ["café"] * (n == 3) for n, at in enumerate(MOVES, 1))]
    assert json.loads(plain.stdout) == [expected | {"tree": nodes}]
    assert "C[café]" in caro_record(file, "--to", "sgf").stdout
    assert "freestyle was assumed" in plain.stderr
    named = caro_record(file, "--rule", "renju", "--to", "moves")
    assert named.stdout == "Size: 15\nRule: renju\nh8 i9 h9 j10 h10 g7\n"
    assert named.stderr.startswith("caro record: moves cannot hold variations, comments or marks")
    file.write_text("(;RU[renju]RE[adjourned];B[hh])")
    remarks = caro_record(file).stderr
    assert (
        "The result “adjourned” was not understood." in remarks and "15x15 was assumed" in remarks
    )
    file.write_text("(;B[hh];W[z\nz])")
    for broken in (caro_record(file), caro_record(tmp_path / "absent")):
        assert (broken.returncode, broken.stdout, broken.stderr.count("\n")) == (1, "", 1)


@pytest.mark.corpus
def test_every_real_file_loads_and_agrees_with_the_tournament_records():
    played = {row["source"]: row for row in corpus.rows("games.jsonl")}
    folder, compared = corpus.FOLDER / "records", 0
    listed = (folder / "SOURCES.tsv").read_text(encoding="utf-8").splitlines()
    for name, source, _note in (line.split("\t") for line in listed):
        games = formats.read((folder / name).read_bytes())
        assert len(games) == (2 if name == "two_trees.sgf" else 1), name
        if row := played.get(source):
            (game,) = games
            assert (game.rule, list(game.moves)) == (row["rule"], row["moves"]), name
            assert game.winner == ("draw", "black", "white")[int(name[-5])], name
            compared += 1
    assert (len(listed), compared) == (27, 20)
    (rec,) = formats.read((folder / "0102AIBe01.rec").read_bytes())
    assert (rec.size, rec.moves[0], rec.winner) == (20, "k10", "white")
