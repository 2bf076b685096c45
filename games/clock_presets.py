"""The clocks that pages offer. The API takes any other too."""

from games.rules import Clock, Increment, PerMove
from games.rules.contract import AnyGame

DAYS_A_MOVE: dict[str, Clock | None] = {
    f"{days}d": PerMove(days * 86_400) for days in (1, 2, 3, 5, 7, 10, 14)
}
CLOCKS: dict[str, Clock | None] = {
    "none": None,
    "3+2": Increment(180, 2),
    "5+3": Increment(300, 3),
    "10+5": Increment(600, 5),
    "25+0": Increment(1500),
    "15": PerMove(15),
    "30": PerMove(30),
    "60": PerMove(60),
    **DAYS_A_MOVE,
}


def queue_clocks(game: AnyGame) -> tuple[str, ...]:
    """The clocks with a quick-match queue, the usual one first. A game with no clock has one."""
    match game.default_clock:
        case Increment():
            return ("5+3", "3+2", "10+5", "30")
        case PerMove(per_move=seconds):
            return tuple(sorted(("15", "30", "60"), key=lambda key: abs(int(key) - seconds)))
    return ("none",)
