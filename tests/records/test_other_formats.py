"""RenLib, Yixin, RenjuNet, the Chinese competition form, opening lists and links."""

import base64
from random import Random

import pytest

from games.five.records import formats, resizing, tree
from games.five.records.model import Unreadable
from games.rules.caro.positions import follow
from tests.records.test_reading import RESAVINGS
from tests.records.test_round_trips import damaged

MOVES = ("h8", "i9", "j8", "i8", "i7")
HEADER = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
LINE = bytes.fromhex("7800 6900 7a00 7900 8940")
#: h8 with a comment; i9 with a label, then j8; i8 with a mark; a label on g7, which is no move.
LIBRARY = (
    HEADER
    + b"\0\0\x78\x08Top\x08more\0\0"
    + b"\x69\x81\0\x01ab\0\0\x7a\x40\x79\xd0\x87\x43\0\x01c\0"
)
PLAYOK = '[Site "PlayOK"]\r\n[Black "An"]\r\n[White "Bo"]\r\n\r\n1. h8 i9 2. j8 i8 3. i7 0-1'
TEXTS = {
    "yixin": "15\n15\n5\n7 7\n6 8\n7 9\n7 8\n8 8\n",
    "renjunet": """<?xml version="1.0"?>
<database><rules><rule id="3" name="Yamaguchi"/></rules>
<players><player id="1" name="José" surname="Ito"/><player id="2" name="Zoë"/></players>
<tournaments><tournament id="9" name="Spring Cup" start="2026-03-01"/></tournaments>
<games><game id="1" rule="3" tournament="9" round="2" black="1" white="2" bresult="0" alt="g7">
<move>h8 i9 j8
i8 i7</move><info>café</info></game><game id="2" bresult="1"><move/></game></games></database>
""",
    "competition": "{[C5][José][Zoë][0-1][2026.3.1 10:00][Cup];\n"
    "B(H,8);W(I,9);B(J,8)MARK[1];\nW(I,8);B(I,7)}\n",
    "offsets": "0,0, 1,-1, 2,0, 1,0, 1,1\n",
    "gomocalc": "https://www.gomocalc.com/#/h8i9j8i8i7\n",
    "playok link": "https://www.playok.com/p/?g=gm+h8i9j8i8i7#5\n",
    "analysis link": "https://caro.example.org/analysis/?size=15&rule=caro&moves=h8+i9+j8+i8+i7&move=2\n",
}
BINARIES = {"renlib": HEADER + LINE, "oldest renlib": LINE, "pos": bytes.fromhex("05707e8e7f80")}
ENCODED = f"https://www.playok.com/p/?g=gm.{base64.b64encode(PLAYOK.encode()).decode()}"


def one(data, **options):
    (game,) = formats.read(data if isinstance(data, bytes) else data.encode(), **options)
    return game


@pytest.mark.parametrize("kind", TEXTS)
def test_ordinary_resavings_give_the_same_moves(kind):
    for name, resave in RESAVINGS.items():
        # XML's names have a case.
        if (kind, name) != ("renjunet", "capitals"):
            assert one(resave(TEXTS[kind])).moves == MOVES, name
    if kind != "renjunet":
        assert [game.moves for game in formats.read_text(TEXTS[kind] * 3)] == [MOVES] * 3


@pytest.mark.parametrize("kind", BINARIES)
def test_binary_files_are_told_by_their_content(kind):
    game = one(BINARIES[kind])
    assert (game.moves, game.size, game.size_assumed, game.tree) == (MOVES, 15, False, "")


def test_text_that_begins_like_a_binary_file_is_text():
    assert one("\th8 i9,j10").moves == ("h8", "i9", "j10")
    assert one("x: h8\no: i9".encode("utf-16-le")).moves == ("h8", "i9")


def test_a_renlib_tree_keeps_its_comments_marks_and_labels():
    game = one(LIBRARY)
    assert (game.moves, game.rule, game.rule_assumed) == (MOVES[:3], "renju", True)
    assert tree.unpack(game.tree) == [
        tree.Node(0),
        tree.Node(1, "h8", "Top\nmore", {"i8": "circle"}, {"i9": "ab", "g7": "c"}),
        tree.Node(2, "i9"),
        tree.Node(3, "j8"),
        tree.Node(2, "i8"),
    ]
    assert one(formats.write(game, "sgf")).tree == game.tree


@pytest.mark.parametrize(
    ("written", "comment"),
    [
        (b"\x48" + "黑棋必胜，这是最强的防守".encode("gbk") + b"\0\0", "黑棋必胜，这是最强的防守"),
        (b"\x60bra p\xfd", "bra på"),
        (b"\x60od\xe4\0", "odd"),
    ],
)
def test_renlib_comments_are_in_a_code_page_or_the_oldest_form(written, comment):
    assert tree.unpack(one(HEADER + b"\x78" + written).tree)[1].comment == comment


