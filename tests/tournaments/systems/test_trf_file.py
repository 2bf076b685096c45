import unicodedata
from datetime import date

import pytest

from lobby.tournaments.systems import Crosstable, Entrant, Header, Pairing, Result, trf
from tests.support.crosstables import DRAW, WIN, event


def player_lines(table):
    return [line for line in trf(table, Header("Cup")).split("\r\n") if line.startswith("001")]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Đặng Thị Hương", "Dang Thi Huong"),
        (unicodedata.normalize("NFD", "Nguyễn Văn Đức"), "Nguyen Van Duc"),
        ("Lan\r\n001\tAnh\x00", "Lan 001 Anh"),
        ("五子棋 🙂", "Player 1"),
        ("ữ" * 50, "u" * 33),
    ],
)
def test_any_name_keeps_the_columns(name, written):
    entrants = (Entrant(1, name, 1712), Entrant(2))
    line, _ = player_lines(Crosstable("swiss", entrants, (Pairing(1, 1, 2, (WIN,)),), rounds=1))
    assert line.isascii()
    fields = (line[14:47].rstrip(), line[48:52], line[80:84], line[85:89], line[91:])
    assert fields == (written, "1712", " 1.0", "   1", "   2 w 1")


def test_the_header_stays_on_its_lines():
    text = trf(event("swiss", 2, rounds=3), Header("Giải\n001 Tết", date(2027, 2, 6)))
    assert text.startswith("012 Giai 001 Tet\r\n042 2027/02/06\r\n062 2\r\n")
    assert "142 3\r\n" in text


def test_unplayed_games_are_told_apart_and_the_round_in_progress_is_left_out():
    forfeit = Pairing(1, 1, 2, (Result(0, 1, forfeit=True),))
    table = event("swiss", 4, forfeit, Pairing(1, 3, None), Pairing(2, 2, 3), rounds=2)
    cells = [line[91:] for line in player_lines(table)]
    assert cells == ["   2 w -", "   1 b +", "0000 - U", "0000 - Z"]


def test_each_of_two_games_has_a_round_and_the_dutch_system_is_not_claimed():
    table = event("swiss", 2, Pairing(1, 1, 2, (DRAW, WIN)), rounds=1, games=2)
    assert [line[91:] for line in player_lines(table)] == [
        "   2 w =     2 b 1",
        "   1 b =     1 w 0",
    ]
    assert "192 CUSTOM_DOUBLESWISS" in trf(table, Header("Cup"))
