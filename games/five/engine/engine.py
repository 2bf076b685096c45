"""The compiled core, as Python code uses it. The first import ever compiles it."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from games.five.engine import weights
from games.five.engine.board import Position
from games.five.engine.core import candidates, fouls, position, root, shapes, sums, threats
from games.five.engine.core.layout import (
    BLACK,
    CELLS,
    EDGE,
    EMPTY,
    MARGIN,
    NOWHERE,
    ODDS_SCALE,
    POINT_BITS,
    POINT_MASK,
    REACH,
    STATE,
    STRIDE,
    WHITE,
    new_record,
)
from games.five.engine.core.limits import CLOCK_ADDRESS
from games.five.engine.core.tactics import checking, proofs
from games.rules.caro.winning import Rule, judge_run

UNLIMITED = 1 << 60
MAX_DEPTH = 100
_FOLLOWING_NODES = 20_000
_LONG_AGO = 1e-9


class Choice(NamedTuple):
    point: int
    score: int
    depth: int


def chance_of(score: int) -> float:
    """The mover's chance of winning, a draw counting as half."""
    return (1 + math.tanh(score / ODDS_SCALE / 2)) / 2


def _winning_runs(rule: Rule, colour: int) -> int:
    return sum(
        1 << 3 * length + blocked
        for length in range(2 * REACH + 2)
        for blocked in range(3)
        if judge_run(rule, colour + 1, length, blocked) == "five"
    )


class Engine:
    """One thread's engine. `set_up` a position, then ask about it."""

    def __init__(self, own_weights: weights.Weights | None = None) -> None:
        self.state = state = new_record(STATE)
        self._own_weights = own_weights
        self._hurried = False
        self._board: tuple[Rule, int, int, bool] | None = None
        self._line_shapes: dict[tuple[Rule, bool], np.ndarray] = {}
        state["clock"] = CLOCK_ADDRESS
        state["code_of"] = threats.code_table()
        state["foul_of"] = [threats.foul(lines) for lines in threats.COMBINATIONS]
        self._threats = np.array([threats.threat(lines) for lines in threats.COMBINATIONS])
        self._restricted = np.array(list(map(threats.restricted_threat, threats.COMBINATIONS)))
        state["nearness"] = candidates.nearness_table()
        state["keys"] = np.random.default_rng(5).integers(-(1 << 63), 1 << 63, (2, CELLS))

    def _use_rule(self, rule: Rule, dead_cells: bool) -> None:
        state = self.state
        state["has_fouls"] = rule == "renju"
        state["ends_block"] = judge_run(rule, BLACK + 1, 5, 2) != "five"
        state["threat_of"] = [
            self._restricted if state["has_fouls"] else self._threats,
            self._threats,
        ]
        if (rule, dead_cells) not in self._line_shapes:
            runs = _winning_runs(rule, BLACK), _winning_runs(rule, WHITE)
            shapes.fill_line_shapes(state, *runs, dead_cells)
            self._line_shapes[rule, dead_cells] = state["line_shapes"].copy()
        state["line_shapes"] = self._line_shapes[rule, dead_cells]

    def _clear(self, width: int, height: int) -> None:
        cells = self.state["cells"]
        cells[:] = EDGE
        cells.reshape(-1, STRIDE)[MARGIN : MARGIN + height, :width] = EMPTY
        self.state["height"] = height

    def set_up(self, given: Position, *, salt: int = 0, blur: int = 0) -> None:
        """Searches with the same `salt` build on each other. `blur` makes judgement err."""
        state = self.state
        self._clear(given.width, given.height)
        board = (given.rule, given.width, given.height, bool(given.dead))
        if board != self._board:
            self._board = board
            self._use_rule(given.rule, bool(given.dead))
            weights.install(state, self._own_weights or weights.for_rule(given.rule))
            state["line_of"] = sums.number_lines(given.width, given.height)
            state["sum_count"] = int(state["line_of"].max()) + 1
        for content, points in enumerate((given.black, given.white, given.dead), start=1):
            state["cells"][list(points)] = content
        own, theirs = (given.black, given.white)[:: 1 if given.mover == BLACK else -1]
        state["played"][:2] = own[-1] if own else NOWHERE, theirs[-1] if theirs else NOWHERE
        state["mover"], state["blur"] = given.mover, blur
        rule_number = list(weights.FAMILIES).index(given.rule)
        position.read_cells(state, hash((rule_number, salt, blur)))
        sums.sum_root(state)

    def _limit(self, deadline: float | None, nodes: int) -> None:
        state = self.state
        state["deadline"], state["late"] = deadline or UNLIMITED, False
        state["next_look"], state["node_limit"] = state["nodes"], state["nodes"] + nodes
        if deadline and self._hurried:
            state["deadline"] = _LONG_AGO

    def hurry(self, hurried: bool) -> None:
        """While it is on, every deadline has passed. Any thread may call this."""
        self._hurried = hurried
        if hurried:
            self.state["deadline"] = _LONG_AGO

    def forget(self) -> None:
        """Drop what earlier searches found."""
        self.state["table"][:] = 0
        self.state["proofs"][:] = 0

    def search(
        self,
        deadline: float | None = None,
        *,
        nodes: int = UNLIMITED,
        depth: int = MAX_DEPTH,
        without: Iterable[int] = (),
    ) -> Choice:
        """The best legal move. Its point is NOWHERE only if there is none."""
        state = self.state
        state["banned"][list(without)] = True
        self._limit(deadline, nodes)
        root.deepen(state, depth)
        state["banned"][:] = False
        return Choice(int(state["best_move"]), int(state["best_score"]), int(state["depth"]))

    def ranked_moves(self) -> list[tuple[int, float]]:
        """The sensible moves at a glance, best first, each with the log of its relative chance."""
        self.state["history"][:] = 0
        ranked = self.state["moves"][root.ORDER, : root.order_moves(self.state, True)].tolist()
        return [
            (move & POINT_MASK, (move >> POINT_BITS) / candidates.APPEAL_SCALE) for move in ranked
        ]

    def prove(
        self, least_threat: int, deadline: float | None = None, nodes: int = UNLIMITED
    ) -> int:
        """A move that wins by threats of this class or higher, or NOWHERE if none was found."""
        state = self.state
        state["attacker"], state["least_threat"] = state["mover"], least_threat
        self._limit(deadline, nodes)
        return proofs.solve(state)[1]

    def follow_proof(self) -> int:
        """Further along a checked proof: the winning move, or the defence that lasts longest."""
        self._limit(None, _FOLLOWING_NODES)
        return proofs.solve(self.state)[1]

    def expected_move(self) -> int:
        return root.expected_move(self.state)

    def check_proof(self, deadline: float | None = None, nodes: int = UNLIMITED) -> bool | None:
        """Whether the win that `prove` has just found survives every legal defence.

        None if the time or the nodes ran out first.
        """
        self._limit(deadline, nodes)
        return checking.wins_against_all(self.state) or (None if self.ran_out() else False)

    def ran_out(self) -> bool:
        """Whether the last search or proof was stopped by its limit of time or nodes."""
        state = self.state
        return bool(state["late"] or state["nodes"] >= state["node_limit"])

    def threat_at(self, point: int, colour: int) -> int:
        return int(self.state["threats"][colour * CELLS + point])

    def fouls(self) -> list[int]:
        """The empty points that the side to move may not play."""
        empty = np.flatnonzero(self.state["cells"] == EMPTY).tolist()
        return [point for point in empty if fouls.forbids(self.state, point)]


#: For a process that thinks about one thing at a time.
shared_engine = cache(Engine)
