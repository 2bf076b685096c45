"""The game contract: all that the platform knows about any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from games.rules.chance import Chance
from games.rules.grids import Cue, Grid
from games.rules.text import Text
from games.rules.values import (
    ActionT,
    Character,
    Choice,
    Context,
    Event,
    Increment,
    Option,
    PerMove,
    Result,
    Setup,
    StateT,
    Step,
    Thinking,
)

OptionsT = TypeVar("OptionsT", bound=Struct)


class Illegal(Exception):
    """The rules refuse an action or a set of options."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Game(ABC, Generic[OptionsT, StateT, ActionT]):
    """One game's rules. Every method is pure, and none may change a state that it is given.

    A `seat` of None is a spectator. A `Text` may stand anywhere in a view.
    """

    id: ClassVar[str]
    name: ClassVar[Text]
    tagline: ClassVar[Text]
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = 2

    options_type: type[OptionsT]
    state_type: type[StateT]
    #: Structs tagged in the field `type`.
    action_types: ClassVar[tuple[type[Struct], ...]]
    option_labels: ClassVar[Mapping[str, Option]] = {}
    #: By name, the fields of open-ended actions, for menus in which a player fills them in.
    #: With none, such menus offer every field under its own name.
    field_labels: ClassVar[Mapping[str, Text]] = {}
    #: A small letter for each choice that deserves a key in such menus, by the choice's id.
    choice_keys: ClassVar[Mapping[str, str]] = {}
    #: Stored with each match. Raise it, with a data migration, when `state_type` changes shape.
    format_version: ClassVar[int] = 1

    default_clock: ClassVar[Increment | PerMove | None] = None
    #: The option that a player chooses in quick match. Its `option_labels` must name the values.
    variant_option: ClassVar[str | None] = None
    #: For a game with several ratings, the label of each by its name. The main one's name is "".
    rating_pools: ClassVar[Mapping[str, Text]] = {}
    #: A match of fewer steps is very short. Only a few such between the same people are rated.
    short_match_steps: ClassVar[int] = 6
    #: From the weakest to the strongest.
    bot_levels: ClassVar[tuple[str, ...]] = ()
    #: Other names that a request may use, each for one of `bot_levels`.
    bot_aliases: ClassVar[Mapping[str, str]] = {}
    #: By level. In a game for two they make a ladder, which players climb by beating each in turn.
    bot_characters: ClassVar[Mapping[str, Character]] = {}
    #: Seconds before a bot's action lands, so that people can follow the one before it.
    bot_pause: ClassVar[float] = 0.25
    #: A module with a stronger bot that is slow to load. `bot` plays until it has loaded.
    engine: ClassVar[str | None] = None
    #: Whether a person who plays only bots may ask what the `hard` bot would do.
    allows_hints: ClassVar[bool] = False
    allows_clocks: ClassVar[bool] = True
    #: False if `to_act` is only a list of who may try, so that pages say nothing of turns.
    takes_turns: ClassVar[bool] = True
    #: If set, only a step with an event of this type, or one of these, gets a move number.
    move_event: ClassVar[str | tuple[str, ...] | None] = None
    #: Safe only where undoing a move reveals no secret and rerolls no die.
    allows_takebacks: ClassVar[bool] = False
    #: Promises that `apply` takes about a millisecond at most, so it may run on the event loop.
    quick: ClassVar[bool] = False
    #: How long the referee waits for a game that is not `quick` before it counts a fault.
    patience_seconds: ClassVar[float] = 2

    @property
    def assets(self) -> str:
        """The game's folder under static/games/ and templates/games/. Games may share one."""
        return self.id

    @property
    def default_seats(self) -> int:
        """The size of a table whose host names none."""
        return self.min_seats

    def check_options(self, options: OptionsT, seats: int) -> None:
        """Raise `Illegal` for a combination that the types alone allow."""

    def fewest_players(self, options: OptionsT) -> int:
        """How many must be seated before a host may start, if these options need more."""
        return self.min_seats

    def may_be_rated(self, options: OptionsT) -> bool:
        """False for options that give one side a start. Such a match is not tallied either."""
        return True

    def rating_pool(self, options: OptionsT) -> str:
        """Which of `rating_pools` a match with these options counts in."""
        return ""

    def rated_options(self, options: OptionsT) -> OptionsT:
        """What quick match plays in place of these options when the match is rated."""
        return options

    def moves_given(self, options: OptionsT) -> int:
        """How many moves stand when a match begins. Its own are numbered on from there."""
        return 0

    def role(self, options: OptionsT, seat: int) -> Text | None:
        """The role or team that goes with a seat."""
        return None

    def team(self, options: OptionsT, seat: int) -> int:
        """Seats with the same number lose together when one of them forfeits."""
        return seat

    def preselected_options(self, language: str) -> OptionsT:
        """What forms and one-tap buttons offer a reader of this language."""
        return self.options_type()

    def title(self, options: OptionsT) -> Text:
        return self.name

    def details(self, options: OptionsT) -> Sequence[Text]:
        """A few words for each option that the title leaves out."""
        return ()

    @abstractmethod
    def statement(self, options: OptionsT) -> Text:
        """How to win, in one line."""

    @abstractmethod
    def start(self, options: OptionsT, setup: Setup, context: Context) -> Step[StateT]:
        """The first state, or raise `Illegal` if these players cannot play."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, context: Context) -> Step[StateT]:
        """The next state, or raise `Illegal`. Called only for a seat that `may_act`."""

    @abstractmethod
    def to_act(self, state: StateT) -> tuple[int, ...]:
        """The seats that the game is waiting for. Their clocks run."""

    def question(self, state: StateT, seat: int) -> str:
        """What a seat in `to_act` is asked. Its timer starts anew when that changes.

        If it is empty, each of the seat's own actions starts the timer anew as well.
        """
        return ""

    def may_act(self, state: StateT, seat: int) -> bool:
        """Override to allow actions outside a seat's turn."""
        return seat in self.to_act(state)

    def simultaneous(self, state: StateT) -> bool:
        """Whether one seat's action leaves fresh those of waiting seats, and any out of turn."""
        return len(self.to_act(state)) > 1

    @abstractmethod
    def choices(self, state: StateT, seat: int) -> Sequence[Choice[ActionT]]:
        """What a seat that `may_act` can do. An open-ended action appears as one valid example."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """How the match ended, or None while it goes on."""

    def is_out(self, state: StateT, seat: int) -> bool:
        """Whether a player can never act or win again, although the others play on."""
        return False

    def ranking(self, state: StateT) -> Sequence[Sequence[int]]:
        """The players as they stand, best first, in groups that are level.

        It decides who wins in place of someone who has resigned, and ratings follow it.
        With none, the winners come first and all the others are level.
        """
        return ()

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> Any:
        """All that this viewer may know of the position."""

    @abstractmethod
    def view_event(self, state: StateT, event: Event, seat: int | None) -> Event | None:
        """An event as this viewer may know it, given the match's latest state."""

    @abstractmethod
    def view_action(
        self, state: StateT, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        """A recorded action as this viewer may know it, given the match's latest state."""

    def describe_view(self, view: Any) -> Sequence[Text]:
        """The position in sentences, from what `view` returned, for the plain page."""
        return ()

    def grids(self, view: Any, seat: int | None) -> Sequence[Grid]:
        """The boards in what `view` returned for this seat, the one to play on first."""
        return ()

    def cue(self, event: Event) -> Cue | None:
        """The sound of an event that `view_event` returned."""
        return None

    @abstractmethod
    def describe_event(self, event: Event) -> Text | None:
        """The sentence that announces an event that `view_event` returned."""

    @abstractmethod
    def describe_result(self, state: StateT) -> Text:
        """Why the match ended, where the rules ended it."""

    def showing_seconds(self, events: Sequence[Event]) -> float:
        """How long a page takes to play one step's events. The next seat's timer allows for it."""
        return 0

    def on_timeout(self, state: StateT, seat: int, context: Context) -> ActionT | None:
        """The action to play for a seat whose time ran out. With None, the seat loses."""
        return None

    def on_fault(self, state: StateT, seat: int, context: Context) -> Step[StateT] | None:
        """How play passes on from `state` after the seat's step raised. With None, it does not."""
        return None

    def on_stop(self, state: StateT) -> StateT:
        """The last state of a match that the platform ended: by resignation, time or an abort."""
        return state

    def wake_at(self, state: StateT) -> int | None:
        """When to call `on_wake`, on the clock of `Context.now`."""
        return None

    def on_wake(self, state: StateT, context: Context) -> Step[StateT]:
        raise NotImplementedError("a game that sets wake_at needs on_wake")

    def bot(self, view: Any, seat: int, thinking: Thinking) -> ActionT:
        """Choose an action from the seat's own view, given as JSON data."""
        raise NotImplementedError("a game that lists bot_levels needs bot")

    def disguise(self, state: StateT, owner: int, chance: Chance) -> StateT:
        """The state with all that is still `owner`'s secret drawn anew, to fit what others know.

        A game with secrets needs this. The conformance suite checks that nobody else can tell.
        """
        return state

    def disguise_action(self, disguised: StateT, owner: int, action: ActionT) -> ActionT:
        """One of `owner`'s past actions, as it would have been on the way to `disguised`.

        If changing only the last few leads there, the suite leaves earlier rounds as they were.
        """
        return action


AnyGame = Game[Any, Any, Any]
