"""Sentences that are put into the reader's language only when they are sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SeatName:
    """Stands in a sentence for whoever holds a seat."""

    seat: int


class Text:
    """A message key, which is its English wording, with `{named}` arguments."""

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: "str | int | Text | SeatName") -> None:
        self.key = key
        self.arguments = arguments

    def render(self, translate: Callable[[str], str] = str, names: Sequence[str] = ()) -> str:
        wording = translate(self.key)
        if not self.arguments:
            return wording
        values: dict[str, object] = {}
        for name, value in self.arguments.items():
            if isinstance(value, Text):
                values[name] = value.render(translate, names)
            elif isinstance(value, SeatName):
                values[name] = names[value.seat] if names else f"#{value.seat + 1}"
            else:
                values[name] = value
        return wording.format_map(values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.arguments) == (
            other.key,
            other.arguments,
        )

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"
