"""Filling in an open-ended action, such as a fleet or a bid, from the types of its fields."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import msgspec
from msgspec import inspect

from accounts.api import strict_json
from accounts.refusals import Refusal
from games.rules import Text
from games.rules.codec import to_data
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.outgoing import Words
from lobby.gateways.playpalace.session import Session

#: An empty answer cancels, so this stands for an empty list.
NOTHING = "-"

_declared = cache(inspect.type_info)


@dataclass(frozen=True)
class Blank:
    """One value of an action's JSON data, with the object or list that holds it."""

    path: tuple[str | int, ...]
    kind: inspect.Type
    holder: Any

    @property
    def value(self) -> Any:
        return self.holder[self.path[-1]]

    async def fill(self, value: Any) -> None:
        self.holder[self.path[-1]] = value


def _plain(kind: inspect.Type) -> inspect.Type:
    return _plain(kind.type) if isinstance(kind, inspect.Metadata) else kind


def _blanks(kind: inspect.Type, holder: Any, path: tuple[str | int, ...]) -> Iterator[Blank]:
    kind, value = _plain(kind), holder[path[-1]]
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        for field in kind.fields:
            default = field.default_factory() if callable(field.default_factory) else field.default
            value.setdefault(
                field.encode_name, None if default is msgspec.NODEFAULT else to_data(default)
            )
            yield from _blanks(field.type, value, (*path, field.encode_name))
    elif isinstance(kind, inspect.CollectionType) and value and isinstance(value[0], dict):
        for index in range(len(value)):
            yield from _blanks(kind.item_type, value, (*path, index))
    else:
        yield Blank(path[1:], kind, holder)


def _read(kind: inspect.Type, typed: str) -> Any:
    """The referee checks the result, and names what is wrong with it."""
    kind = _plain(kind)
    if isinstance(kind, inspect.StrType):
        return typed
    if isinstance(kind, inspect.CollectionType) and not typed.startswith("["):
        item = _plain(kind.item_type)
        if isinstance(item, inspect.StrType) and item.pattern:
            # Such items are codes, which people also type with only spaces between them.
            typed = ",".join(typed.replace(",", " ").split())
        parts = [] if typed.strip() == NOTHING else typed.split(",")
        return [_read(kind.item_type, part.strip()) for part in parts]
    with suppress(Refusal):
        return strict_json.read(typed.encode(), Any)
    return typed


def _written(value: Any) -> str:
    if isinstance(value, list) and not any(isinstance(part, list | dict) for part in value):
        return ", ".join(map(str, value)) or NOTHING
    if value is None or isinstance(value, str):
        return value or ""
    return msgspec.json.encode(value).decode()


class ActionForm:
    """Starts from `example`, one of the game's choices, or with none from empty fields."""

    def __init__(self, session: Session, kind: type[msgspec.Struct], example: Any = None) -> None:
        self._session, self._screen = session, session.screen
        self._action = to_data(example) if example else {"type": kind.__struct_config__.tag}
        self._blanks = list(_blanks(_declared(kind), [self._action], (0,)))

    @property
    def is_open_ended(self) -> bool:
        """A game that labels some fields has thereby said which are worth filling in."""
        labels = self._session.table_view.table.game.field_labels
        return any(
            not isinstance(blank.kind, inspect.LiteralType | inspect.BoolType)
            and (not labels or blank.path[-1] in labels)
            for blank in self._blanks
        )

    async def open(self) -> None:
        if len(self._blanks) == 1 and self.is_open_ended:
            await self._edit(self._blanks[0], submit=True)
        else:
            await self._screen.open(self._page)

    def _label(self, blank: Blank) -> str:
        labels, say = self._session.table_view.table.game.field_labels, self._session.say
        return " ".join(
            str(part + 1)
            if isinstance(part, int)
            else say(labels.get(part, part.replace("_", " ")))
            for part in blank.path
        )

    async def _page(self) -> Menu:
        items = []
        for blank in self._blanks:
            shown: Words = _written(blank.value)
            if isinstance(blank.kind, inspect.BoolType):
                shown = Text("yes") if blank.value else Text("no")
            text = Text("{name}: {value}", name=self._label(blank), value=shown)
            items.append(Item(_id_of(blank), text, partial(self._edit, blank)))
        submit = Item("submit", Text("Make this move"), partial(self._session.act, self._action))
        return Menu("action_form", [*items, submit])

    async def _edit(self, blank: Blank, *, submit: bool = False) -> None:
        async def typed(text: str) -> None:
            await blank.fill(_read(blank.kind, text))
            if submit:
                await self._session.act(self._action)

        if isinstance(blank.kind, inspect.BoolType):
            await blank.fill(not blank.value)
            await self._screen.speak(Text("yes") if blank.value else Text("no"))
        elif isinstance(blank.kind, inspect.LiteralType):
            values = {value: str(value) for value in blank.kind.values}
            await self._screen.pick("field_values", values, blank.fill, blank.value)
        else:
            await self._screen.ask(_id_of(blank), self._label(blank), typed, _written(blank.value))


def _id_of(blank: Blank) -> str:
    return "_".join(map(str, ("field", *blank.path)))
