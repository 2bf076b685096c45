"""What a game is written against. Plain Python: nothing here imports Django."""

from games.rules.chance import Chance
from games.rules.contract import Game, Illegal
from games.rules.grids import Cell, Cue, Grid, Sound
from games.rules.text import SeatName, Text
from games.rules.values import (
    Character,
    Choice,
    Clock,
    Context,
    Event,
    Increment,
    Option,
    PerMove,
    Result,
    Setup,
    Step,
    Thinking,
)

__all__ = [
    "Cell",
    "Chance",
    "Character",
    "Choice",
    "Clock",
    "Context",
    "Cue",
    "Event",
    "Game",
    "Grid",
    "Illegal",
    "Increment",
    "Option",
    "PerMove",
    "Result",
    "SeatName",
    "Setup",
    "Sound",
    "Step",
    "Text",
    "Thinking",
]
