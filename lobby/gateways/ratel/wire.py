"""The site's values as this client needs them."""

from google.protobuf.message import Message

from games.referee.judging.snapshot import RoomSnapshot
from lobby.gateways.ratel import ratel_pb2 as pb

SIZE = 15
#: The client draws a new screen a frame late, and loses what arrives before that.
SETTLE_SECONDS = 0.5
LEVELS = {1: "easy", 2: "medium", 3: "hard"}

#: The client inserts names as HTML, so these become characters that only look alike.
_HARMLESS = str.maketrans("<>&\"'`", "‹›＆”’‘")
_MEMBERS = {field.message_type: field.name for field in pb.Response.DESCRIPTOR.fields}


def encode(payload: Message) -> bytes:
    response = pb.Response()
    getattr(response, _MEMBERS[payload.DESCRIPTOR]).CopyFrom(payload)
    return response.SerializeToString()


def harmless(name: str) -> str:
    return name.translate(_HARMLESS)


def name_at(room: RoomSnapshot, seat: int) -> str:
    if person := room.person_at(seat):
        return harmless(person.name)
    bot = room.seats[seat].bot
    return f"AI_{bot.capitalize()}" if bot else "Anonymous"
