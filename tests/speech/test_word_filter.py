from itertools import product

import pytest
from babel.messages.pofile import read_po
from django.core.exceptions import ValidationError

from accounts import generated_names, names
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from accounts.speech import links, word_filter
from accounts.speech.models import Word
from lobby.class_lists import matching, players
from lobby.class_lists.reading import lines
from tests.support.servers.site import ROOT

find = word_filter.matcher_with().find

RUDE = [
    *("FUCK", "f u c k", "f.u.c.k!", "fu ck you", "fuuuuck", "f*ck", "fvck", "fúck", "xxfuckxx"),
    *("sh1t", "5h!t", "$hit", "a$$", "b00bs", "BigDick", "dick69", "a_s_s", "s\u200bhit"),
    *(
        "\u0455h\u0456t",
        "ｆｕｃｋ",
        "𝐟𝐮𝐜𝐤",
        "ꜰᴜᴄᴋ",
        "f\u0336u\u0336c\u0336k\u0336",
        "kill   yourself",
    ),
    *("địt", "ĐỊT MẸ", "địtmẹ", "đ ị t", "đ.ị.t", "Ðịt", "lồn", "lo\u0302\u0300n", "lồnnnn", "Iồn"),
    *("cáilồn", "c ặ c", "đéo", "dit me may", "ditme", "đ m", "v.c.l", "ĐM", "thằng   ngu"),
    *("BigShit", "bullshit", "sonofabitch", "yacunt", "pornhub1", "phuck", "ph uck", "fu. ck"),
    *("đồ mất dạy", "dit.me", "đit mẹ", "đ cm", "d c m", "v cl"),
]
ORDINARY = [
    *("lớn", "lon", "lộn", "lồng", "lon bia", "các", "cac ban", "buổi", "bưởi", "buoi sang"),
    *("đeo", "đèo", "deo kinh", "đủ", "đu đủ", "du lich", "đủ mà", "du ma", "đi", "dĩ nhiên"),
    *("cút", "cụt", "cứ thế", "cứ t đi", "địch", "dịch", "chích", "nung", "tít", "cúm", "đồ ngủ"),
    *("con cac ban thi sao", "vai lon nuoc", "thằng Ngữ", "hạt óc chó", "mặt dây", "cho dễ"),
    *("class", "assess", "Scunthorpe", "cocktail", "analysis", "grape", "Essex", "therapist"),
    *("this hit", "he's hit", "the pen is red", "as soon as", "as s1", "Dickens", "Bob", "Niger"),
    *("f4 g5", "a5 s5", "t1 t5", "455", "Lớp 4A5", "1. h8 i9 2. f4 g4", "Yamashita", "spicy"),
    *("PhucKhang", "phuckhang2012", "Phuc K", "CúnTrắng", "cuntrang", "GambitChamp", "sushitime"),
    *("Siriporn", "Pornchanok", "Darshit", "Toshitaka", "Van Dyke", "tilts", "X's hit"),
    *("let's go, ok?", "Is this an A.I.?", "thua mất. Dạy mình đi", "mua đồ, ngu gì không"),
    *("choi dc m", "ok đc m", "sao lo z", "chị ch ăn", "được 10đ, m thì sao", "to se X, ban O"),
    *("danh thang cho de", "con phò mã", "RabbitChess", "quên mất dạy bạn"),
]
FAMILY = """
Nguyễn Trần Lê Phạm Hoàng Huỳnh Phan Vũ Võ Đặng Bùi Đỗ Hồ Ngô Dương Lý Đinh Đào Đèo Cù Dư
Lò Lù Ma Mã Tô Lâm Đàm Cao Chu Sầm Nông Nùng Lồ Sùng Giàng Vàng Thào Đồng Điêu Cấn Khúc Kim An"""
GIVEN = """
An Anh Ái Bích Các Cát Cúc Cư Cung Cường Chích Châu Di Diễm Diệu Du Dụ Dung Dũng Duy
Đạt Đĩnh
Địch Đình Đức Đủ Đông Gái Hiệp Hòe Hồ Kỳ Lan Loan Lộc Long Lợi Lớn Mai Mẫn Mơ Mỹ Nga Ngữ Ngư Nhu
Phát Phi Phú Phúc Phước Sen Sĩ Sử Sự Tít Tú Tý Út Ưng Vãi Xuân Y Ý"""


@pytest.mark.parametrize("text", RUDE)
def test_a_rude_word_is_found_through_its_disguise(text):
    assert find(text)
    assert find(f"chào bạn, {text}. Hello")


