"""One socket's place in a room: what it has been shown, and how it is shown more."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence

from accounts.sign_in.identity import Identity
from games.presenting import rooms
from games.presenting.translator import Translator
from games.referee.hub import Update
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import cache
from games.rules import Event


class Viewer(ABC):
    __slots__ = ("_revision", "_seq", "_wants_presence", "user_id")

    def __init__(self, user_id: int | None, wants_presence: bool) -> None:
        self.user_id, self._wants_presence = user_id, wants_presence
        self._seq: int | None = None
        self._revision = 0

    async def show(self, room: RoomSnapshot) -> None:
        """The whole state, even if it was shown before, unless a newer one is known."""
        known = cache.peek(room.id)
        room = known if known and known.seq > room.seq else room
        self._seq, self._revision = room.seq, room.attendance.revision
        await self._send(Update(room), whole=True)

    async def catch_up(self, update: Update) -> None:
        """Only what is new to this viewer, and nothing before their first state."""
        seq, revision = update.room.seq, update.room.attendance.revision
        if self._seq is None or seq < self._seq:
            return
        whole = seq > self._seq
        if whole or (self._wants_presence and revision > self._revision):
            self._seq, self._revision = seq, revision
            await self._send(update, whole)

    @abstractmethod
    async def _send(self, update: Update, whole: bool) -> None:
        """The state if `whole`, and otherwise only presence."""


class FrameViewer(Viewer):
    """One of the site's own sockets. Each frame is encoded once for all who see the same."""

    __slots__ = ("_language", "_send_frame")

    def __init__(
        self, identity: Identity, send_frame: Callable[[str], Awaitable[None]], wants_presence: bool
    ) -> None:
        super().__init__(identity.user_id, wants_presence)
        self._language, self._send_frame = identity.language, send_frame

    async def _send(self, update: Update, whole: bool) -> None:
        room, user = update.room, self.user_id
        # Spectators share a frame, except arbiters, and those who may not join and are told why.
        unwelcome = room.status == "waiting" and seating.is_unwelcome(room, user)
        is_apart = unwelcome or user in room.policy.arbiters
        key = (update.seats.get(user), user if is_apart else None, self._language, whole)
        if key not in update.frames:
            update.frames[key] = _encode(update, *key)
        await self._send_frame(update.frames[key])


def _encode(update: Update, seat: int | None, user: int | None, language: str, whole: bool) -> str:
    room = update.room
    # `like` is the last viewer's state in this language, whose public fields are reused.
    translator, like = update.shared.get(language) or (Translator.at(room, language), None)
    if not whole:
        return translator.json(rooms.presence(room, seat, translator, user))
    state = rooms.room_state(room, seat, translator, update.events, like, user)
    update.shared[language] = translator, state
    return translator.json(state)


class GatewayViewer(Viewer):
    """Speaks another protocol, so it is handed the snapshot. `tell` must not make the room wait."""

    __slots__ = ("_tell",)

    def __init__(
        self, identity: Identity, tell: Callable[[RoomSnapshot, Sequence[Event]], None]
    ) -> None:
        super().__init__(identity.user_id, wants_presence=True)
        self._tell = tell

    async def _send(self, update: Update, whole: bool) -> None:
        self._tell(update.room, update.events if whole else ())
