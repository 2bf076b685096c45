"""The announcement and the number of people online."""

from weakref import WeakKeyDictionary

from games.live.socket import JsonSocket
from games.runtime import database
from lobby.models import Announcement
from lobby.profiles import online

POLL_SECONDS = 2

#: Each subscriber, with the frame that it was last sent.
subscribers: WeakKeyDictionary[JsonSocket, object] = WeakKeyDictionary()


async def poll() -> None:
    if not subscribers:
        return
    count, texts = await database.read(lambda: (online.count(), Announcement.current()))
    for socket, last in list(subscribers.items()):
        frame = {
            "type": "site",
            "online": count,
            "announcement": texts.get(socket.identity.language, ""),
        }
        if frame != last and socket in subscribers:
            subscribers[socket] = frame
            await socket.send_json(frame)
