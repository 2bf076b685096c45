"""A signed-in client: who it is, what it shows, and the table that it is at."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any, ParamSpec, TypeVar

from django.conf import settings

from accounts.capacity import limits
from games.presenting.translator import Translator
from games.rules import Grid
from games.rules.registry import all_games
from games.runtime import database
from lobby.gateways.gateway import Gateway, act
from lobby.gateways.playpalace import outgoing, sounds
from lobby.gateways.playpalace.at_table.table_view import TableView
from lobby.gateways.playpalace.chatter import Chatter
from lobby.gateways.playpalace.menus import Menu, Page
from lobby.gateways.playpalace.outgoing import Packet, Words
from lobby.gateways.playpalace.screen import Screen
from lobby.inbox.contents import Inbox, Invitation

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Visit:
    """What was last told of the table."""

    table_view: TableView
    grid_number: int = 0
    last_move: tuple[Words, ...] = ()
    #: The users who were said to be away.
    absent: set[int] = field(default_factory=set)

    @property
    def grid(self) -> Grid | None:
        grids = self.table_view.grids
        return grids[self.grid_number % len(grids)] if grids else None


class Session:
    def __init__(
        self, socket: Gateway, home: Callable[["Session"], Awaitable[Menu]], *, is_web: bool
    ) -> None:
        assert socket.identity.user_id is not None
        self.socket, self.user_id, self._home = socket, socket.identity.user_id, home
        #: The web client has no playlists, no dialogs of options and no notice of new tables.
        self.is_web = is_web
        self.screen = Screen(self.send, self.say)
        self.chatter = Chatter(socket, self.screen)
        self.translator = Translator(socket.identity.language)
        self.visit: Visit | None = None
        self.challenges: list[Invitation] = []
        self.inbox = Inbox()
        self.awaits_match = False
        self._listed: outgoing.OptionsLists | None = None

    @property
    def language(self) -> str:
        return self.socket.identity.language

    @property
    def at_table(self) -> Visit:
        if self.visit is None:
            raise LookupError("this client is at no table")
        return self.visit

    @property
    def table_view(self) -> TableView:
        return self.at_table.table_view

    def say(self, words: Words) -> str:
        return words if isinstance(words, str) else self.translator.say(words)

    async def send(self, packet: Packet) -> None:
        await self.socket.send_frame(self.translator.json(packet))

    async def query(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Counts as one of the user's requests, as a page would."""
        await database.run_blocking(limits.spend, "requests by user", self.user_id)
        return await database.read(work, *args, **kwargs)

    async def act(self, action: Any) -> None:
        await act(self.table_view.table, self.user_id, action)
        self.screen.to_root()

    async def set_scene(self, scene: sounds.Scene, root: Page | None = None) -> None:
        await self.screen.clear(root)
        for packet in sounds.background(scene, playlists=not self.is_web):
            await self.send(packet)

    async def go_home(self) -> None:
        self.socket.stop_following()
        self.chatter.leave_table()
        self.visit, self.translator = None, Translator(self.language)
        await self.set_scene("lobby", lambda: self._home(self))

    async def change_language(self, language: str) -> None:
        self.socket.become(replace(self.socket.identity, language=language))
        self.translator, self._listed = Translator(language, self.translator.names), None
        await self.list_games()

    async def list_games(self) -> None:
        """If they have changed. The desktop client fails on news of a game that it lacks."""
        games: list[dict[str, Words]] = [
            {"type": game.id, "name": game.name} for game in all_games().values()
        ]
        if (lists := outgoing.OptionsLists(games, dict(settings.LANGUAGES))) != self._listed:
            self._listed = lists
            await self.send(lists)
