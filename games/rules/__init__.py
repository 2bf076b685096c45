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
from games.rules.text import SeatName, Text

__all__ = [
    "Chance",
    "Choice",
    "Clock",
    "Context",
    "Event",
    "Game",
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
