"""When two names look the same, by Unicode's list of confusable characters (UTS #39)."""

import unicodedata
from functools import cache
from typing import NamedTuple

from accounts import names

#: The library wraps right-to-left characters in this mark.
_LEFT_TO_RIGHT = "\u200e"


class LookKeys(NamedTuple):
    """Names look alike if either key is equal. One key would equate Mai and Mal, by way of MAI."""

    #: Finds a capital i for an l.
    as_written: str
    #: Finds a foreign letter in a name of another case.
    caseless: str


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, so a group's prototype is the one with most links."""
    from confusable_homoglyphs.confusables import confusables_data as links

    def rank(text: str) -> tuple[int, int, int]:
        return len(links[text]), len(text), -ord(text[0])

    found = {}
    for text, others in links.items():
        if len(character := text.strip(_LEFT_TO_RIGHT)) == 1:
            prototype = max([text, *(other["c"] for other in others)], key=rank)
            found[ord(character)] = prototype.strip(_LEFT_TO_RIGHT)
    return found


def skeleton(text: str) -> str:
    """Accents are split off first and kept, so Vietnamese names that differ by them stay apart."""
    replaced = unicodedata.normalize("NFD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", replaced)


def keys_of(name: str) -> LookKeys:
    drawn = skeleton(unicodedata.normalize("NFKC", skeleton(names.unshaped(name))))
    # A capital L stays, since the l that stands for I, 1 and | does not look like it.
    as_written = "L".join(skeleton(part.casefold()).casefold() for part in drawn.split("L"))
    return LookKeys(names.tidy(as_written), skeleton(names.key_of(name)).casefold())
