"""Names that would pass for the site's own, in either of its languages."""

import re
import unicodedata
from functools import cache

from accounts import lookalikes

#: The end of every bot account's name, so that no page, file or client can leave the label out.
BOT_LABEL = " (BOT)"
_THE_COMPUTER = ("Computer", "Máy", "Máy tính")
#: What the site calls a seat with nobody in it, and itself.
_THE_SITE = (*_THE_COMPUTER, "Anonymous", "Ẩn danh", "Caro", "System", "Hệ thống")
_STAFF = (
    *("Admin", "Administrator", "Moderator", "Staff", "Caro admin", "Caro staff"),
    *("Quản trị", "Quản trị viên", "Ban quản trị", "Điều hành viên", "Kiểm duyệt viên"),
)
_BRACKETED = re.compile(r"[(\[{]([^)\]}]*)[)\]}]?")
_FINAL_NUMBER = re.compile(r"[\W\d_]+$")


def _looks(text: str) -> set[str]:
    """Without spaces and punctuation."""
    return {
        "".join(character for character in key if unicodedata.category(character)[0] in "LMN")
        for key in lookalikes.keys_of(text)
    }


@cache
def _looks_of_all(words: tuple[str, ...]) -> set[str]:
    return {look for word in words for spelt in (word, word.upper()) for look in _looks(spelt)}


def is_reserved(name: str, *, for_staff: bool = False) -> bool:
    """Also with a number or brackets after it, as in "Computer 2 (hard)"."""
    name = unicodedata.normalize("NFKC", name)
    bare = _BRACKETED.sub("", name)
    whole = _looks(name) | _looks(bare) | _looks(_FINAL_NUMBER.sub("", bare))
    if whole & _looks_of_all(_THE_SITE):
        return True
    # A program may be "Bot 2", but with a level in brackets that is one of the site's own.
    if bare != name and whole & _looks_of_all(("Bot",)):
        return True
    in_brackets = set[str]().union(*map(_looks, _BRACKETED.findall(name)))
    if in_brackets & _looks_of_all(("Bot",)):
        return True
    titles = whole | in_brackets
    # The computer's characters have ordinary names, and are told by what follows in brackets.
    if titles & _looks_of_all(_THE_COMPUTER):
        return True
    return not for_staff and bool(titles & _looks_of_all(_STAFF))
