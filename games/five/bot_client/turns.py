"""From a room state to an action, by asking a program."""

import logging
from collections.abc import Callable
from typing import Any

from games.five.outside.program import Allowance, Failed, Program, Starting
from games.rules.caro.board import coordinates

Action = dict[str, Any]

START_SECONDS = 180
TRIES = 3
#: Kept back from each clock for the network.
SPARE_SECONDS = 0.5
#: A clock is shared as if this many moves were always still to come.
_MOVES_AHEAD = 20
_SWAP2_STONES = {"open": 0, "choose": 3, "choose_again": 5}

logger = logging.getLogger(__name__)


def allowance(state: Any, longest: float, spent: float) -> Allowance:
    """`spent` is the seconds since the state was sent."""
    if not state["clock"]:
        return Allowance(longest)
    left = max(0.02, state["clocks"][state["you"]]["left"] - spent - SPARE_SECONDS)
    if "per_move" in state["clock"]:
        return Allowance(min(longest, 0.7 * left))
    share = left / _MOVES_AHEAD + state["clock"].get("increment", 0)
    return Allowance(min(longest, share, left / 2), left)


def _place(at: str) -> Action:
    return {"type": "place", "at": at}


class Player:
    """Plays one room."""

    def __init__(self, program: Program, choices: Callable[[], list[Action]]) -> None:
        self._program, self._choices = program, choices
        #: The game as the program last meant it to go, since Swap2 asks for several stones at once.
        self._plan: list[str] = []

    def act(self, view: Any, allowed: Callable[[], Allowance]) -> Action:
        for _ in range(TRIES):
            try:
                return self._decide(view, allowed)
            except Starting:
                self._program.close()
                logger.warning("The engine did not start in %d s.", START_SECONDS)
            except Failed as failure:
                logger.warning("The engine is started again, because %s.", failure)
        return {"type": "resign"}

    def _decide(self, view: Any, allowed: Callable[[], Allowance]) -> Action:
        moves, phase = view["moves"], view["phase"]
        if self._plan[: len(moves)] != moves or len(self._plan) == len(moves):
            self._plan = []
            if _SWAP2_STONES.get(phase) == len(moves):
                self._program.prepare(view["rule"], view["size"], START_SECONDS)
                added = self._program.swap2(moves, allowed())
                self._plan = [*moves, *added] if added else []
        planned = self._plan[len(moves) :]
        if phase == "choose" and len(planned) == 2:
            return {"type": "extend"}
        if phase in ("choose", "choose_again"):
            return {"type": "choose", "colour": "white" if planned else "black"}
        if planned:
            return _place(planned[0])
        is_free = phase in ("play", "open", "extend") and not view["forbidden"]
        choices = [] if is_free else self._choices()
        points = [choice["at"] for choice in choices if choice["type"] == "place"]
        if choices and not points:
            # The protocol has no words for this step of the opening.
            return choices[0]
        self._program.prepare(view["rule"], view["size"], START_SECONDS, moves)
        wanted = self._program.move(moves, allowed())
        return _place(wanted if is_free else min(points, key=lambda at: _apart(at, wanted)))


def _apart(one: str, other: str) -> int:
    return sum((a - b) ** 2 for a, b in zip(coordinates(one), coordinates(other), strict=True))
