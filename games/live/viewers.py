"""One socket's place in a room: what it has been shown, and how it is shown more."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence

from accounts.sign_in.identity import Identity
from games.presenting import rooms
from games.presenting.frames import RoomState
from games.presenting.translator import Translator
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import cache
from games.rules import Event


class Update:
    """A table on its way to a room. Each frame is encoded once for all who see the same."""

    __slots__ = ("_frames", "_readers", "_states", "events", "room", "seats")

    def __init__(self, room: RoomSnapshot, events: Sequence[Event] = ()) -> None:
        self.room, self.events = room, events
        self.seats = {held.user: seat for seat, held in enumerate(room.seats) if held.user}
        self._frames: dict[tuple[int | None, int | None, str, bool], str] = {}
        self._readers: dict[str, Translator] = {}
        self._states: dict[str, RoomState] = {}

    def frame_for(self, identity: Identity, whole: bool) -> str:
        """The state if `whole`, and otherwise only presence."""
        room, user = self.room, identity.user_id
        # Spectators share a frame, but for those who may not join.
        unwelcome = room.status == "waiting" and seating.is_unwelcome(room, user)
        key = (self.seats.get(user or 0), user if unwelcome else None, identity.language, whole)
        if key not in self._frames:
            self._frames[key] = self._encode(*key)
        return self._frames[key]

    def _encode(self, seat: int | None, user: int | None, language: str, whole: bool) -> str:
        if language not in self._readers:
            self._readers[language] = Translator.at(self.room, language)
        translator = self._readers[language]
        if not whole:
            return translator.json(rooms.presence(self.room, seat, translator, user))
        like = self._states.get(language)
        state = rooms.room_state(self.room, seat, translator, self.events, like, user)
        self._states[language] = state
        return translator.json(state)


class Viewer(ABC):
    __slots__ = ("_revision", "_seq", "_wants_presence", "identity")

    def __init__(self, identity: Identity, wants_presence: bool) -> None:
        self.identity, self._wants_presence = identity, wants_presence
        self._seq: int | None = None
        self._revision = 0

    async def show(self, room: RoomSnapshot) -> None:
        """The whole state, even if it was shown before, unless a newer one is known."""
        known = cache.peek(room.id)
        room = known if known and known.seq > room.seq else room
        self._seq, self._revision = room.seq, room.attendance.revision
        await self._pass_on(Update(room), whole=True)

    async def catch_up(self, update: Update) -> None:
        """Only what is new to this viewer, and nothing before their first state."""
        seq, revision = update.room.seq, update.room.attendance.revision
        if self._seq is None or seq < self._seq:
            return
        whole = seq > self._seq
        if whole or (self._wants_presence and revision > self._revision):
            self._seq, self._revision = seq, revision
            await self._pass_on(update, whole)

    @abstractmethod
    async def _pass_on(self, update: Update, whole: bool) -> None: ...


class FrameViewer(Viewer):
    """One of the site's own sockets."""

    __slots__ = ("_send",)

    def __init__(
        self, identity: Identity, send: Callable[[str], Awaitable[None]], wants_presence: bool
    ) -> None:
        super().__init__(identity, wants_presence)
        self._send = send

    async def _pass_on(self, update: Update, whole: bool) -> None:
        await self._send(update.frame_for(self.identity, whole))


class Follower(Viewer):
    """Speaks another protocol, and so is handed the table. `tell` must not make the room wait."""

    __slots__ = ("_tell",)

    def __init__(
        self, identity: Identity, tell: Callable[[RoomSnapshot, Sequence[Event]], None]
    ) -> None:
        super().__init__(identity, wants_presence=True)
        self._tell = tell

    async def _pass_on(self, update: Update, whole: bool) -> None:
        self._tell(update.room, update.events if whole else ())
