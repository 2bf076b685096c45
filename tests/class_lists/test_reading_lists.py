"""Finding the names in a pasted list."""

import csv
import io
import random
import unicodedata

import pytest

from accounts import names
from accounts.refusals import Refusal
from lobby.class_lists import matching
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading import lines

THREE = ["Nguyễn Văn An", "Trương Thị Bình", "Hồ Nam"]
FAMILIES = ("Nguyễn", "Trần", "Lê", "Hồ", "Trương", "Danh", "Tô", "Đỗ", "Tống", "O'Brien")
MIDDLES = ("Văn", "Thị", "Gia", "Hoàng Bảo", "Ngọc")
GIVEN = ("An", "Ánh", "Nam", "Trường", "Đức", "Sơn", "Lộc", "Khôi", "Tiên", "Anne-Marie")


def found(text):
    return [line.name for line in lines.read(text) if not line.skipped]


@pytest.mark.parametrize(
    "text",
    [
        "\n  Nguyễn  Văn\xa0An \r\n\r\nTrương Thị Bình\rHồ Nam\n\n",
        "\ufeffDANH SÁCH LỚP 7A\nNguyễn Văn An\nTrương Thị Bình\u200b\nHồ Nam\nTổng số: 3",
        "Giải cờ mùa xuân\n1. Nguyễn Văn An\n2)Trương Thị Bình\n03 - Hồ Nam\n4.",
        "1.\tNguyễn Văn An\n2.\tTrương Thị Bình\nHồ Nam",
        "Players:\n- Nguyễn Văn An\n• Trương Thị Bình\n\uf0b7\tHồ Nam",
        "Nguyễn Văn An, Trương Thị Bình, Hồ Nam",
        "Nguyễn Văn An,\nTrương Thị Bình,\nHồ Nam",
        "1 Nguyễn Văn An 01/02/2013 Nam\n2 Trương Thị Bình 3/4/2013 Nữ\n3 Hồ Nam 5.6.2013 Nam",
        "Họ và tên\nNguyễn Văn An\nTrương Thị Bình\nHồ Nam",
        "STT\tHọ và tên\t\tLớp\n1\tNguyễn Văn\tAn\t7A\n2\tTrương Thị\tBình\t7A\n3\tHồ\tNam\t7A",
        "Họ tên\tTên\nNguyễn Văn An\tAn\nTrương Thị Bình\tBình\nHồ Nam\tNam",
        "Họ tên cha,Họ tên\nNguyễn Ba,Nguyễn Văn An\nTrương Tư,Trương Thị Bình\nHồ Năm,Hồ Nam",
        'TT\t"Họ và\ntên"\t"Ngày\nsinh"\n1\tNguyễn Văn An\t\n2\tTrương Thị Bình\t\n3\tHồ Nam\t',
        "STT\tHọ tên\tSTT\tHọ tên\n1\tNguyễn Văn An\t3\tTrương Thị Bình\n2\tHồ Nam\t\t",
        "STT,Các em,Lớp\n1,Nguyễn Văn\tAn,7A\n2,Trương Thị Bình,7A\n3,Hồ Nam,7A",
        "sep=;\nTên;Họ đệm\nAn;Nguyễn Văn\nBình;Trương Thị\nNam;Hồ",
        "| # | Name |\n|---|---|\n| 1 | Nguyễn Văn An |\n| 2 | Trương Thị Bình |\n| 3 | Hồ Nam |",
        "Nguyễn Văn An\tHà Nội\nTrương Thị Bình\tHà Nội\nHồ Nam\tHà Nội",
        "Nguyễn\tVăn\tAn\nTrương\tThị\tBình\nHồ\t\tNam",
        "Nguyễn Văn An\nTrương Thị Bình\nHồ Nam\n" * 2,
        "STT\tHọ tên\n1\tNguyễn Văn An\n2\tTrương Thị Bình\n3\tHồ Nam\n" * 2,
    ],
)
def test_each_way_of_writing_a_list_gives_the_same_class(text):
    assert found(text) == THREE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Last name,First name,Email\nLee,Ann,a@b.c", ["Ann Lee"]),
        ('Name,Class\n"Lee, Ann",7A', ["Lee, Ann"]),
        ('"Tí" Sún\nA. Smith\nJohn Roe, Jr.', ['"Tí" Sún', "A. Smith", "John Roe, Jr."]),
        ("An, Bình, Chi\nDũng, Em", ["An", "Bình", "Chi", "Dũng", "Em"]),
        (
            "An, Bình, Chi\nDũng, Em, Giang\nHà\nKhoa",
            ["An", "Bình", "Chi", "Dũng", "Em", "Giang", "Hà", "Khoa"],
        ),
        ("Lan\nLAN\nLan (2)\nLân", ["Lan", "LAN (3)", "Lan (2)", "Lân"]),
        ("Công Tằng Tôn Nữ Hoàng Thị Minh Nguyệt", ["Công T. T. Nữ H. Thị Minh Nguyệt"]),
        ("Player 1\nPlayer 2\n王小明", ["Player 1", "Player 2", "王小明"]),
    ],
)
def test_awkward_names_are_kept(text, expected):
    assert found(text) == expected


