"""One conversation in the Gomocup protocol."""

import math
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from importlib.metadata import version
from random import Random
from typing import get_args

from games.five.engine import levels, swap2
from games.five.engine.board import Position
from games.five.engine.core.layout import BLACK, MAX_SIDE, NOWHERE, WHITE, column_and_row, point_at
from games.five.engine.engine import UNLIMITED, Engine
from games.five.engine.tournament import Settings
from games.rules.caro.winning import Rule

MIN_SIDE = 5
#: What the protocol calls a cell's content. In a continuous game a finished five is DEAD.
OWN, THEIRS, DEAD = 1, 2, 3
_LISTS = ("BOARD", "YXBOARD", "SWAP2BOARD")
#: A manager reads nothing after INFO, so a bad one is reported in answer to one of these.
_ASKING_FOR_A_MOVE = ("BEGIN", "TURN", "BOARD", "SWAP2BOARD")


class Refused(Exception):
    """The line changes nothing, and is answered with ERROR and this text."""


def _numbers(text: str, *counts: int) -> list[int]:
    parts = re.split(r"\s*,\s*", text)
    if len(parts) not in counts or not all(re.fullmatch(r"[0-9]{1,9}", part) for part in parts):
        raise Refused(f"expected {counts[0]} whole number(s), not {text[:40]!a}")
    return list(map(int, parts))


def _written(*points: int) -> str:
    return " ".join("{},{}".format(*column_and_row(point)) for point in points)


