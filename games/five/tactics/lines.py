"""What a new stone would threaten along one line of the board, under any rule."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from games.rules.caro.winning import Rule, judge_run

#: What an empty cell can be to one colour. A four is open if no single stone answers it.
MARKS = FIVE, STOPS_FIVE, FOUR, OPEN_FOUR, STOPS_FOUR, OPEN_THREE, OVERLINE = range(7)

_WINDOW = 0b11111


def members(cells: int) -> list[int]:
    """The numbers of the bits that are set."""
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


def _windows(length: int, own: int, other: int) -> Iterator[tuple[list[int], bool, int, int]]:
    """Each five cells that hold two stones or more, and none of the opponent's.

    Gives their gaps, whether a stone adjoins them, the ends that are blocked and those still empty.
    """
    for start in range(length - 4):
        window = _WINDOW << start
        if not window & other and (window & own).bit_count() > 1:
            ends = (window << 1 | window >> 1) & ~window & (1 << length) - 1
            blocked = (ends & other).bit_count()
            yield members(window & ~own), bool(ends & own), blocked, ends & ~own & ~other


@lru_cache(maxsize=50_000)
def read_line(rule: Rule, colour: int, length: int, own: int, other: int) -> list[tuple[int, int]]:
    """Pairs of a mark and a cell. `own` and `other` have a bit for each stone on the line."""
    marked = [0 for _ in MARKS]
    # For one or two new stones: the cells that would answer every four that they make.
    answers: dict[tuple[int, ...], int] = {}
    for gaps, adjoined, blocked, free_ends in _windows(length, own, other):
        run, stops = 5 + adjoined, sum(1 << gap for gap in gaps)
        if judge_run(rule, colour, run, blocked) != "five":
            marked[OVERLINE] |= stops if adjoined and len(gaps) == 1 else 0
            continue
        can_be_enclosed = judge_run(rule, colour, run, 2) != "five"
        if len(gaps) == 2:
            marked[FOUR] |= stops
            # Closing one end now lets a stone on the other end answer the four.
            marked[STOPS_FOUR] |= stops | free_ends if can_be_enclosed else stops
        elif len(gaps) == 1:
            marked[FIVE] |= stops
        if can_be_enclosed and blocked:
            stops |= free_ends
        if len(gaps) == 1:
            marked[STOPS_FIVE] |= stops
        for stones in combinations(gaps, len(gaps) - 1) if len(gaps) > 1 else ():
            answers[stones] = answers.get(stones, -1) & stops
    for stones, common in answers.items():
        if common == (placed := sum(1 << stone for stone in stones)):
            marked[OPEN_FOUR if len(stones) == 1 else OPEN_THREE] |= placed
    return [(mark, cell) for mark in MARKS for cell in members(marked[mark])]
