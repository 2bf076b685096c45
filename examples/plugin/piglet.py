"""Pig at its simplest: roll to build up points and bank them, but a 1 wipes the turn."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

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
    Thinking,
)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[int, Meta(ge=5, le=200)] = 30


class State(Struct, frozen=True):
    target: int
    #: The seat to act comes first.
    order: tuple[int, ...]
    scores: dict[int, int]
    points: int = 0


class Roll(Struct, frozen=True, forbid_unknown_fields=True, tag="roll"):
    pass


class Bank(Struct, frozen=True, forbid_unknown_fields=True, tag="bank"):
    pass


def next_turn(state: State) -> State:
    return replace(state, order=(*state.order[1:], state.order[0]), points=0)


class Piglet(Game[Options, State, Roll | Bank]):
    id = "piglet"
    name = Text("Piglet")
    tagline = Text("Roll or bank")
    max_seats = 4
    options_type = Options
    state_type = State
    action_types = (Roll, Bank)
    option_labels = {"target": Option(Text("Target score"))}
    bot_levels = ("easy",)

    def statement(self, options: Options) -> Text:
        return Text("The first to bank {target} wins.", target=options.target)

    def start(self, options: Options, setup: Setup, context: Context) -> Step[State]:
        return Step(State(options.target, setup.players, dict.fromkeys(setup.players, 0)))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else state.order[:1]

    def choices(self, state: State, seat: int) -> Sequence[Choice[Roll | Bank]]:
        choices: list[Choice[Roll | Bank]] = [Choice("roll", Text("Roll"), Roll())]
        if state.points:
            choices.append(Choice("bank", Text("Bank"), Bank()))
        return choices

    def apply(self, state: State, seat: int, action: Roll | Bank, context: Context) -> Step[State]:
        if isinstance(action, Roll):
            face = context.chance.roll(6)
            after = next_turn(state) if face == 1 else replace(state, points=state.points + face)
            return Step(after, [Event("rolled", {"seat": seat, "number": face})])
        if not state.points:
            raise Illegal(Text("Roll before you bank."))
        scores = state.scores | {seat: state.scores[seat] + state.points}
        banked = Event("banked", {"seat": seat, "number": state.points})
        return Step(next_turn(replace(state, scores=scores)), [banked])

    def result(self, state: State) -> Result | None:
        winners = tuple(seat for seat, score in state.scores.items() if score >= state.target)
        return Result(winners, "target") if winners else None

    # Nothing in this game is secret, and these three say so.
    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        return {"scores": sorted(state.scores.items()), "points": state.points}

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def describe_view(self, view: Any) -> Sequence[Text]:
        scores = [
            Text("{player} has {score}.", player=SeatName(seat), score=score)
            for seat, score in view["scores"]
        ]
        return [*scores, Text("This turn: {points}.", points=view["points"])]

    def describe_event(self, event: Event) -> Text:
        player, number = SeatName(event.data["seat"]), event.data["number"]
        if event.type == "rolled":
            return Text("{player} rolled {number}.", player=player, number=number)
        return Text("{player} banked {number}.", player=player, number=number)

    def describe_result(self, state: State) -> Text:
        return Text("{score} points", score=max(state.scores.values()))

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Roll | Bank:
        return Bank() if view["points"] >= 10 else Roll()
