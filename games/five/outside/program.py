"""One Gomocup executable. It is started when it is needed, and again after it fails."""

import queue
import re
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NamedTuple

from games.rules.caro.board import PASS, coordinates, point_name
from games.rules.caro.winning import Rule

RULE_BITS: dict[Rule, int] = {"freestyle": 0, "standard": 1, "renju": 4, "caro": 8, "caro-exact": 9}
UNLIMITED = 2_147_483_647
_POINT = re.compile(r"(\d{1,3})\s*,\s*(\d{1,3})")
#: Any other line is a remark, such as MESSAGE or DEBUG.
_REPLY = re.compile(r"OK|ERROR|UNKNOWN|SWAP|\d+\s*,", re.IGNORECASE)
_LONGEST_LINE = 1000
_RESTART_SECONDS = 5
#: Rapfi drops a command that comes in the instant after its move, and then misreads the rest.
_REST_SECONDS = 0.02


class Failed(Exception):
    """The program died, hung or made no sense. It has been stopped."""


class Starting(Exception):
    """The program is not ready yet, and goes on loading."""


class Allowance(NamedTuple):
    """In seconds."""

    move: float
    #: What is left on its clock, if that must last for more than this move.
    match: float | None = None
    #: How far it may overrun before it counts as hung.
    grace: float = 2

    @property
    def lines(self) -> list[str]:
        left = UNLIMITED if self.match is None else int(1000 * self.match)
        return [f"INFO timeout_turn {max(1, int(1000 * self.move))}", f"INFO time_left {left}"]


def _listen(output: IO[str], replies: "queue.SimpleQueue[str | None]") -> None:
    with output:
        is_line_start = True
        while part := output.readline(_LONGEST_LINE):
            if is_line_start and _REPLY.match(part):
                replies.put(part.strip())
            is_line_start = part.endswith("\n")
    replies.put(None)


def _written(name: str) -> str:
    return "{},{}".format(*coordinates(name))


class Program:
    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._process: subprocess.Popen[str] | None = None
        self._game: tuple[Rule, int] | None = None
        self._starts_unanswered = 0
        self._rested_at = 0.0
        #: The moves on its board, or None if they are unknown.
        self._held: list[str] | None = []

    def _fail(self, cause: str) -> Failed:
        self.close()
        return Failed(cause)

    def _launch(self) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, encoding="utf-8", errors="replace"
        )
        self._replies = queue.SimpleQueue[str | None]()
        threading.Thread(target=_listen, args=(process.stdout, self._replies), daemon=True).start()
        return process

    def _send(self, lines: Sequence[str]) -> None:
        time.sleep(max(0, self._rested_at - time.monotonic()))
        try:
            self._process = self._process or self._launch()
            print(*lines, sep="\n", file=self._process.stdin, flush=True)
        except OSError as error:
            raise self._fail(f"it cannot be run or reached: {error.strerror}") from error

    def _reply(self, seconds: float) -> str:
        if (reply := self._replies.get(timeout=max(0, seconds))) is None:
            raise self._fail("it has exited")
        self._rested_at = time.monotonic() + _REST_SECONDS
        return reply

    def ask(self, lines: Sequence[str], seconds: float) -> str:
        self._send(lines)
        try:
            return self._reply(seconds)
        except queue.Empty:
            raise self._fail(f"it gave no answer in {seconds:.1f} s") from None

    def _goes_on_to(self, moves: Sequence[str]) -> bool:
        return bool(self._held) and self._held == list(moves[:-1]) and moves[-1] != PASS

    def _clear(self, seconds: float) -> None:
        """Most engines add the stones of BOARD to those that they hold."""
        with suppress(Failed):
            if self.ask(["RESTART"], min(seconds, _RESTART_SECONDS)).upper() != "OK":
                self.close()
        self._held = []

    def prepare(self, rule: Rule, size: int, seconds: float, moves: Sequence[str] = ()) -> None:
        """Makes it ready to be asked about `moves`, which takes no time while one game goes on."""
        deadline = time.monotonic() + seconds
        if self._held != [] and not (self._game == (rule, size) and self._goes_on_to(moves)):
            self._clear(seconds)
        if self._game != (rule, size):
            # Some engines read settings only before START, and some forget them at START.
            told = [f"INFO rule {RULE_BITS[rule]}", f"INFO timeout_match {UNLIMITED}"]
            self._send([*told, f"START {size}", *told])
            self._game, self._starts_unanswered = (rule, size), self._starts_unanswered + 1
        while self._starts_unanswered:
            try:
                reply = self._reply(deadline - time.monotonic())
            except queue.Empty:
                raise Starting from None
            if reply.upper() != "OK":
                raise self._fail(f"it refuses {rule} on {size}x{size}: {reply}")
            self._starts_unanswered -= 1

    def _points(self, reply: str, moves: Sequence[str]) -> list[str]:
        size = self._game[1] if self._game else 0
        found = [(int(x), int(y)) for x, y in _POINT.findall(reply)] if reply[0].isdigit() else []
        points = [point_name(x, y) for x, y in found if max(x, y) < size]
        if not found or len({*points} - {*moves}) != len(found):
            raise self._fail(f"it answered {reply}")
        return points

    def move(self, moves: Sequence[str], allowed: Allowance) -> str:
        """Its move for the side whose turn it is. Call `prepare` with the same moves first."""
        stones = [
            f"{_written(name)},{1 + (len(moves) - index) % 2}"
            for index, name in enumerate(moves)
            if name != PASS
        ]
        if self._goes_on_to(moves):
            asking = [f"TURN {_written(moves[-1])}"]
        else:
            asking = ["BOARD", *stones, "DONE"] if stones else ["BEGIN"]
        reply = self.ask([*allowed.lines, *asking], allowed.move + allowed.grace)
        self._held = [*moves, self._points(reply, moves)[0]]
        return self._held[-1]

    def swap2(self, moves: Sequence[str], allowed: Allowance) -> list[str] | None:
        """The stones that it adds, which are none for a swap. None if it does not know Swap2."""
        lines = [*allowed.lines, "SWAP2BOARD", *map(_written, moves), "DONE"]
        reply, self._held = self.ask(lines, allowed.move + allowed.grace), None
        if reply.upper().startswith(("UNKNOWN", "ERROR")):
            # It may yet answer each of the other lines in the same way.
            self.close()
            return None
        return [] if reply.upper() == "SWAP" else self._points(reply, moves)

    def close(self) -> None:
        process, self._process = self._process, None
        self._game, self._starts_unanswered, self._held = None, 0, []
        if process:
            process.kill()
            with suppress(OSError):
                process.stdin.close()  # type: ignore[union-attr]
            process.wait()
