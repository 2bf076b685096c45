"""What a Gomocup manager says by INFO: the rule and the time."""

import re
import time
from dataclasses import dataclass, field

from games.rules.caro.winning import Rule

#: The bit for a continuous game, 2, needs no rule: its manager lists the dead cells.
EXACT_FIVE, RENJU, CARO = 1, 4, 8
YIXIN_RENJU = 2
#: The time left is shared as if this many moves were always still to come.
MOVES_AHEAD = 16
#: Kept back for the pipe and the scheduler: a fixed part, and a share of the move's time.
#: The fixed part includes a tick of the clock, which on Windows can be 16 ms.
SPARE_SECONDS, SPARE_SHARE = 0.004 + time.get_clock_info("monotonic").resolution, 0.03
_NUMBERS = ("rule", "timeout_turn", "timeout_match", "time_left", "max_node")


@dataclass
class Settings:
    rule_bits: int = 0
    timeout_turn: float = 5
    timeout_match: float = 0
    time_left: float | None = None
    #: Zero for no limit.
    max_node: int = 0
    #: The manager is Yixin-Board, which numbers the rules in its own way.
    from_yixin: bool = False
    #: What is wrong with each key's latest value, until the manager has been told.
    faults: dict[str, str] = field(default_factory=dict)

    @property
    def rule(self) -> Rule:
        bits = self.rule_bits
        if bits & RENJU or (self.from_yixin and bits == YIXIN_RENJU):
            return "renju"
        if bits & CARO:
            return "caro-exact" if bits & EXACT_FIVE else "caro"
        return "standard" if bits & EXACT_FIVE else "freestyle"

    def inform(self, key: str, value: str) -> None:
        """Other keys are ignored, as the protocol asks. A bad value changes only `faults`."""
        key = key.lower()
        if key not in _NUMBERS:
            return
        self.faults.pop(key, None)
        if not re.fullmatch(r"-?[0-9]{1,18}", value):
            self.faults[key] = f"INFO {key} takes a whole number"
        elif key == "max_node":
            self.max_node = max(0, int(value))
        elif key != "rule":
            setattr(self, key, int(value) / 1000)
        elif 0 <= int(value) < 2 * CARO:
            self.rule_bits = int(value)
        else:
            self.faults[key] = "a rule is a sum of 1, 2, 4 and 8"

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
