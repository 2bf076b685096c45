"""Any Gomocup executable, as a player."""

import queue
import re
import shlex
import subprocess
import threading
from collections.abc import Sequence

from benchmarks.engine.contest import Forfeit
from games.rules.caro.board import COLUMNS, coordinates, point_name
from games.rules.caro.winning import Rule

RULE_BITS: dict[Rule, int] = {"freestyle": 0, "standard": 1, "renju": 4, "caro": 8, "caro-exact": 9}
START_SECONDS, HANG_SECONDS = 300, 10
UNLIMITED = 2_147_483_647


class Program:
    def __init__(self, command: str, milliseconds: int) -> None:
        self.command, self.milliseconds = shlex.split(command), milliseconds
        self.process: subprocess.Popen[str] | None = None
        self.is_new_game = True

    def _launch(self) -> None:
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            self.command, stdin=pipe, stdout=pipe, text=True, errors="replace"
        )
        self.process, self.lines = process, queue.SimpleQueue[str]()

        def listen(lines: queue.SimpleQueue[str]) -> None:
            for line in process.stdout:
                if re.match(r"OK|ERROR|UNKNOWN|\d+\s*,", line):
                    lines.put(line.strip())
            lines.put("crash")

        threading.Thread(target=listen, args=(self.lines,), daemon=True).start()

    def _ask(self, lines: list[str], expected: str, seconds: float) -> re.Match[str]:
        try:
            print(*lines, sep="\n", file=self.process.stdin, flush=True)
            reply = self.lines.get(timeout=seconds)
        except (OSError, queue.Empty) as error:
            reply = "crash" if isinstance(error, OSError) else "time"
        if not (found := re.match(expected, reply)):
            self.close()
            raise Forfeit(reply)
        return found

    def new_game(self, rule: Rule, size: int) -> None:
        if self.process is None:
            self._launch()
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
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None
