from random import Random

import pytest
from websockets.frames import Frame, Opcode

from games.runtime.websocket_frames import SHORT_BYTES, read_short_text


def from_client(payload, opcode=Opcode.TEXT, **options):
    return Frame(opcode, payload, **options).serialize(mask=True)


@pytest.mark.parametrize("length", [1, 125, 126, 127, 256, SHORT_BYTES - 8])
def test_a_short_text_is_read_only_when_it_is_whole_and_alone(length):
    payload = bytes(Random(length).choices(range(128), k=length))
    frame = from_client(payload)
    assert read_short_text(frame) == payload
    assert not any(read_short_text(frame[:end]) for end in range(len(frame)))
    assert read_short_text(frame + frame) is None


@pytest.mark.parametrize(
    "frame",
    [
        from_client(b"hello", Opcode.BINARY),
        from_client(b"hello", Opcode.PING),
        from_client(b"hello", fin=False),
        from_client(b"x" * SHORT_BYTES),
        from_client(b"not UTF-8: \xff"),
        Frame(Opcode.TEXT, b"not masked").serialize(mask=False),
        b"\x81\xfe\x00\x05\0\0\0\0hello",
        b"\x81\xff\x00\x7e\0\0\0\0" + b"x" * 126,
    ],
    ids=["binary", "ping", "part", "long", "bad text", "unmasked", "padded length", "huge length"],
)
def test_any_other_frame_is_left_to_the_library(frame):
    assert read_short_text(frame) is None
