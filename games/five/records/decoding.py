"""A file's bytes as text."""

import re
from collections.abc import Collection
from contextlib import suppress

from charset_normalizer import from_bytes

_DECLARED = re.compile(rb"""(?:CA\[|<\?xml [^>]{0,40}?encoding=["'])([\w-]{1,20})[\]"']""")
_UNICODE = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"]
#: Windows code pages of the places where five in a row is played.
_LEGACY = ["cp1252", "cp1258", "cp1250", "cp1251", "gb18030", "cp950", "cp932", "cp949"]
#: Files that are mostly Chinese, with too few words to guess by: the competitions' form, and
#: exports of RenLib trees, which claim UTF-8 whatever their labels are in.
_OFTEN_CHINESE = re.compile(rb"\{\[C5\]|CA\[UTF-8\]")


def _encoding(data: bytes, *, often_chinese: bool) -> str:
    # A guess from a few names can be wrong, so valid UTF-8, and then the file's word, come first.
    if b"\0" not in data:
        for name in [b"utf-8-sig", *_DECLARED.findall(data)[:1], *[b"gb2312"] * often_chinese]:
            with suppress(UnicodeError, LookupError):
                data.decode(name.decode())
                return str(name.decode())
    best = from_bytes(data, cp_isolation=_UNICODE + _LEGACY, threshold=1).best()
    return best.encoding if best else "utf-8"


def decode(data: bytes) -> str:
    return data.decode(_encoding(data, often_chinese=bool(_OFTEN_CHINESE.search(data))), "replace")


def decode_pieces(pieces: Collection[bytes]) -> dict[bytes, str]:
    """The texts of a binary file, each too short to tell its encoding by."""
    encoding = _encoding(b"\n".join(sorted(pieces)), often_chinese=True)
    return {piece: piece.decode(encoding, "replace") for piece in pieces}
