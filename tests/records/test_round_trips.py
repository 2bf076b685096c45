from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.five.records import formats
from games.five.records.model import Record, Unreadable, tidy_name, winner_on_board
from games.five.records.rule_names import RULES
from games.rules.caro.board import COLUMNS
from games.rules.caro.positions import IllegalMove, follow

LOOKALIKES = ["1,2,3", "-1", "?", "1,Renju", "Piskvorky 9x9", "(;B[aa])", "a\\", "#x", '"q"', "h8"]
names = st.sampled_from(LOOKALIKES) | st.text(max_size=12).map(tidy_name)


@st.composite
def records(draw):
    """Stones crowd into a patch, so that fives, overlines and fouls come about."""
    size, rule = draw(st.sampled_from([15, 19, 20, 30])), draw(st.sampled_from(RULES))
    left, bottom = draw(st.integers(0, size - 7)), draw(st.integers(1, size - 6))
    patch = [f"{COLUMNS[left + x]}{bottom + y}" for x in range(7) for y in range(7)]
    Random(draw(st.integers())).shuffle(patch)
    moves = tuple(patch[: draw(st.integers(1, 49))])
    try:
        follow(size, rule, moves)
    except IllegalMove as error:
        moves = moves[: error.index]
    stated = draw(st.sampled_from([None, "black", "white", "draw"]))
    winner = winner_on_board(follow(size, rule, moves), len(moves)) or stated
    return Record(size, rule, moves, winner, draw(names), draw(names))


@pytest.mark.parametrize("kind", formats.FORMATS)
@settings(max_examples=60)
@given(games=st.lists(records(), min_size=1, max_size=3))
def test_what_is_written_is_read_back_the_same(kind, games):
    back = formats.read(formats.write_all(games, kind).encode())
    if kind == "moves":
        games = [replace(game, black="", white="") for game in games]
    as_read = {"stated_winner": None, "size_assumed": False, "size_anchor": None}
    assert [replace(game, **as_read) for game in back] == games


def test_nothing_is_assumed_about_move_text_that_the_site_wrote():
    (back,) = formats.read_text(formats.write(Record(15, "freestyle", ("h8", "i9")), "moves"))
    assert not back.size_assumed and not back.rule_assumed


def test_a_freestyle_game_keeps_its_winner_where_another_rule_is_usual():
    blocked = ("b1", "a1", "c1", "g1", "d1", "a3", "e1", "a5", "f1")
    text = formats.write(Record(15, "freestyle", blocked, "black"), "moves")
    (back,) = formats.read_text(text, guess="caro")
    assert (back.rule, back.winner) == ("freestyle", "black")


def damaged(data, random):
    for _ in range(random.randint(1, 4)):
        at, length = random.randrange(len(data) + 1), random.randint(0, 6)
        start = random.randrange(len(data) + 1)
        pieces = [
            b"",
            random.randbytes(length),
            data[start : start + 20],
            random.choice(
                [b"(;", b")", b"]", b"\\", b"\n", b",", b"9" * 30, b"AB[aa:", b"CA[hex]"]
            ),
            random.choice(["²", "٣", "İ", "\ufeff", "\0", "Size:", "0x0", "PL[W]", "“"]).encode(),
        ]
        data = data[:at] + random.choice(pieces) + data[at + length :]
    return data


def test_damaged_files_give_a_legal_game_or_a_one_line_refusal():
    game = Record(19, "renju", ("h8", "i9", "h9", "j10", "h10", "s19"), "white", "Đức", "Zoë")
    samples = [formats.write_all([game, game], kind).encode() for kind in formats.FORMATS]
    samples += [b"A\nB\n8,8,0\n9,9,0\n7,7,1\n", b"(;AB[aa:ab]AW[ca][cb];B[hh](;W[];B[tt])(;W[ii]))"]
    samples += [b'[Site "PlayOK"]\n[GameType "61,15"]\n1. h8 -- 2. i9 -- 3. j9 white 4. -- g7 0-1']
    samples += ["X: An\nh8 i9 -- -- j8\nKết quả: An thua (hết giờ)\n".encode()]
    random, outcomes = Random(7), {"read": 0, "refused": 0}
    for _ in range(2000):
        data = damaged(random.choice(samples), random)
        try:
            for record in formats.read(data):
                follow(record.size, record.rule, record.moves)
            outcomes["read"] += 1
        except Unreadable as refusal:
            assert len(str(refusal).splitlines()) == 1 and len(str(refusal)) < 200, data
            outcomes["refused"] += 1
    assert min(outcomes.values()) > 200
