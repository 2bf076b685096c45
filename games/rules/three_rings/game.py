"""Three Rings, as the platform sees it."""

from collections.abc import Sequence
from typing import Any

from games.rules import (
    Choice,
    Context,
    Event,
    Game,
    Option,
    PerMove,
    Result,
    Setup,
    Step,
    Text,
    Thinking,
)
from games.rules.rankings import ranked_by
from games.rules.three_rings import actions, menus, opening, pacing, views
from games.rules.three_rings.actions import Action
from games.rules.three_rings.bots import decisions
from games.rules.three_rings.model import RingsOptions, State
from games.rules.three_rings.money import auctions, management, trades
from games.rules.three_rings.money.estate import worths
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import answering, questions, turns
from games.rules.three_rings.wording import narration
from games.rules.three_rings.world import tokens


class ThreeRings(Game[RingsOptions, State, Action]):
    id = "three-rings"
    name = Text("Three Rings")
    tagline = Text("Buy, build, trade")
    max_seats = 8
    options_type = RingsOptions
    state_type = State
    action_types = actions.ACTION_TYPES
    option_labels = {
        "length": Option(
            Text("Length"),
            {
                "short": Text("short: dealt deeds, richest wins"),
                "full": Text("full: last one left wins"),
            },
        ),
        "rounds": Option(Text("Rounds in a short game")),
    }
    field_labels = {"amount": Text("Your bid")}
    default_clock = PerMove(60)
    bot_levels = ("easy", "medium", "hard")
    bot_pause = 0.5
    quick = True

    def details(self, options: RingsOptions) -> Sequence[Text]:
        if options.length == "full":
            return [Text("full game")]
        return [Text("to round {rounds}", rounds=options.rounds)]

    def statement(self, options: RingsOptions) -> Text:
        if options.length == "full":
            return Text("Be the last player who is not bankrupt.")
        return Text("Be the richest when round {rounds} ends.", rounds=options.rounds)

    def start(self, options: RingsOptions, setup: Setup, context: Context) -> Step[State]:
        return opening.start(options, setup, context.chance)

    def apply(self, state: State, seat: int, action: Action, context: Context) -> Step[State]:
        play = Play(state, context.chance)
        match action:
            case actions.Bid() | actions.Pass():
                auctions.take_part(play, seat, action)
            case actions.Manage() | actions.ManageShare():
                management.carry_out(play, seat, action)
            case (
                actions.Propose() | actions.Draft() | actions.AcceptTrade() | actions.DeclineTrade()
            ):
                trades.negotiate(play, seat, action)
            case actions.PickToken(token):
                tokens.pick(play, seat, token)
            case _:
                answering.answer(play, seat, action)
        turns.run(play)
        return play.step()

    def to_act(self, state: State) -> tuple[int, ...]:
        return turns.waiting_for(state)

    def question(self, state: State, seat: int) -> str:
        if state.auction or state.agenda[0].seat == seat:
            return f"step {state.question_number}"
        return f"offer {trades.next_for(state, seat).id}"

    def may_act(self, state: State, seat: int) -> bool:
        return not state.winners and not state.players[seat].out

    def simultaneous(self, state: State) -> bool:
        """Bids and trades cross with each other and with the turn."""
        return True

    def choices(self, state: State, seat: int) -> Sequence[Choice[Action]]:
        return menus.choices(state, seat)

    def on_timeout(self, state: State, seat: int, context: Context) -> Action:
        if state.auction:
            return actions.Pass()
        if state.agenda[0].seat == seat:
            return questions.safe_answer(state)
        return actions.DeclineTrade(trades.next_for(state, seat).id)

    def on_fault(self, state: State, seat: int, context: Context) -> Step[State]:
        play = Play(state, context.chance)
        turns.skip(play, seat)
        return play.step()

    def showing_seconds(self, events: Sequence[Event]) -> float:
        return pacing.seconds(events)

    def result(self, state: State) -> Result | None:
        if not state.winners:
            return None
        return Result(tuple(state.winners), "richest" if len(state.solvent) > 1 else "last_solvent")

    def is_out(self, state: State, seat: int) -> bool:
        return state.players[seat].out

    def ranking(self, state: State) -> Sequence[Sequence[int]]:
        worth = worths(state)
        return ranked_by({s: -1 if state.players[s].out else worth[s] for s in state.order})

    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        return views.view(state, seat)

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def describe_view(self, view: Any) -> Sequence[Text]:
        return views.describe(view)

    def describe_event(self, event: Event) -> Text | None:
        return narration.describe(event)

    def describe_result(self, state: State) -> Text:
        if len(state.solvent) == 1:
            return Text("Everyone else went bankrupt")
        worth = worths(state)[state.winners[0]]
        return Text("Worth {worth} after round {round}", worth=worth, round=state.round)

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Action:
        return decisions.decide(view, seat, thinking)
