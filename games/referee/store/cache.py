"""The newest snapshots that this process has seen. Any may be stale, or dropped at any moment."""

from collections import OrderedDict

from msgspec.structs import replace

from games.referee.judging.snapshot import RoomSnapshot

MAX_ROOMS = 5000

_rooms: OrderedDict[str, RoomSnapshot] = OrderedDict()


def peek(room_id: str) -> RoomSnapshot | None:
    return _rooms.get(room_id)


def forget(room_id: str) -> None:
    _rooms.pop(room_id, None)


def put(room: RoomSnapshot) -> RoomSnapshot:
    """Keeps the newest `seq` and the newest attendance. Returns `room` with that attendance."""
    known = _rooms.get(room.id, room)
    if known.attendance.revision > room.attendance.revision:
        room = replace(room, attendance=known.attendance)
    _rooms[room.id] = replace(known, attendance=room.attendance) if known.seq > room.seq else room
    _rooms.move_to_end(room.id)
    if len(_rooms) > MAX_ROOMS:
        _rooms.popitem(last=False)
    return room
