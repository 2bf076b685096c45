"""A file's bytes as text."""

import json
import re
from contextlib import suppress

from charset_normalizer import from_bytes

_DECLARED = re.compile(rb"CA\[([\w-]{1,20})\]")
#: Windows code pages of the places where five in a row is played.
_LEGACY = ["cp1252", "cp1258", "cp1250", "cp1251", "gb18030", "cp950", "cp932", "cp949"]


def decode(data: bytes) -> str:
    # The JSON module tells UTF-8, UTF-16 and UTF-32 apart, with or without a BOM.
    unicode = json.detect_encoding(data)
    if unicode != "utf-8":
        return data.decode(unicode, errors="replace")
    # An editor that saves as UTF-8 leaves SGF's CA as it was, so CA comes second.
    declared = _DECLARED.search(data)
    for encoding in [unicode, *([declared[1].decode()] if declared else [])]:
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    guesses = map(
        str, from_bytes(data, cp_isolation=_LEGACY, threshold=1, preemptive_behaviour=False)
    )
    # In a two-byte encoding, a wrong guess swallows or invents a bracket of SGF.
    fitting = (text for text in guesses if text.count("[") == text.count("]") - text.count("\\]"))
    return next(fitting, None) or data.decode("latin-1")
