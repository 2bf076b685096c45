"""Codes that people read from paper or a screen, and type."""

import re
import unicodedata

#: No two look alike, and with no vowel a code spells no word.
LETTERS, DIGITS = "CDFHJKMNPRTVWXY", "34679"
ALPHABET = LETTERS + DIGITS
_LONGEST_TYPED = 100


def tidy(typed: str) -> str:
    """In capitals, without spaces or dashes. A Vietnamese keyboard makes Đ of DD, and Ư of W."""
    capitals = unicodedata.normalize("NFKC", typed[:_LONGEST_TYPED]).upper()
    return re.sub(r"[\W_]", "", capitals).replace("Đ", "DD").replace("Ư", "W")


def could_be(code: str, *lengths: int) -> bool:
    return len(code) in lengths and set(code) <= set(ALPHABET)
