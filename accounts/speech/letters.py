"""Reads a text as the letters that its characters could stand for."""

import re
import string
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from accounts import lookalikes, names

#: The five tones, and the marks of â, ă and ơ.
_VIETNAMESE_MARKS = frozenset("\u0300\u0301\u0303\u0309\u0323\u0302\u0306\u031b")
_SYLLABLE = re.compile(
    r"(?:ngh?|[cgknpt]h|gi|qu|tr|[bcdghklmnprstvx])?[aeiouy]{1,3}(?:ch|n[gh]|[cmnpt])?"
)
#: Such as LATIN LETTER SMALL CAPITAL F, which Unicode does not list as confusable.
_NAMED_LETTER = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL) ([A-Z])(?: WITH .*)?$")
_STAND_INS = {
    **{"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "9": "g"},
    **{"@": "a", "$": "s", "!": "i", "|": "il", "*": "aeiouycặịồụéĩứ"},
    **{"I": "il", "l": "li", "v": "vu", "V": "vu", "Ð": "đ", "ð": "đ", "Ɖ": "đ", "ɖ": "đ"},
}
_RUN = re.compile(r"[^\W\d_]+")


class Character(NamedTuple):
    #: Empty for a space, and for punctuation that resembles no letter.
    readings: frozenset[str]
    #: Whether a word may start here: after a space, or as in "BigWord" and "2words".
    starts_word: bool


def visible(text: str) -> str:
    """In composed form, without what draws nothing, and without marks that no letter takes."""
    shown = "".join(c for c in text if unicodedata.category(c) != "Cf")
    composed = unicodedata.normalize("NFKC", names.unshaped(shown))
    return "".join(c for c in composed if unicodedata.category(c)[0] != "M")


def is_syllable(word: str) -> bool:
    """Whether it is spelt as a Vietnamese word could be."""
    return bool(_SYLLABLE.fullmatch(names.search_key_of(word)))


@cache
def _latin_by_look() -> dict[str, str]:
    return {lookalikes.skeleton(letter): letter.lower() for letter in string.ascii_letters}


def _latin_like(base: str) -> set[str]:
    if base in _STAND_INS:
        return set(_STAND_INS[base])
    if base.isascii() or base in "đĐ":
        return {base.lower()} if base.isalpha() else set()
    looks = (_latin_by_look().get(lookalikes.skeleton(form)) for form in (base, base.upper()))
    named = _NAMED_LETTER.search(unicodedata.name(base, ""))
    return set(filter(None, looks)) | ({named[1].lower()} if named else set())


@lru_cache(maxsize=4096)
def _readings(character: str, *, keeps_accents: bool) -> frozenset[str]:
    parts = unicodedata.normalize("NFD", character)
    base, marks = parts[0], parts[1:]
    bare, accents = _latin_like(base), "".join(m for m in marks if m in _VIETNAMESE_MARKS)
    found = {unicodedata.normalize("NFC", letter + accents) for letter in bare}
    if not keeps_accents:
        found |= {letter.replace("đ", "d") for letter in bare}
    # As itself too, so that staff can list a word in any script.
    return frozenset(found | {character.lower()} if character.isalnum() else found)


def read(text: str) -> list[Character]:
    """One for each character of a `visible` text.

    In a Vietnamese word the accents are part of the spelling. Elsewhere they may be a disguise.
    """
    spelt = {
        index
        for run in _RUN.finditer(text)
        if len(run[0]) > 1 and is_syllable(run[0])
        for index in range(*run.span())
    }
    return [
        Character(
            _readings(character, keeps_accents=index in spelt),
            not (before.isalpha() and character.isalpha())
            or (before.islower() and character.isupper()),
        )
        for index, (before, character) in enumerate(zip(f" {text}", text, strict=False))
    ]
