"""What a game is written against. Plain Python: nothing here imports Django."""

from games.rules.chance import Chance
from games.rules.contract import (
    Choice,
    Clock,
    Context,
    Event,
    Game,
    Illegal,
    Increment,
    Option,
    PerMove,
    Result,
    Setup,
    Step,
    Thinking,
)
from games.rules.grids import Cell, Cue, Grid
from games.rules.text import SeatName, Text

__all__ = [
    "Cell",
    "Chance",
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
    "Step",
    "Text",
    "Thinking",
]
