"""The topic `reminders`: the rooms that need a page's user, other than the room that it shows."""

from collections.abc import Collection, Mapping

from accounts.sign_in.identity import Identity
from games.live.connection import Connection
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import reconnecting
from games.runtime.relay import Bulletin
from games.runtime.site_time import clock
from lobby.inbox import reminders
from lobby.inbox.reminders import Reminder
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register, user_of

#: A user, and the room that their page shows.
_Page = tuple[int, str | None]
#: For a page whose user has no other room. An empty list of another may fill with time alone.
_NO_ROOMS: list[Reminder] = []


class ReminderFeed(Feed[_Page, list[Reminder]]):
    open_to_pupils = True
    #: Reminders change with every move and with time alone.
    repair_seconds = 1

    def __init__(self, name: str) -> None:
        super().__init__(name)
        #: The rooms of this reading and the last, so that an unchanged one is not loaded again.
        self._read_now: dict[str, RoomSnapshot] = {}
        self._read_before: dict[str, RoomSnapshot] = {}
        #: Takes the users who have one more unfinished room.
        self.seated: Bulletin[int] = Bulletin("reminders.seated", self._mark_pages_of)

    async def subscribe(self, socket: Connection, request: Subscribe) -> None:
        # Every page asks, whether or not its reader is a user yet.
        if socket.identity.user_id:
            await super().subscribe(socket, request)

    async def subject_for(self, identity: Identity, request: Subscribe) -> _Page:
        return user_of(identity), request.room

    async def repair(self) -> None:
        self._read_before, self._read_now = self._read_now, {}
        await super().repair()

    def read(self, subjects: set[_Page], now: int) -> Mapping[_Page, list[Reminder]]:
        pages: dict[int, set[str | None]] = {}
        for user_id, room_id in subjects:
            pages.setdefault(user_id, set()).add(room_id)
        shown = {(user, room) for user, (room, *more) in pages.items() if room and not more}
        rooms = reminders.snapshots_of(pages.keys(), shown, self._read_before, now)
        self._read_now.update({room.id: room for own in rooms.values() for room in own})
        due = dict.fromkeys(subjects, _NO_ROOMS)
        for user_id, own in rooms.items():
            timed = [reconnecting.with_clocks_waiting(room, clock.last_outage) for room in own]
            for room_id in pages[user_id]:
                others = (room for room in timed if room.id != room_id)
                due[user_id, room_id] = reminders.most_urgent(others, user_id, now)
        return due

    def is_blank(self, value: list[Reminder]) -> bool:
        return value is _NO_ROOMS

    async def _mark_pages_of(self, user_ids: Collection[int]) -> None:
        users = set(user_ids)
        await self._mark_stale([page for page in self._audiences if page[0] in users])

    def fields(self, value: list[Reminder], language: str) -> Mapping[str, object]:
        return {"reminders": value, "now": clock.peek()}


reminder_feed = register(ReminderFeed("reminders"))