def test_ordinary_words_pass():
    assert {text: find(text) for text in ORDINARY if find(text)} == {}


def test_every_listed_word_is_found():
    entries = [entry.strip("*") for entry in word_filter.shipped("blocked")]
    assert [entry for entry in entries if not (find(entry) and find(entry.upper()))] == []


def test_the_lists_say_who_wrote_them():
    for path in (ROOT / "accounts/speech/words").iterdir():
        assert path.read_text(encoding="utf-8").startswith("# Model-written")


def blocked_among(texts):
    typed = {form for text in texts for form in (text, names.search_key_of(text))}
    return {text: word for text in typed if (word := find(text))}


@pytest.mark.slow
def test_the_whole_catalog_passes_with_and_without_accents():
    texts = []
    for path in (ROOT / "caro_site/locale/vi/LC_MESSAGES").glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                for side in (message.id, message.string) if message.id else ():
                    texts += [side] if isinstance(side, str) else side
    assert len(texts) > 3000
    assert blocked_among(texts) == {}


@pytest.mark.slow
def test_every_generated_name_passes():
    pairs = list(product(generated_names._ANIMALS, generated_names._TRAITS))
    plain = [name for a, t in pairs for name in (f"{t[0]} {a[0]}", f"{a[1]} {t[1]}")]
    numbers = ("", " 55", " 4551", " 717500", " 800855135")
    assert blocked_among(name + number for name in plain for number in numbers) == {}


@pytest.mark.slow
def test_vietnamese_names_pass_with_and_without_accents():
    given = GIVEN.split()
    pairs = [f"{a} {b}" for a, b in product([*FAMILY.split(), *given], given)]
    others = ["Nguyễn Đ. M. Anh", "Lê V. C. L.", "H'Dit Niê", "Y Phuk Êban"]
    assert blocked_among([*pairs, *map(str.upper, pairs)]) == {}
    assert [name for name in others if find(name)] == []


@pytest.mark.django_db
@pytest.mark.sqlite_only
def test_staff_add_and_allow_words_and_the_owner_turns_it_off(set_site):
    Word.objects.create(text="*noob*")
    Word.objects.create(text="rapping")
    Word.objects.create(text="dick", verdict="allow")
    Word.objects.create(text="tit for tits", verdict="allow")
    texts = ["supern00bs", "rapping", "Dick", "dickhead", "Tit for tits", "tits"]
    found = list(map(word_filter.finder(), texts))
    assert found == ["n00b", "rapping", None, "dickhead", None, "tits"]
    with pytest.raises(ValidationError, match="at least 3 letters"):
        Word(text="*a b*").full_clean()
    set_site(word_filter=False)
    word_filter.require_clean("noob")


@pytest.mark.django_db
@pytest.mark.sqlite_only
def test_a_stored_name_stays_but_nobody_takes_a_rude_one():
    user = User.objects.create(username="Sh1t")
    user.check_name("Sh1t")
    with pytest.raises(ValidationError, match="“Sh1t” is not allowed"):
        user.check_name("Sh1t 2")


@pytest.mark.django_db
@pytest.mark.sqlite_only
def test_a_class_list_leaves_out_only_the_rude_line():
    pasted = "1. Lò Thị Lớn\n2. Lo Thi Lon\n3. Cái Lồn\n4. Deo Van Cac\n5. Bùi Bích Phúc"
    proposed = matching.propose(lines.read(pasted), (), ())
    assert [line.skipped for line in proposed] == [None, None, "blocked_word", None, None]
    with pytest.raises(Refusal, match="malformed"):
        players.checked_name("Cái Lồn")


@pytest.mark.django_db
@pytest.mark.sqlite_only
def test_a_new_guest_cannot_take_a_link_for_a_name():
    with pytest.raises(Refusal, match="forbidden"):
        guests.save_as(User(is_guest=True), "see example.com")
    guests.save_as(User(is_guest=True), "Trần H.Ly")
    guests.save_as(User(), "example.com")
    assert User.objects.count() == 2


def test_links_are_told_from_sentences():
    found = ["http://x", "www.x", "a.com", "A.VN/b", "t.me/x", "x.zip/a", "10.0.0.1", "a . com"]
    found += ["a(dot)com", "a chấm com", "a\u200b.ｃｏｍ", "a。com"]
    plain = ["Good. Come again", "ok.thanks", "1. h8 2. i9", "3.5/4", "Hay.Chơi lại", "Hi. Net?"]
    assert [text for text in found + plain if links.has_link(text)] == found
