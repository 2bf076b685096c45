"""Menus as values. Every item has a string id, which means the same wherever it stands."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from lobby.gateways.playpalace.outgoing import Words

Deed = Callable[[], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    text: Words
    #: With none, picking the item only says it again.
    do: Deed | None = None


@dataclass(frozen=True, slots=True)
class Command:
    """An item that a key may stand for."""

    id: str
    text: Words
    do: Deed
    key: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    id: str
    items: Sequence[Item]
    #: Whether letters come to us as keys, instead of moving the cursor.
    takes_keys: bool = False
    grid_width: int | None = None
    #: The cursor goes to this item when the menu opens, and whenever `stage` changes.
    focus: str | None = None
    stage: object = None


#: Builds a menu afresh each time that it is shown.
Page = Callable[[], Awaitable[Menu]]
