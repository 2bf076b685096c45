"""This process's lobby sockets, and the record of whose they are."""

from games.live.connection import Connection
from games.runtime import database
from games.runtime.site_time import clock
from lobby.profiles import online

RECORD_SECONDS = 0.1
CHECK_SECONDS = 5


by_user: dict[int, set[Connection]] = {}
_unrecorded: set[int] = set()


def add(socket: Connection) -> None:
    if user_id := socket.identity.user_id:
        by_user.setdefault(user_id, set()).add(socket)
        _unrecorded.add(user_id)


def remove(socket: Connection) -> None:
    user_id = socket.identity.user_id
    if user_id in by_user:
        by_user[user_id].discard(socket)
        if not by_user[user_id]:
            del by_user[user_id]
            _unrecorded.add(user_id)


async def record_changes() -> None:
    if not _unrecorded:
        return
    now, changed = await clock.now(), set(_unrecorded)
    _unrecorded.clear()
    try:
        await database.write(online.record, changed & by_user.keys(), changed - by_user.keys(), now)
    except Exception:
        _unrecorded.update(changed)
        raise


async def check_record() -> None:
    """Another process deletes our rows if it takes this one for dead."""
    if by_user and abs(await database.read(online.count_here) - len(by_user)) > len(_unrecorded):
        _unrecorded.update(await database.read(online.recorded_here) ^ by_user.keys())
