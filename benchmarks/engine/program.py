"""Any Gomocup executable, as a player. It is told each move by TURN, as Gomocup's manager does."""

import re
import shlex
from collections.abc import Sequence

from benchmarks.engine.contest import Forfeit
from games.five.outside import program
from games.five.outside.program import RULE_BITS, UNLIMITED, Failed
from games.rules.caro.board import COLUMNS, coordinates, point_name
from games.rules.caro.winning import Rule

START_SECONDS, HANG_SECONDS = 300, 10


class Program:
    def __init__(self, command: str, milliseconds: int) -> None:
        self.running, self.milliseconds = program.Program(shlex.split(command)), milliseconds
        self.is_new_game = True

    def _ask(self, lines: list[str], expected: str, seconds: float) -> re.Match[str]:
        try:
            reply = self.running.ask(lines, seconds)
        except Failed as failure:
            reply = str(failure)
        if not (found := re.match(expected, reply)):
            self.close()
            raise Forfeit(reply)
        return found

    def new_game(self, rule: Rule, size: int) -> None:
        settings = {"rule": RULE_BITS[rule], "timeout_turn": self.milliseconds}
        settings |= {"timeout_match": UNLIMITED}
        told = [f"INFO {key} {value}" for key, value in settings.items()]
        # Asking twice leaves a program no setting up to do on its first move's time.
        self._ask([f"START {size}"], "OK", START_SECONDS)
        self._ask([*told, f"START {size}", *told], "OK", START_SECONDS)
        self.is_new_game = True

    def move(self, moves: Sequence[str]) -> str:
        points = [f"{x},{y}" for x, y in map(coordinates, moves)]
        if self.is_new_game:
            stones = (f"{point},{1 + (len(moves) - n) % 2}" for n, point in enumerate(points))
            lines = ["BOARD", *stones, "DONE"]
        else:
            lines = [f"TURN {points[-1]}"]
        self.is_new_game = False
        seconds = self.milliseconds / 1000 + HANG_SECONDS
        x, y = self._ask(
            [f"INFO time_left {UNLIMITED}", *lines], r"(\d\d?)\s*,\s*(\d+)", seconds
        ).groups()
        if int(x) >= len(COLUMNS):
            raise Forfeit("illegal move")
        return point_name(int(x), int(y))

    def close(self) -> None:
        self.running.close()
