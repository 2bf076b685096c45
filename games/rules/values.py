"""The values that pass between a game and the platform."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Generic, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from games.rules.chance import Chance
from games.rules.text import Text

StateT = TypeVar("StateT", bound=Struct)
ActionT = TypeVar("ActionT", bound=Struct)

#: A bot level whose name starts so is a program that the operator has added, and goes by the rest.
OUTSIDE_ENGINE = "engine:"


class Increment(Struct, frozen=True, forbid_unknown_fields=True):
    """A store of seconds that grows with each move."""

    initial: Annotated[float, Meta(ge=1, le=10_800)]
    increment: Annotated[float, Meta(ge=0, le=180)] = 0
    #: Time odds, in a casual game for two: what seat 1 starts with in place of `initial`.
    second_initial: Annotated[float, Meta(ge=1, le=10_800)] | UnsetType = UNSET


class PerMove(Struct, frozen=True, forbid_unknown_fields=True):
    """The same number of seconds for every move."""

    per_move: Annotated[float, Meta(ge=1, le=14 * 86_400)]


Clock = Increment | PerMove


class Result(Struct, frozen=True):
    """How a match ended. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str


class Event(Struct, frozen=True):
    """Something that happened, as JSON data. It drives animation and speech, never the state."""

    type: str
    data: dict[str, Any] = {}


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    state: StateT
    events: Sequence[Event] = ()


@dataclass(frozen=True, slots=True)
class Choice(Generic[ActionT]):
    """An action open to a seat, under an id that means the same in every position."""

    id: str
    label: Text
    action: ActionT


@dataclass(frozen=True, slots=True)
class Option:
    """How a field of a game's options is shown in forms."""

    label: Text
    values: Mapping[Any, Text] | None = None


@dataclass(frozen=True, slots=True)
class Character:
    """The person whom a bot level plays. Pages always mark them as the computer."""

    name: str
    #: The id of a symbol in the game's `faces.svg`.
    face: str
    #: A few words after the name, such as "the bookworm".
    epithet: Text
    says_when_beaten: Text


@dataclass(frozen=True, slots=True)
class Setup:
    """Who sits where. A host may start a match with seats left `vacant`, down to `min_seats`."""

    seats: int
    first: int = 0
    vacant: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[int, ...]:
        """The occupied seats in the order of play, from `first`."""
        order = ((self.first + offset) % self.seats for offset in range(self.seats))
        return tuple(seat for seat in order if seat not in self.vacant)


@dataclass(frozen=True, slots=True)
class Context:
    """The world outside the rules. `now` is in milliseconds and stands still during an outage."""

    now: int
    chance: Chance


@dataclass(frozen=True, slots=True)
class Thinking:
    """What a bot has besides its view. `deadline` is a reading of `time.monotonic()`."""

    level: str
    random: Random
    deadline: float

    def out_of_time(self) -> bool:
        return time.monotonic() >= self.deadline
