"""The commonest WebSocket frames (RFC 6455, section 5.2). The server's library takes the rest."""

from websockets.frames import Frame, Opcode
from websockets.utils import apply_mask

#: Well under any limit on a message's size.
SHORT_BYTES = 1024
_WHOLE_TEXT, _MASKED, _TWO_BYTE_LENGTH = 0x81, 0x80, 126


def read_short_text(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one valid frame from a client, of short ASCII text."""
    if not 6 < len(data) <= SHORT_BYTES or data[0] != _WHOLE_TEXT:
        return None
    length, mask_at = data[1] - _MASKED, 2
    if length >= _TWO_BYTE_LENGTH:
        marker, length, mask_at = length, int.from_bytes(data[2:4]), 4
        if marker != _TWO_BYTE_LENGTH or length < _TWO_BYTE_LENGTH:
            return None
    if length != len(data) - mask_at - 4:
        return None
    payload = apply_mask(data[mask_at + 4 :], data[mask_at : mask_at + 4])
    return payload if payload.isascii() else None


def whole_message(content: str | bytes) -> bytes:
    """As one frame from a server."""
    if isinstance(content, str):
        return Frame(Opcode.TEXT, content.encode()).serialize(mask=False)
    return Frame(Opcode.BINARY, content).serialize(mask=False)