class Brain:
    def __init__(self) -> None:
        self.engine, self.settings, self.random = Engine(), Settings(), Random()
        self.width = self.height = 0
        #: In the order of play.
        self.stones: dict[int, int] = {}
        self.heard_at = 0.0
        self._stops_ahead, self._stopping = 0, threading.Lock()
        # INFO may name any rule after START, when the clock is running.
        for rule in get_args(Rule):
            self.engine.set_up(Position(rule, 15, 15))
        self.engine.search(time.monotonic() + 0.01)

    def overhear(self, line: str) -> None:
        """For the thread that reads ahead: YXSTOP cuts short the moves asked for before it."""
        if line.upper() == "YXSTOP":
            self._count_stop(1)

    def _count_stop(self, change: int) -> None:
        with self._stopping:
            self._stops_ahead = max(0, self._stops_ahead + change)
            self.engine.hurry(self._stops_ahead > 0)

    def _report_faults(self) -> None:
        if faults := list(self.settings.faults.values()):
            self.settings.faults.clear()
            raise Refused("; ".join(faults))

    def converse(self, lines: Iterator[str]) -> Iterator[str]:
        for line in lines:
            word, _, rest = line.replace("\t", " ").partition(" ")
            command = word.upper()
            if command == "END":
                return
            given = self._read_list(lines) if command in _LISTS else rest.strip()
            if given is None:
                return
            self.heard_at = time.monotonic()
            handler: Callable[..., str | None] | None = getattr(self, f"on_{command.lower()}", None)
            try:
                if command in _ASKING_FOR_A_MOVE:
                    self._report_faults()
                reply = handler(given) if handler else f"UNKNOWN command {word[:40]!a}"
            except Refused as error:
                reply = f"ERROR {error}"
            if reply:
                yield reply

    def _read_list(self, lines: Iterable[str]) -> list[str] | None:
        """The lines up to DONE, or None if the conversation ends first."""
        listed: list[str] = []
        for line in lines:
            if line.upper() in ("DONE", "END"):
                return listed if line.upper() == "DONE" else None
            if line.upper() == "YXSTOP":
                self._count_stop(-1)
            # One more than a board holds is enough to be refused.
            elif len(listed) <= MAX_SIDE**2:
                listed.append(line)
        return None

    def _point(self, column: int, row: int, taken: Iterable[int] = ()) -> int:
        if column >= self.width or row >= self.height:
            raise Refused(f"{column},{row} is off the board" if self.width else "send START first")
        if point_at(column, row) in taken:
            raise Refused(f"{column},{row} is taken")
        return point_at(column, row)

    def _position(self) -> Position:
        """With the engine to move. Colours matter only in Renju, where Black's stone is first."""
        if not self.width:
            raise Refused("send START first")
        own, theirs, dead = (
            tuple(point for point, held in self.stones.items() if held == content)
            for content in (OWN, THEIRS, DEAD)
        )
        is_white = next(iter(self.stones.values()), OWN) == THEIRS
        sides = (theirs, own, WHITE) if is_white else (own, theirs, BLACK)
        return Position(self.settings.rule, self.width, self.height, *sides, dead)

    def _deadline(self) -> float:
        return self.heard_at + self.settings.seconds_for_move()

    def _move(self) -> str:
        level = levels.Calculation(self.settings.max_node or UNLIMITED, math.inf)
        point = levels.choose(self.engine, self._position(), level, self.random, self._deadline())
        if point == NOWHERE:
            raise Refused("no legal point is left")
        self.stones[point] = OWN
        self.settings.spend(time.monotonic() - self.heard_at)
        return _written(point)

    def on_about(self, rest: str) -> str:
        return f'name="Caro", version="{version("caro")}", author="The Caro project"'

    def on_info(self, rest: str) -> None:
        key, _, value = rest.partition(" ")
        self.settings.inform(key, value.strip())

    def on_start(self, rest: str) -> str:
        if len(sides := rest.split()) != 2:
            (size,) = _numbers(rest, 1)
            return self.on_rectstart(f"{size},{size}")
        # Yixin-Board gives the width first but a point's row first, and the time before all that.
        time_left = self.settings.time_left
        reply = self.on_rectstart(",".join(reversed(sides)))
        self.settings.from_yixin, self.settings.time_left = True, time_left
        return reply

    def on_yxshowinfo(self, rest: str) -> None:
        self.settings.from_yixin = True

    def on_yxstop(self, rest: str) -> None:
        self._count_stop(-1)

    def on_yxhashclear(self, rest: str) -> None:
        self.engine.forget()

    def on_rectstart(self, rest: str) -> str:
        sides = _numbers(rest, 2)
        if not all(MIN_SIDE <= side <= MAX_SIDE for side in sides):
            raise Refused(f"a side has {MIN_SIDE} to {MAX_SIDE} points")
        self.width, self.height = sides
        return self.on_restart("")

    def on_restart(self, rest: str) -> str:
        self.stones = {}
        self.settings.time_left = None
        self.engine.set_up(self._position())
        return "OK"

    def on_begin(self, rest: str) -> str:
        return self._move()

    def on_turn(self, rest: str) -> str:
        column, row = _numbers(rest, 2)
        self.stones[self._point(column, row, self.stones)] = THEIRS
        return self._move()

    def on_play(self, rest: str) -> str:
        column, row = _numbers(rest, 2)
        self.stones[self._point(column, row, self.stones)] = OWN
        return f"{column},{row}"

    def on_takeback(self, rest: str) -> str:
        column, row = _numbers(rest, 2)
        if not self.stones.pop(self._point(column, row), None):
            raise Refused(f"{column},{row} is empty")
        return "OK"

    def on_yxboard(self, listed: list[str]) -> None:
        stones: dict[int, int] = {}
        for line in listed:
            column, row, held = _numbers(line, 3)
            if held not in (OWN, THEIRS, DEAD):
                raise Refused(f"the last number of {line} must be 1, 2 or 3")
            stones[self._point(column, row, stones)] = held
        self.stones = stones

    def on_board(self, listed: list[str]) -> str:
        self.on_yxboard(listed)
        return self._move()

    def on_yxshowforbid(self, rest: str) -> str:
        position = replace(self._position(), mover=BLACK)
        self.engine.set_up(position)
        black_moved_last = position.black[-1:] == tuple(self.stones)[-1:]
        to_move = not black_moved_last or len(position.black) == len(position.white)
        fouls = self.engine.fouls() if to_move else []
        return "FORBID " + "".join("{:02}{:02}".format(*column_and_row(p)) for p in fouls) + "."

    def on_swap2board(self, listed: list[str]) -> str:
        if len(listed) not in (0, 3, 5):
            raise Refused("SWAP2BOARD takes 0, 3 or 5 stones")
        # Set out as if the engine took White.
        self.on_yxboard([f"{line},{OWN if n % 2 else THEIRS}" for n, line in enumerate(listed)])
        position = self._position()
        if not listed:
            for held in (OWN, THEIRS, OWN):
                point = swap2.opening_stone(self.engine, position, self.random, self._deadline())
                position, self.stones[point] = position.then(point), held
            return _written(*self.stones)
        if point := swap2.white_move(self.engine, position, self._deadline()) or NOWHERE:
            self.stones[point] = OWN
            return _written(point)
        self.stones = {point: OWN + THEIRS - held for point, held in self.stones.items()}
        return "SWAP"
