"""What a Gomocup manager says by INFO: the rule and the time."""

import re
from dataclasses import dataclass

from games.rules.caro.winning import Rule

#: The bit for a continuous game, 2, needs no rule: its manager lists the dead cells.
EXACT_FIVE, RENJU, CARO = 1, 4, 8
#: The time left is shared as if this many moves were always still to come.
MOVES_AHEAD = 16
#: Kept back for the pipe and the scheduler: a fixed part, and a share of the move's time.
SPARE_SECONDS, SPARE_SHARE = 0.015, 0.05
_NUMBERS = ("rule", "timeout_turn", "timeout_match", "time_left")


@dataclass
class Settings:
    rule: Rule = "freestyle"
    timeout_turn: float = 5
    timeout_match: float = 0
    time_left: float | None = None

    def inform(self, key: str, value: str) -> None:
        """Other keys are ignored, as the protocol asks. Raises `ValueError` for a bad value."""
        key = key.lower()
        if key not in _NUMBERS:
            return
        if not re.fullmatch(r"-?[0-9]{1,18}", value):
            raise ValueError(f"INFO {key} takes a whole number")
        if key != "rule":
            setattr(self, key, int(value) / 1000)
        elif not 0 <= (bits := int(value)) < 2 * CARO:
            raise ValueError("a rule is a sum of 1, 2, 4 and 8")
        elif bits & RENJU:
            self.rule = "renju"
        elif bits & CARO:
            self.rule = "caro-exact" if bits & EXACT_FIVE else "caro"
        else:
            self.rule = "standard" if bits & EXACT_FIVE else "freestyle"

    def _left(self) -> float | None:
        return (self.timeout_match or None) if self.time_left is None else self.time_left

    def spend(self, seconds: float) -> None:
        """For managers that do not send `time_left`."""
        if (left := self._left()) is not None:
            self.time_left = left - seconds

    def seconds_for_move(self) -> float:
        left = self._left()
        allowed = self.timeout_turn if left is None else min(self.timeout_turn, left / MOVES_AHEAD)
        return max(0, allowed * (1 - SPARE_SHARE) - SPARE_SECONDS)
