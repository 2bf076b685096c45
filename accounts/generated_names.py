"""Friendly names for people who have not chosen one."""

import random
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import chain, product

#: English, Vietnamese, and the avatar that goes with the animal.
_ANIMALS = (
    ("Owl", "Cú", "owl"),
    ("Heron", "Cò", "bird"),
    ("Sparrow", "Sẻ", "bird"),
    ("Swallow", "Én", "bird"),
    ("Crane", "Hạc", "bird"),
    ("Parrot", "Vẹt", "bird"),
    ("Cat", "Mèo", "cat"),
    ("Tiger", "Hổ", "cat"),
    ("Leopard", "Báo", "cat"),
    ("Frog", "Ếch", "frog"),
    ("Toad", "Cóc", "frog"),
    ("Carp", "Chép", "fish"),
    ("Fish", "Cá", "fish"),
    ("Hare", "Thỏ", "hare"),
    ("Bear", "Gấu", "bear"),
    ("Badger", "Lửng", "bear"),
    ("Fox", "Cáo", "fox"),
    ("Wolf", "Sói", "fox"),
    ("Marten", "Chồn", "fox"),
    ("Mouse", "Chuột", "mouse"),
    ("Squirrel", "Sóc", "mouse"),
    ("Turtle", "Rùa", "turtle"),
)
_TRAITS = (
    ("Brave", "Gan Dạ"),
    ("Calm", "Điềm Tĩnh"),
    ("Swift", "Nhanh Nhẹn"),
    ("Clever", "Thông Minh"),
    ("Merry", "Vui Vẻ"),
    ("Gentle", "Dịu Dàng"),
    ("Curious", "Tò Mò"),
    ("Lucky", "May Mắn"),
    ("Patient", "Kiên Nhẫn"),
    ("Dreamy", "Mơ Mộng"),
    ("Kind", "Tốt Bụng"),
    ("Busy", "Chăm Chỉ"),
    ("Bold", "Táo Bạo"),
    ("Witty", "Hóm Hỉnh"),
    ("Quiet", "Trầm Lặng"),
    ("Sunny", "Rạng Rỡ"),
    ("Nimble", "Khéo Léo"),
    ("Mighty", "Mạnh Mẽ"),
    ("Playful", "Tinh Nghịch"),
    ("Wise", "Uyên Bác"),
    ("Eager", "Hăng Hái"),
    ("Polite", "Lịch Sự"),
    ("Careful", "Cẩn Thận"),
    ("Humble", "Khiêm Tốn"),
    ("Hopeful", "Lạc Quan"),
    ("Loyal", "Trung Thành"),
    ("Honest", "Thật Thà"),
    ("Friendly", "Thân Thiện"),
    ("Lively", "Hoạt Bát"),
    ("Steady", "Vững Vàng"),
    ("Proud", "Kiêu Hãnh"),
    ("Sleepy", "Ngái Ngủ"),
    ("Tiny", "Tí Hon"),
    ("Sharp", "Sắc Sảo"),
    ("Generous", "Hào Phóng"),
    ("Graceful", "Duyên Dáng"),
    ("Roaming", "Lãng Du"),
    ("Carefree", "Vô Tư"),
    ("Sturdy", "Bền Bỉ"),
    ("Secret", "Bí Ẩn"),
)
_AVATAR_OF_WORD = {word: avatar for *words, avatar in _ANIMALS for word in words}
_BATCH = 30


@lru_cache(maxsize=4)
def _plain_names(language: str) -> dict[str, list[str]]:
    """By their first word."""
    by_word: dict[str, list[str]] = {}
    for animal, trait in product(_ANIMALS, _TRAITS):
        name = f"{animal[1]} {trait[1]}" if language == "vi" else f"{trait[0]} {animal[0]}"
        by_word.setdefault(name.split()[0], []).append(name)
    return by_word


def batches(language: str, avoiding: Set[str] = frozenset()) -> Iterator[list[str]]:
    """Ever roomier sets of candidates: plain names, then names with longer numbers."""
    plain = _plain_names(language)
    words = [word for word in plain if word not in avoiding] or list(plain)
    preferred = list(chain.from_iterable(plain[word] for word in words))
    yield random.choices(preferred, k=_BATCH)
    for digits in (2, 4, 6, 9):
        numbers = range(10 ** (digits - 1), 10**digits)
        yield [f"{name} {random.choice(numbers)}" for name in random.choices(preferred, k=_BATCH)]


def looks_generated(name: str) -> bool:
    words = name.rstrip("0123456789 ")
    return any(
        words in (f"{trait[0]} {animal[0]}", f"{animal[1]} {trait[1]}")
        for animal in _ANIMALS
        for trait in _TRAITS
    )


def avatar_for(name: str) -> str:
    """The animal that a name mentions, or else one that the name always gets."""
    mentioned = (_AVATAR_OF_WORD[word] for word in name.split() if word in _AVATAR_OF_WORD)
    return next(mentioned, _ANIMALS[sum(map(ord, name)) % len(_ANIMALS)][2])
