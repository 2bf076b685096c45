"""Lets a page find out that a part of it is out of date. See static/js/lobby/live-parts.js."""

from hashlib import blake2b


def version(shown: object) -> str:
    """The same on every process, for plain values."""
    return blake2b(repr(shown).encode(), digest_size=8).hexdigest()
