"""Games between two players under the site's own rules, and what their score means."""

import math
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from games.rules.caro import play
from games.rules.caro.board import coordinates, point_name
from games.rules.caro.model import State
from games.rules.caro.winning import Rule
from games.rules.contract import Illegal


class Forfeit(Exception):
    """The player crashed, hung or made no sense."""


class Player(Protocol):
    def new_game(self, rule: Rule, size: int) -> None: ...

    def move(self, moves: Sequence[str]) -> str: ...


@dataclass
class Side:
    name: str
    player: Player
    #: A move that takes longer loses.
    patience: float = math.inf
    times: list[float] = field(default_factory=list)
    forfeits: list[str] = field(default_factory=list)

    def summary(self) -> str:
        mean, longest = 1000 * statistics.fmean(self.times), 1000 * max(self.times)
        return (
            f"{self.name}: {mean:.0f} ms a move, at most {longest:.0f} ms;"
            f" forfeits: {', '.join(self.forfeits) or 'none'}"
        )


def play_game(black: Side, white: Side, rule: Rule, size: int, opening: Sequence[str]) -> float:
    """Black's score: 1, a half or 0."""
    state = State(rule, size, 0, 0, "play")
    for at in opening:
        state = play.place(state, play.seat_to_act(state), at).state
    for side in (black, white):
        side.player.new_game(rule, size)
    while not state.ending:
        seat = play.seat_to_act(state)
        side, began = (black, white)[seat], time.monotonic()
        try:
            at = side.player.move(state.moves)
            side.times.append(time.monotonic() - began)
            if side.times[-1] > side.patience:
                raise Forfeit("time")
            state = play.place(state, seat, at).state
        except (Forfeit, Illegal) as fault:
            side.forfeits.append(str(fault) if isinstance(fault, Forfeit) else "illegal move")
            return seat
    return len(state.moves) % 2 if state.ending == "five" else 0.5


def variations(openings: Sequence[Sequence[str]], size: int, count: int) -> list[list[str]]:
    """Each opening once, then again turned or mirrored, so that a repeat is not the same game."""

    def turned(at: str, symmetry: int) -> str:
        x, y = coordinates(at)
        x, y = (size - 1 - x if symmetry & 1 else x), (size - 1 - y if symmetry & 2 else y)
        x, y = (y, x) if symmetry & 4 else (x, y)
        return point_name(x, y)

    order = Random(0).sample(list(openings), len(openings))
    return [[turned(at, n // len(order)) for at in order[n % len(order)]] for n in range(count)]


def compete(first: Side, second: Side, rule: Rule, size: int, openings: list[list[str]]) -> str:
    """Plays each opening with both colours, and describes the first side's score."""
    pairs: list[tuple[float, float]] = []
    for opening in openings:
        as_black = play_game(first, second, rule, size, opening)
        pairs.append((as_black, 1 - play_game(second, first, rule, size, opening)))
        if len(pairs) % 10 == 0 and len(pairs) < len(openings):
            forfeits = len(first.forfeits) + len(second.forfeits)
            print(f"{describe(pairs)}; {forfeits} forfeits", flush=True)
    score = f"{first.name} against {second.name}: {describe(pairs)}"
    return "\n".join((score, first.summary(), second.summary()))


def describe(pairs: Sequence[tuple[float, float]]) -> str:
    """The margin is a 95% interval over pairs, since an opening's two games are not independent."""
    games, means = [score for pair in pairs for score in pair], [sum(pair) / 2 for pair in pairs]
    margin = 1.96 * statistics.stdev(means) / math.sqrt(len(means)) if len(means) > 1 else 1
    tally = f"{games.count(1)} won, {games.count(0.5)} drawn, {games.count(0)} lost"
    return f"{statistics.fmean(games):.1%} ± {margin:.1%} ({tally})"
