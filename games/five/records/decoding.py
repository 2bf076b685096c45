"""A file's bytes as text."""

import re
from contextlib import suppress

from charset_normalizer import from_bytes

_DECLARED = re.compile(rb"CA\[([\w-]{1,20})\]")
_UNICODE = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"]
#: Windows code pages of the places where five in a row is played.
_LEGACY = ["cp1252", "cp1258", "cp1250", "cp1251", "gb18030", "cp950", "cp932", "cp949"]


def decode(data: bytes) -> str:
    # A guess from a few names can be wrong, so valid UTF-8, and then SGF's CA, are believed.
    if b"\0" not in data:
        for encoding in [b"utf-8-sig", *_DECLARED.findall(data)[:1]]:
            with suppress(UnicodeError, LookupError):
                return data.decode(encoding.decode())
    return str(from_bytes(data, cp_isolation=_UNICODE + _LEGACY, threshold=1).best() or "")