def test_a_line_that_is_left_out_says_why():
    text = f"Lớp 7A\nSTT\tHọ tên\tLớp\n\n1\tLan\t7A\n2\t\t7A\n3\t{'a' * 33}\t7A"
    told = [(line.number, line.skipped) for line in lines.read(text)]
    assert told == [(1, "title"), (2, "header"), (4, None), (5, "no_name"), (6, "bad_name")]


@pytest.mark.parametrize("text", ["An\n" * 201, "1\n" * 301, "a" * 20_001, "An," * 400])
def test_a_list_that_is_too_long_is_refused_with_the_limits(text):
    with pytest.raises(Refusal) as refused:
        lines.read(text)
    assert "200 names" in refused.value.message


def as_table(dice, people):
    split, header = dice.random() < 0.5, dice.random() < 0.7
    columns = [["STT", *map(str, range(1, len(people) + 1))]] * dice.randrange(2)
    if split:
        columns += [["Họ đệm", *(p[0] for p in people)], ["Tên", *(p[1] for p in people)]]
    else:
        columns += [["HỌ VÀ TÊN", *map(" ".join, people)]]
    others = [
        ["Ngày sinh", *(f"{dice.randint(1, 28)}/3/2013" for _ in people)],
        ["Giới tính", *(dice.choice(("Nam", "Nữ")) for _ in people)],
        ["Lớp", *("7A" for _ in people)],
    ]
    columns += dice.sample(others, dice.randint(1, 3))
    quoting = dice.choice((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
    writer = csv.writer(out := io.StringIO(), delimiter=dice.choice("\t,;"), quoting=quoting)
    writer.writerows(list(zip(*columns, strict=True))[not header :])
    return out.getvalue().splitlines()


def as_text(dice, people):
    marker = dice.choice(("", "{}. ", "{})", "{}\t", "{:02} ", "- ", "• "))
    return [marker.format(number) + " ".join(p) for number, p in enumerate(people, 1)]


def test_random_classes_come_back_whole_however_they_are_written():
    everyone = [(f"{f} {m}", g) for f in FAMILIES for m in MIDDLES for g in GIVEN]
    for seed in range(300):
        dice = random.Random(seed)
        people = dice.sample(everyone, dice.randint(5, 20))
        rows = dice.choice((as_table, as_text))(dice, people)
        for _ in range(dice.randrange(3)):
            rows.insert(dice.randrange(len(rows)), dice.choice(("", "  ", "\t\t")))
        rows[:0] = dice.sample(["TRƯỜNG THCS LÊ LỢI", "Danh sách lớp 7A"], dice.randrange(3))
        text = dice.choice(("\n", "\r\n")).join(rows)
        text = unicodedata.normalize(dice.choice(("NFC", "NFD")), text)
        assert found(text) == [" ".join(person) for person in people], (seed, text)


def test_whatever_is_pasted_no_word_is_lost_and_no_name_is_invalid():
    pieces = [*'\n\n\n\t,;|" .-1\0\u0301\u202e\ud800', "Lí", "Tên", "Họ", "Name", "x" * 31]
    for seed in range(500):
        dice = random.Random(seed)
        text = "".join(dice.choices(pieces, k=dice.randint(0, 25)))
        read, kept = lines.read(text), found(text)
        shown = {line.number: line.text for line in read}
        assert "".join(shown.values()).count("Lí") == text.count("Lí"), repr(text)
        assert len(set(map(names.key_of, kept))) == len(kept), repr(text)
        for name in kept:
            names.validate_name(name)


@pytest.mark.django_db
@pytest.mark.sqlite_only
def test_earlier_players_are_taken_only_when_most_of_the_list_matches():
    made = [("An", "7A"), ("Bình", "7A"), ("Chi", "7A"), ("An", "7B")]
    earlier = [MadePlayer(user_id=n, name=name, group=g) for n, (name, g) in enumerate(made, 1)]

    def proposed(text, entered=()):
        return [(p.action, p.user) for p in matching.propose(lines.read(text), entered, earlier)]

    assert proposed("an\nBình\nDũng") == [("known", 1), ("known", 2), ("new", None)]
    assert proposed("Chi\nGiang\nHà") == [("new", 3), ("new", None), ("new", None)]
    assert proposed("Chi\nHà", {"hà"}) == [("known", 3), ("entered", None)]