def test_renjunet_gives_names_result_event_and_offers():
    game = one(TEXTS["renjunet"])
    assert (game.black, game.white, game.winner) == ("José Ito", "Zoë", "white")
    assert (game.rule, game.event, game.date) == ("renju", "Spring Cup", "2026-03-01")
    nodes = tree.unpack(game.tree)
    assert (nodes[0].comment, nodes[0].other, nodes[4].labels) == (
        "café",
        {"RO": ["2"]},
        {"g7": "5"},
    )
    assert one(TEXTS["renjunet"].replace("Yamaguchi", "Gomoku - Swap2")).rule == "standard"


def test_the_competition_form_is_read_in_its_usual_encoding():
    game = one("{[C5][红队][蓝队][先手胜][2026.03.01 上海][杯赛];B(H,8);W(I,9)}".encode("gb2312"))
    assert (game.black, game.white, game.winner) == ("红队", "蓝队", "black")
    assert (game.event, game.date) == ("杯赛", "2026-03-01")


def test_a_playok_link_may_hold_the_whole_record():
    game = one(ENCODED)
    assert (game.moves, game.black, game.winner) == (MOVES, "An", "white")


def test_a_list_of_openings_takes_the_board_that_it_needs():
    games = formats.read_text("0,0, 1,0\n-8,-6\n")
    assert [(g.size, g.size_assumed, g.moves) for g in games] == [
        (20, True, ("k10", "l10")),
        (20, True, ("c16",)),
    ]


@pytest.mark.parametrize(
    "text", [TEXTS["offsets"], TEXTS["gomocalc"], "h8 i9", "(;B[hh]TR[aa](;W[ig])(;W[ab]LB[bb:x]))"]
)
def test_changing_an_assumed_size_is_the_same_as_giving_it(text):
    assumed = one(text)
    assert (assumed.size, assumed.size_assumed) == (15, True)
    for size in (19, 20, 30):
        assert resizing.with_size(assumed, size) == one(text, size=size)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (HEADER + LINE[:-2], "cut short at byte 28"),
        (HEADER + b"\x70\x40", "broken or cut short at byte 20"),
        (HEADER + b"\x78\x48no end", "cut short at byte 22"),
        (HEADER + b"\x78\0\x78\x40", "Move 2: h8 is taken."),
        ("15\n15\n3\n7 7\n6 8\n", "promises 3 moves, but has 2"),
        ("15\n15\n2\n7 7\n6 15\n", "Line 5, move 2: 6 15 is not on a board"),
        (TEXTS["renjunet"][:-30], "Line 7: The XML is broken"),
        ('<!DOCTYPE d [<!ENTITY e "h8">]><database><games>&e;</games></database>', "XML is broken"),
        ("{[C5][a][b][][][];B(H,8);B(I,9)}", "Move 2: A move out of turn"),
        ("{[C5][a][b][][][];B(H,8);W(I", "ends before a bracket is closed"),
        ("0,0, 1,1\n0,0, 1,x\n", "Line 2, move 2: “x” is not a move."),
        ("0,0, 1,1\nn/a,0, 1,1\n", "Line 2, move 1: “n/a” is not a move."),
        ("0,0, 1,1\n0,0, 1\n", "Line 2, move 2: “1” is not a move."),
        ("https://www.playok.com/p/?g=gm123456#3", "links are never opened"),
        ("https://www.gomocalc.com/#/h8t20", "If the board is larger, choose its size."),
    ],
)
def test_a_broken_file_names_the_cause(data, reason):
    with pytest.raises(Unreadable) as refused:
        one(data)
    assert reason in str(refused.value)


FUZZED = {kind: text.encode() for kind, text in TEXTS.items()} | BINARIES
FUZZED |= {"renlib tree": LIBRARY, "encoded link": ENCODED.encode()}
FUZZED["sgf tree"] = (
    b"(;RE[W+R]C[a\\]];B[hh]CR[aa:bb]LB[ig:x](;W[ig]N[n];B[])(;W[ih];AB[aa])(;B[cc]))"
)


@pytest.mark.slow
@pytest.mark.parametrize("kind", FUZZED)
def test_damaged_files_give_a_legal_game_or_a_one_line_refusal(kind):
    random, refused = Random(kind), 0
    for _ in range(300):
        data = damaged(FUZZED[kind], random)
        try:
            records = formats.read(data)
        except Unreadable as refusal:
            assert len(str(refusal).splitlines()) == 1 and len(str(refusal)) < 200, data
            refused += 1
            continue
        for record in records:
            follow(record.size, record.rule, record.moves)
            assert formats.write(record, "sgf").startswith("(;FF[4]"), data
    assert refused > 30
