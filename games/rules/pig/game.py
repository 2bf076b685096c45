"""Pig, as the platform sees it."""

from collections.abc import Sequence
from typing import Any

from games.rules import (
    Choice,
    Context,
    Cue,
    Event,
    Game,
    Illegal,
    Option,
    PerMove,
    Result,
    SeatName,
    Setup,
    Sound,
    Step,
    Text,
    Thinking,
)
from games.rules.pig import bot, play
from games.rules.pig.play import Bank, PigOptions, Roll, State
from games.rules.rankings import ranked_by

Action = Roll | Bank

FOUR_NEEDED = Text("Two against two needs four players.")
_SOUNDS: dict[str, Sound] = {"rolled": "roll", "banked": "gain", "busted": "loss"}


class Pig(Game[PigOptions, State, Action]):
    id = "pig"
    name = Text("Pig")
    tagline = Text("Roll or bank")
    max_seats = 4
    options_type = PigOptions
    state_type = State
    action_types = (Roll, Bank)
    option_labels = {
        "target_score": Option(Text("Target score")),
        "min_bank_points": Option(Text("Fewest points to bank")),
        "dice_sides": Option(Text("Sides of the die")),
        "team_mode": Option(
            Text("Teams"), {"individual": Text("no teams"), "2v2": Text("two against two")}
        ),
    }
    choice_keys = {"roll": "r", "bank": "b"}
    default_clock = PerMove(30)
    bot_levels = ("easy", "medium", "hard")
    bot_pause = 0.9
    quick = True

    def check_options(self, options: PigOptions, seats: int) -> None:
        if options.min_bank_points >= options.target_score:
            raise Illegal(Text("The fewest points to bank must be below the target score."))
        if options.team_mode == "2v2" and seats != 4:
            raise Illegal(FOUR_NEEDED)

    def fewest_players(self, options: PigOptions) -> int:
        return 4 if options.team_mode == "2v2" else self.min_seats

    def role(self, options: PigOptions, seat: int) -> Text | None:
        if options.team_mode == "individual":
            return None
        return Text("Team {number}", number=play.team_of(options, seat) + 1)

    def team(self, options: PigOptions, seat: int) -> int:
        return play.team_of(options, seat)

    def details(self, options: PigOptions) -> Sequence[Text]:
        details = [Text("to {points}", points=options.target_score)]
        if options.min_bank_points:
            details.append(Text("bank {points} or more", points=options.min_bank_points))
        if options.dice_sides != 6:
            details.append(Text("{sides}-sided die", sides=options.dice_sides))
        if options.team_mode == "2v2":
            details.append(Text("two against two"))
        return details

    def statement(self, options: PigOptions) -> Text:
        return Text("Bank {points} to win. A 1 wipes your turn.", points=options.target_score)

    def start(self, options: PigOptions, setup: Setup, context: Context) -> Step[State]:
        players = setup.players
        if len(players) < self.fewest_players(options):
            raise Illegal(FOUR_NEEDED)
        return Step(State(options, players, players, (0,) * setup.seats, turn=players[0]))

    def apply(self, state: State, seat: int, action: Action, context: Context) -> Step[State]:
        if isinstance(action, Bank):
            return play.bank(state)
        return play.roll(state, context.chance.roll(state.options.dice_sides))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.winners else (state.turn,)

    def choices(self, state: State, seat: int) -> Sequence[Choice[Action]]:
        choices: list[Choice[Action]] = [Choice("roll", Text("Roll"), Roll())]
        if play.may_bank(state):
            choices.append(Choice("bank", Text("Bank {points}", points=sum(state.rolls)), Bank()))
        return choices

    def on_timeout(self, state: State, seat: int, context: Context) -> Action:
        return Bank() if play.may_bank(state) else Roll()

    def result(self, state: State) -> Result | None:
        return Result(state.winners, "target") if state.winners else None

    def is_out(self, state: State, seat: int) -> bool:
        """A tie is played off among the leaders alone."""
        return seat not in state.contenders

    def ranking(self, state: State) -> Sequence[Sequence[int]]:
        return ranked_by({seat: state.scores[seat] for seat in state.players})

    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        options = state.options
        return {
            "target_score": options.target_score,
            "dice_sides": options.dice_sides,
            "players": state.players,
            "contenders": state.contenders,
            "teams": [play.team_of(options, number) for number in range(len(state.scores))],
            "scores": state.scores,
            "round": state.round,
            "turn": state.turn,
            "rolls": state.rolls,
            "points": sum(state.rolls),
            "may_bank": play.may_bank(state),
            "recent": state.recent,
        }

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def describe_view(self, view: Any) -> Sequence[Text]:
        scores = (
            Text("{player} has {score}.", player=SeatName(seat), score=view["scores"][seat])
            for seat in view["players"]
        )
        return [*scores, Text("This turn: {points}.", points=view["points"])]

    def cue(self, event: Event) -> Cue | None:
        return Cue(_SOUNDS[event.type]) if event.type in _SOUNDS else None

    def describe_event(self, event: Event) -> Text:
        data = event.data
        if event.type == "tied":
            return Text("A tie at {score}. The leaders play another round.", score=data["score"])
        player = SeatName(data["seat"])
        if event.type == "rolled":
            return Text("{player} rolled {face}, for {points} this turn.", player=player, **data)
        if event.type == "busted":
            return Text("{player} rolled a 1 and lost {lost}.", player=player, **data)
        return Text("{player} banked {points} and has {score}.", player=player, **data)

    def describe_result(self, state: State) -> Text:
        return Text("{score} points in round {round}", score=max(state.scores), round=state.round)

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Action:
        enough = view["may_bank"] and view["points"] >= bot.goal(view, seat, thinking.level)
        return Bank() if enough else Roll()
