"""What a client is showing: a stack of menus, and perhaps an edit box."""

import dataclasses
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from games.rules import Text
from lobby.gateways.playpalace import outgoing
from lobby.gateways.playpalace.menus import Item, Menu, Page
from lobby.gateways.playpalace.outgoing import Buffer, Packet, Words


@dataclasses.dataclass(slots=True)
class _Level:
    page: Page
    menu: Menu | None = None
    cursor: str | None = None


class Screen:
    """Moving between menus sends nothing until `refresh`."""

    def __init__(
        self, send: Callable[[Packet], Awaitable[None]], say: Callable[[Words], str]
    ) -> None:
        self.send, self._say = send, say
        self._levels: list[_Level] = []
        self._shown: outgoing.ShowMenu | None = None
        self._prompt: tuple[str, Callable[[str], Awaitable[object]] | None] | None = None
        #: A menu would close the desktop client's edit box, so none is sent meanwhile.
        self.is_typing = False

    @property
    def is_at_root(self) -> bool:
        return len(self._levels) == 1

    async def speak(self, text: Words, buffer: Buffer = "misc", *, muted: bool = False) -> None:
        await self.send(outgoing.Speak(text, buffer, muted))

    async def clear(self, root: Page | None = None) -> None:
        await self.send(outgoing.ClearUi())
        self._levels = [_Level(root or self._levels[0].page)]
        self._shown, self._prompt, self.is_typing = None, None, False

    async def open(self, page: Page) -> None:
        self._levels.append(_Level(page))

    async def back(self) -> None:
        del self._levels[max(1, len(self._levels) - 1) :]

    def to_root(self) -> None:
        del self._levels[1:]

    def link(self, item_id: str, text: Words, page: Page) -> Item:
        return Item(item_id, text, partial(self.open, page))

    async def show(self, menu: Menu) -> None:
        """Opens a menu that does not change."""

        async def page() -> Menu:
            return menu

        await self.open(page)

    async def read(self, menu_id: str, lines: Sequence[Words]) -> None:
        await self.show(Menu(menu_id, [Item(f"line_{n}", line) for n, line in enumerate(lines, 1)]))

    async def pick(
        self,
        menu_id: str,
        values: Mapping[Any, Words],
        then: Callable[[Any], Awaitable[object]],
        current: object = None,
    ) -> None:
        async def picked(value: Any) -> None:
            await self.back()
            await then(value)

        items = [Item(str(value), text, partial(picked, value)) for value, text in values.items()]
        await self.show(Menu(menu_id, items, focus=str(current) if current in values else None))

    async def ask(
        self,
        input_id: str,
        prompt: Words,
        then: Callable[[str], Awaitable[object]] | None,
        default: str = "",
    ) -> None:
        """With no `then`, the text is only there to be read and copied."""
        self._prompt, self.is_typing = (input_id, then), True
        await self.send(outgoing.RequestInput(input_id, prompt, default, read_only=then is None))

    async def answer(self, input_id: str | None, text: str) -> None:
        self._shown = None
        if self._prompt and input_id in (None, self._prompt[0]):
            then, self._prompt, self.is_typing = self._prompt[1], None, False
            if then and text.strip():
                await then(text)

    def locate(self, menu_id: str | None, item_id: str | None = None) -> bool:
        """Go where the client says that it is, which a popup may have hidden from us."""
        self.is_typing = False
        for depth, level in reversed(list(enumerate(self._levels, 1))):
            if level.menu and menu_id in (None, level.menu.id):
                del self._levels[depth:]
                level.cursor = item_id or level.cursor
                return True
        self._shown = None
        return False

    async def select(self, menu_id: str | None, item_id: str | None, position: int | None) -> None:
        if not self.locate(menu_id, item_id):
            return
        level = self._levels[-1]
        items = level.menu.items if level.menu else ()
        if item_id is None and position is not None and position <= len(items):
            item_id = level.cursor = items[position - 1].id
        item = next((item for item in items if item.id == item_id), None)
        if item is None:
            self._shown = None
            await self.speak(Text("You cannot do that now."))
        else:
            await (item.do() if item.do else self.speak(item.text))

    async def refresh(self) -> None:
        if self.is_typing:
            return
        level = self._levels[-1]
        try:
            menu = await level.page()
        except Exception:
            await self.back()
            raise
        if not self.is_at_root:
            items = [*menu.items, Item("back", Text("Back"), self.back)]
            menu = dataclasses.replace(menu, items=items)
        focus = menu.focus if level.menu is None or level.menu.stage != menu.stage else None
        if focus is None and (self._shown is None or self._shown.menu_id != menu.id):
            focus = level.cursor if any(item.id == level.cursor for item in menu.items) else None
        packet = outgoing.ShowMenu(
            menu.id,
            [outgoing.MenuItem(item.id, self._say(item.text)) for item in menu.items],
            multiletter_enabled=not menu.takes_keys,
            escape_behavior="keybind" if self.is_at_root else "select_last_option",
            grid_enabled=menu.grid_width is not None,
            grid_width=menu.grid_width or 1,
        )
        level.menu = menu
        if focus or packet != self._shown:
            self._shown = packet
            await self.send(replace(packet, selection_id=focus))
