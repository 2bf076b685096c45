"""Five in a row, as the platform sees it."""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec.structs import replace

from games.rules.caro import bot, cells, play, wording
from games.rules.caro.board import PASS, colour_of_move
from games.rules.caro.levels import ALIASES, CHARACTERS, LEVELS
from games.rules.caro.model import Action, CaroOptions, State
from games.rules.caro.openings import choices, guidance, running
from games.rules.caro.openings.stages import OPENINGS
from games.rules.contract import Game
from games.rules.grids import Cue, Grid
from games.rules.text import Text
from games.rules.values import Choice, Context, Event, Increment, Result, Setup, Step, Thinking


class Caro(Game[CaroOptions, State, Action]):
    id = "caro"
    name = Text("Caro")
    tagline = Text("Five in a row")
    options_type = CaroOptions
    state_type = State
    action_types = get_args(Action)
    option_labels = wording.OPTION_LABELS
    field_labels = {"points": Text("Points, such as h7, j9")}
    default_clock = Increment(600, 5)
    variant_option = "rule"
    rating_pools = {
        "": Text("freestyle and exactly five"),
        "blocked": Text("blocked ends"),
        "renju": Text("Renju"),
    }
    # The quickest five takes nine stones.
    short_match_steps = 12
    bot_levels = tuple(LEVELS)
    bot_aliases = ALIASES
    bot_characters = CHARACTERS
    engine = "games.five.engine.player"
    allows_hints = True
    allows_takebacks = True
    move_event = ("placed", "passed")
    quick = True

    def preselected_options(self, language: str) -> CaroOptions:
        return CaroOptions(rule="caro" if language == "vi" else "freestyle")

    def title(self, options: CaroOptions) -> Text:
        return Text("Caro · {rule}", rule=wording.RULE_NAMES[options.rule])

    def details(self, options: CaroOptions) -> Sequence[Text]:
        return wording.details(options)

    def check_options(self, options: CaroOptions, seats: int) -> None:
        running.check_options(options)

    def may_be_rated(self, options: CaroOptions) -> bool:
        return not options.start

    def rating_pool(self, options: CaroOptions) -> str:
        return {"caro": "blocked", "caro-exact": "blocked", "renju": "renju"}.get(options.rule, "")

    def rated_options(self, options: CaroOptions) -> CaroOptions:
        """Blocked ends take away most of the first move's advantage, and no other rule does."""
        return (
            options if self.rating_pool(options) == "blocked" else replace(options, opening="even")
        )

    def moves_given(self, options: CaroOptions) -> int:
        return len(options.start or ()) or OPENINGS[options.opening].dealt

    def statement(self, options: CaroOptions) -> Text:
        return wording.STATEMENTS[options.rule]

    def start(self, options: CaroOptions, setup: Setup, context: Context) -> Step[State]:
        return running.begin(options, setup.first, context.chance)

    def apply(self, state: State, seat: int, action: Action, context: Context) -> Step[State]:
        return running.apply(state, seat, action)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.ending else (play.seat_to_act(state),)

    def choices(self, state: State, seat: int) -> Sequence[Choice[Action]]:
        return choices.on_the_board(state) + choices.off_the_board(state)

    def result(self, state: State) -> Result | None:
        if state.ending == "five":
            winner = play.seat_holding(state, colour_of_move(len(state.moves) - 1))
            return Result((winner,), "five")
        return Result((), state.ending) if state.ending else None

    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        return {
            "size": state.size,
            "rule": state.rule,
            "moves": state.moves,
            "black": state.black,
            "phase": state.phase,
            "forbidden": list(state.fouls),
            "fouls": {at: wording.foul_reason(at, foul) for at, foul in state.fouls.items()},
            "line": state.line,
            "line_move": state.line_move,
            "note": self._note(state, seat),
            **guidance.view(state, seat),
        }

    def _note(self, state: State, seat: int | None) -> dict[str, Text] | None:
        if state.ending:
            return None
        if state.moves[-1:] == (PASS,):
            passer = wording.COLOURS["black" if len(state.moves) % 2 else "white"]
            return {
                "title": Text("{colour} passed", colour=passer),
                "text": Text("A second pass in a row draws the game."),
            }
        if state.line:
            return {"title": Text("That line does not win"), "text": wording.why_no_win(state.line)}
        return guidance.note(state, seat)

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def describe_view(self, view: Any) -> Sequence[Text]:
        return cells.sentences(view)

    def grids(self, view: Any, seat: int | None) -> Sequence[Grid]:
        return [cells.grid(view, seat)]

    def cue(self, event: Event) -> Cue | None:
        return Cue("place", event.data["at"]) if event.type == "placed" else None

    def describe_event(self, event: Event) -> Text | None:
        return wording.describe(event)

    def describe_result(self, state: State) -> Text:
        if state.ending == "five" and state.line:
            return wording.how_won(state.size, state.rule, state.moves, state.line)
        if state.ending == "passes":
            return Text("Both players passed")
        return Text("No legal point is left")

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Action:
        return bot.choose_action(view, thinking)
