"""The ids of rooms, matches and processes."""

import base64
import secrets


def new_id() -> str:
    """65 random bits, because a private room is private by its link."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()[:13]
