"""The engine's tables and proofs, checked against games.rules."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from games.five.engine.board import Position, name_of, point_named
from games.rules.caro import renju
from games.rules.caro.board import BLACK, EMPTY, WHITE, Board, coordinates, opponent, point_name
from games.rules.caro.winning import Rule, line_through
from tests.support.games import corpus

RULES = get_args(Rule)


def crowd(random, size, span, density, black_share=0.5):
    """Stones at random in a square that is often against an edge."""
    left, bottom = (random.choice((0, size - span, random.randint(0, size - span))) for _ in "xy")
    black, white = [], []
    for x, y in product(range(span), repeat=2):
        if random.random() < density:
            side = black if random.random() < black_share else white
            side.append(point_name(left + x, bottom + y))
    return black, white


def set_up(engine, rule, size, black, white, mover=0):
    stones = (tuple(map(point_named, side)) for side in (black, white))
    engine.set_up(Position(rule, size, size, *stones, mover))
    return Board(size, black, white)


def wins_at(board, rule, point, colour):
    board.cells[point] = colour
    line = line_through(board, rule, point)
    board.cells[point] = EMPTY
    return line is not None and line.verdict == "five"


@pytest.mark.parametrize("size", [15, 19, 20, 30])
@pytest.mark.parametrize("rule", RULES)
def test_it_agrees_on_wins_and_fouls(engine, rule, size):
    from games.five.engine.core.threats import FIVE

    random, wins, fouls = Random(f"{rule} {size}"), 0, 0
    for _ in range(60):
        black, white = crowd(random, size, 9, random.uniform(0.3, 0.8), random.uniform(0.2, 0.85))
        board = set_up(engine, rule, size, black, white)
        for point, colour in product(board.holding(EMPTY), (BLACK, WHITE)):
            won = engine.threat_at(point_named(board.grid.names[point]), colour - 1) == FIVE
            assert won == wins_at(board, rule, point, colour), (black, white, point)
            wins += won
        expected = set(renju.fouls(board)) if rule == "renju" else set()
        assert set(map(name_of, engine.fouls())) == expected, (black, white)
        fouls += len(expected)
    assert wins > 20
    assert fouls > 50 or rule != "renju"


@pytest.mark.parametrize("rule", RULES)
def test_no_line_runs_round_the_side_of_the_widest_board(engine, rule):
    from games.five.engine.core.threats import OPEN_THREE

    def findings(size, black, white):
        set_up(engine, rule, size, black, white)
        engine.forget()
        ranked = {name_of(point) for point, _ in engine.ranked_moves()}
        return ranked, bool(engine.prove(OPEN_THREE, nodes=20_000)), engine.ran_out()

    def moved(points, by):
        return [point_name(x + by, y + by) for x, y in map(coordinates, points)]

    random, wins = Random(rule), 0
    for _ in range(40):
        # The same stones in the top right corner of a board with wide margins, and of one without.
        black, white = (moved(side, 14) for side in crowd(random, 6, 6, 0.4))
        ranked, wins_here, ran_out = findings(20, black, white)
        on_the_widest = findings(30, moved(black, 10), moved(white, 10))
        assert on_the_widest == (set(moved(ranked, 10)), wins_here, ran_out), (black, white)
        wins += wins_here
    assert 0 < wins < 40


@pytest.mark.corpus
def test_it_agrees_with_the_corpus_on_fouls(engine):
    for row in corpus.rows("renju_forbidden.jsonl"):
        set_up(engine, "renju", row["size"], row["black"], row["white"])
        assert set(map(name_of, engine.fouls())) == set(row["forbidden"]), row["source"]


class BruteForce:
    """Wins by fours, from the rules alone: every move and every reply is tried."""

    def __init__(self, board, rule):
        self.board, self.rule, self.known = board, rule, {}
        self.points = board.holding(EMPTY)

    def free(self):
        return [point for point in self.points if self.board.cells[point] == EMPTY]

    def fives(self, colour, among):
        free = (point for point in among if self.board.cells[point] == EMPTY)
        return [point for point in free if wins_at(self.board, self.rule, point, colour)]

    def wins(self, colour):
        key = bytes(self.board.cells)
        if key not in self.known:
            self.known[key] = bool(self.fives(colour, self.points)) or any(
                self.wins_with(colour, point) for point in self.free()
            )
        return self.known[key]

    def wins_with(self, colour, point):
        cells, other = self.board.cells, opponent(colour)
        cells[point] = colour
        in_line = [point + n * step for step in self.board.grid.steps for n in range(-5, 6)]
        fives = self.fives(colour, in_line)
        holds = bool(fives) and not self.fives(other, self.points)
        for reply in self.free() if holds else ():
            cells[reply] = other
            holds = bool(self.fives(colour, fives)) or self.wins(colour)
            cells[reply] = EMPTY
            if not holds:
                break
        cells[point] = EMPTY
        return holds


@pytest.mark.parametrize("rule", ["caro", "caro-exact"])
def test_its_caro_wins_by_fours_are_those_of_a_brute_force_search(engine, rule):
    from games.five.engine.core.threats import FOUR

    random, outcomes = Random(rule), []
    while len(outcomes) < 60:
        black, white = crowd(random, 8, 8, 0.5)
        board = set_up(engine, rule, 8, black, white)
        brute = BruteForce(board, rule)
        if brute.fives(BLACK, brute.points):
            continue
        move = engine.prove(FOUR)
        assert bool(move) == brute.wins(BLACK), (black, white)
        if move:
            assert brute.wins_with(BLACK, board.grid.points[name_of(move)]), (black, white)
            assert engine.check_proof()
        outcomes.append(bool(move))
    assert 10 <= sum(outcomes) <= 50


@pytest.mark.parametrize(("rule", "wins"), [("freestyle", True), ("caro", False)])
def test_a_caro_four_may_be_met_at_its_far_end(engine, rule, wins):
    from games.five.engine.core.threats import FOUR

    # Black's g8 makes four with a space at each end, but a white stone stands beyond each space.
    set_up(engine, rule, 15, ["d8", "e8", "f8"], ["b8", "i8"])
    assert bool(engine.prove(FOUR)) == wins


@pytest.mark.corpus
def test_it_finds_the_corpus_forced_wins(engine):
    from benchmarks.engine.forced_wins import position_of
    from games.five.engine.core.layout import DECIDED
    from games.five.engine.strongest import best_move

    missed = []
    for row in corpus.rows("forced_wins.jsonl"):
        engine.set_up(position_of(row))
        if best_move(engine, None, nodes=600_000).score < DECIDED:
            missed.append(row["kind"])
    assert "vcf" not in missed
    assert len(missed) <= 8
