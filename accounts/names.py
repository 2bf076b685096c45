"""What a name may be, and when two names are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 32
MAX_STACKED_MARKS = 4

#: Joiners and variation selectors shape emoji and some scripts, but tell no two names apart.
_SHAPING = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
#: Classed as letters or symbols, yet drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def unshaped(name: str) -> str:
    return _SHAPING.sub("", name)


def key_of(name: str) -> str:
    """Equal for names that differ only in case, normal form or spacing."""
    plain = unicodedata.normalize("NFKC", unshaped(name))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def search_key_of(name: str) -> str:
    """Also equal for names that differ only in their accents."""
    letters = unicodedata.normalize("NFD", key_of(printable(name))).replace("đ", "d")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def printable(text: str) -> str:
    """Free text on one line, less control characters and marks that reverse its direction."""
    return tidy(_UNPRINTABLE.sub(" ", text))


def validate_name(name: str) -> None:
    name = tidy(name)
    if len(name) > MAX_LENGTH or not key_of(name):
        raise ValidationError(_("A name has 1 to {most} characters.").format(most=MAX_LENGTH))
    kinds = [unicodedata.category(character) for character in unshaped(name)]
    hidden = {"Cc", "Cf", "Cs", "Co"} & set(kinds) or _BLANKS.search(name)
    if hidden or "M" * (MAX_STACKED_MARKS + 1) in "".join(kind[0] for kind in kinds):
        raise ValidationError(_("A name cannot hold invisible characters or piles of accents."))


VALIDATORS = [validate_name]
