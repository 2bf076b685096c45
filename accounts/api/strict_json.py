"""Reading the JSON that clients send."""

import re
from functools import cache
from typing import Any

import msgspec

from accounts.refusals import Refusal

MAX_BYTES = 16 * 1024
MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


_decoder = cache(msgspec.json.Decoder)


def _too_deep(sent: bytes) -> bool:
    if sent.count(b"[") + sent.count(b"{") <= MAX_DEPTH:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(sent):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > MAX_DEPTH:
            return True
    return False


def read(sent: bytes, kind: Any, most_bytes: int = MAX_BYTES) -> Any:
    if len(sent) > most_bytes:
        raise Refusal.malformed(f"longer than {most_bytes} bytes")
    if _too_deep(sent):
        raise Refusal.malformed(f"nested deeper than {MAX_DEPTH} levels")
    try:
        return _decoder(kind).decode(sent.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal.malformed(error) from None
