"""A component behind the game contract."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from games.components.config import Config
from games.components.options import named_settings, options_type, settings_of
from games.components.protocol import Client, ComponentFault, GameState, Transport
from games.rules import (
    Choice,
    Context,
    Event,
    Game,
    Illegal,
    Option,
    Result,
    SeatName,
    Setup,
    Step,
    Text,
)
from games.rules.registry import check_declaration

MAX_MOVE_LENGTH = 2000
MAX_MESSAGE_LENGTH = 300
#: On a phone, a longer one would push refusals off the screen.
MAX_STATEMENT_LENGTH = 110


class Move(Struct, frozen=True, forbid_unknown_fields=True, tag="move"):
    move: Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]


class State(Struct, frozen=True):
    players: tuple[int, ...]
    global_state: str
    players_state: tuple[str, ...]
    #: None until the end.
    winners: tuple[int, ...] | None


def _verbatim(words: str) -> Text:
    """A component's words are an argument, so they are neither translated nor formatted."""
    return Text("{name}", name=words)


def _state(reply: GameState, players: tuple[int, ...]) -> State:
    if len(reply.players_state) <= max(players):
        raise ComponentFault(f"`players_state` has no entry for seat {max(players)}")
    winners = tuple(seat for seat in players if seat in reply.winners)
    return State(
        players, reply.global_state, reply.players_state, winners if reply.is_terminal else None
    )


class Component(Game[Struct, State, Move]):
    """`check_options`, `start` and `apply` call the component and block. The rest do not."""

    state_type = State
    action_types = (Move,)
    assets = "component"
    allows_clocks = takes_turns = False

    def __init__(self, config: Config, transport: Transport, page: str) -> None:
        self.config, self.client, self.page = config, Client(transport), page
        self.options_type = options_type(config.default_settings)
        #: Set once the operator has switched it off, for rooms that a process still remembers.
        self.withdrawn = False

    @property
    def default_seats(self) -> int:
        return self.max_seats

    def _validate(self, options: Struct, players: Iterable[int]) -> None:
        verdict = self.client.validate(settings_of(options, self.config.default_settings), players)
        if not verdict.success:
            message = verdict.message.strip()[:MAX_MESSAGE_LENGTH]
            unexplained = Text("The game does not accept these settings or players.")
            raise Illegal(_verbatim(message) if message else unexplained)

    def check_options(self, options: Struct, seats: int) -> None:
        self._validate(options, range(seats))

    def role(self, options: Struct, seat: int) -> Text | None:
        names = self.config.role_names
        return _verbatim(names[seat]) if seat < len(names) and names[seat] else None

    def statement(self, options: Struct) -> Text:
        words = self.config.description.strip() or self.config.display_name
        return _verbatim(textwrap.shorten(words, MAX_STATEMENT_LENGTH, placeholder="…"))

    def start(self, options: Struct, setup: Setup, context: Context) -> Step[State]:
        players = tuple(sorted(setup.players))
        self._validate(options, players)
        settings = settings_of(options, self.config.default_settings)
        return Step(_state(self.client.init_state(settings, players), players))

    def apply(self, state: State, seat: int, action: Move, context: Context) -> Step[State]:
        if self.withdrawn:
            raise Illegal(Text("This game is no longer offered."))
        reply = self.client.apply_move(seat, action.move, state.global_state)
        after = _state(reply, state.players)
        # The protocol has no other way to refuse.
        if after.global_state == state.global_state and not reply.is_terminal:
            raise Illegal(Text("The game did not accept that move."))
        return Step(after, [Event("moved", {"seat": seat, "move": action.move})])

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.players if state.winners is None else ()

    def choices(self, state: State, seat: int) -> Sequence[Choice[Move]]:
        return ()

    def result(self, state: State) -> Result | None:
        return None if state.winners is None else Result(state.winners, "finished")

    def view(self, state: State, seat: int | None) -> dict[str, str | None]:
        entry = seat if seat in state.players else self.config.spectator_state
        if entry is None or entry >= len(state.players_state):
            return {"text": None}
        return {"text": state.players_state[entry]}

    def _shows_move(self, actor: int, seat: int | None) -> bool:
        return seat == actor or self.config.public_moves

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        actor = event.data["seat"]
        return event if self._shows_move(actor, seat) else Event(event.type, {"seat": actor})

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action if self._shows_move(actor, seat) else {"type": action["type"]}

    def describe_event(self, event: Event) -> Text:
        return Text("{name} made a move.", name=SeatName(event.data["seat"]))

    def describe_result(self, state: State) -> Text:
        return Text("By the rules of {game}", game=self.name)


def make_game(config: Config, transport: Transport, page: str = "") -> Component:
    """Calls nothing. Raises `ValueError` for a config that this site cannot host."""
    # The contract declares these on the class, so each component gets a class of its own.
    declared = {
        "id": config.id,
        "name": _verbatim(config.display_name),
        "tagline": _verbatim(config.display_name),
        "min_seats": config.min_players or min(2, config.players_num),
        "max_seats": config.players_num,
        "option_labels": {
            name: Option(_verbatim(name.replace("_", " ").capitalize()))
            for name in named_settings(config.default_settings)
        },
        # Starting takes two calls. The transport gives up first, and knows why.
        "patience_seconds": 2 * config.timeout + 1,
    }
    if (config.min_players or 0) > config.players_num:
        raise ValueError("`min_players` is over `players_num`")
    game: Component = type("Component", (Component,), declared)(config, transport, page)
    check_declaration(game)
    return game
