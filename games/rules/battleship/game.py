"""Battleship, as the platform sees it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict, replace

from games.rules import (
    Chance,
    Choice,
    Context,
    Cue,
    Event,
    Game,
    Grid,
    PerMove,
    Result,
    Setup,
    Sound,
    Step,
    Text,
    Thinking,
)
from games.rules.battleship import bot, cells, fleets, play, wording
from games.rules.battleship.model import Action, BattleshipOptions, Deploy, Fire, State
from games.rules.battleship.sea import LENGTHS, SIZE, hull

_SOUNDS: dict[str, Sound] = {"miss": "miss", "hit": "hit", "sunk": "destroy"}


class Battleship(Game[BattleshipOptions, State, Action]):
    id = "battleship"
    name = Text("Battleship")
    tagline = Text("Sink the fleet")
    options_type = BattleshipOptions
    state_type = State
    action_types = (Deploy, Fire)
    option_labels = wording.OPTION_LABELS
    field_labels = wording.FIELD_LABELS
    default_clock = PerMove(60)
    bot_levels = tuple(bot.AIMS)
    quick = True

    def details(self, options: BattleshipOptions) -> Sequence[Text]:
        return [self.option_labels[name].label for name, on in asdict(options).items() if on]

    def statement(self, options: BattleshipOptions) -> Text:
        if options.extra_shot:
            return Text("Sink all five ships. A hit earns another shot.")
        return Text("Sink all five hidden ships to win.")

    def start(self, options: BattleshipOptions, setup: Setup, context: Context) -> Step[State]:
        offered = tuple(fleets.random_fleet(context.chance, options.no_touching) for _ in range(2))
        return Step(State(options, offered, ready=(False, False), turn=setup.first))

    def apply(self, state: State, seat: int, action: Action, context: Context) -> Step[State]:
        if isinstance(action, Deploy):
            return play.deploy(state, seat, action.ships)
        return play.fire(state, seat, action.at)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.over:
            return ()
        return tuple(seat for seat, ready in enumerate(state.ready) if not ready) or (state.turn,)

    def choices(self, state: State, seat: int) -> Sequence[Choice[Action]]:
        if not state.ready[seat]:
            return [Choice("deploy", Text("Deploy the fleet"), Deploy(state.fleets[seat]))]
        return [Choice(at, Text("{point}", point=at), Fire(at)) for at in play.untried(state, seat)]

    def on_timeout(self, state: State, seat: int, context: Context) -> Action:
        if not state.ready[seat]:
            return Deploy(state.fleets[seat])
        return Fire(context.chance.pick(play.untried(state, seat)))

    def on_stop(self, state: State) -> State:
        return replace(state, over=True)

    def result(self, state: State) -> Result | None:
        return None if state.winner is None else Result((state.winner,), "fleet_sunk")

    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        deploying = seat is not None and not state.ready[seat] and not state.over
        return {
            "size": SIZE,
            "lengths": LENGTHS,
            "no_touching": state.options.no_touching,
            "phase": "over" if state.over else "fire" if all(state.ready) else "deploy",
            "ready": state.ready,
            "fleets": [self._known_ships(state, owner, seat) for owner in range(2)],
            "shots": state.shots,
            "note": wording.DEPLOYING if deploying else None,
        }

    def _known_ships(self, state: State, owner: int, seat: int | None) -> list[dict[str, Any]]:
        shot_at = play.fired_by(state, 1 - owner)
        ships = [{**asdict(ship), "sunk": hull(ship) <= shot_at} for ship in state.fleets[owner]]
        return [ship for ship in ships if ship["sunk"] or seat == owner or state.over]

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        hidden = action["type"] == "deploy" and seat != actor and not state.over
        return {"type": "deploy"} if hidden else action

    def disguise(self, state: State, owner: int, chance: Chance) -> State:
        if state.over:
            return state
        shot_at = play.fired_by(state, 1 - owner)
        fleet = fleets.rearranged(state.fleets[owner], shot_at, chance, state.options.no_touching)
        return play.with_fleet(state, owner, fleet)

    def disguise_action(self, disguised: State, owner: int, action: Action) -> Action:
        return Deploy(disguised.fleets[owner]) if isinstance(action, Deploy) else action

    def describe_view(self, view: Any) -> Sequence[Text]:
        return cells.sentences(view)

    def grids(self, view: Any, seat: int | None) -> Sequence[Grid]:
        return cells.grids(view, seat)

    def cue(self, event: Event) -> Cue | None:
        data = event.data
        return Cue(_SOUNDS[data["outcome"]], data["at"]) if event.type == "fired" else None

    def describe_event(self, event: Event) -> Text | None:
        return wording.describe(event)

    def describe_result(self, state: State) -> Text:
        shots = sum(shot.seat == state.winner for shot in state.shots)
        return Text("The whole fleet sunk in {count} shots", count=shots)

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Action:
        return bot.choose_action(view, seat, thinking)
