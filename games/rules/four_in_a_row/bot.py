"""Alpha-beta search. A set of cells is an integer, with seven bits a column from the bottom up.

The seventh bit of each column stays clear, so that no line runs on into the next column.
"""

from collections.abc import Sequence

from games.rules import Thinking

#: How many moves each level looks past its own, and how often it drops a disc anywhere instead.
LEVELS = {"easy": (0, 0.5), "medium": (0, 0.05), "hard": (6, 0.0)}

_COLUMNS = [0b111111 << 7 * column for column in range(7)]
_CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_BOTTOM = sum(1 << 7 * column for column in range(7))
_BOARD = sum(_COLUMNS)
_MIDDLE = sum(_COLUMNS[2:5])
_ODD_ROWS = _BOTTOM * 0b10101
_WIN = 1000


def _winning_cells(own: int, taken: int) -> int:
    """The free cells that would give these discs four."""
    cells = (own << 1) & (own << 2) & (own << 3)
    for step in (6, 7, 8):
        before, after = own << step, own >> step
        cells |= before & (own << 2 * step) & ((own << 3 * step) | after)
        cells |= after & (own >> 2 * step) & ((own >> 3 * step) | before)
    return cells & _BOARD & ~taken


def _standing(own: int, wins: int, opened: bool) -> int:
    """As the board fills up, the odd rows fall to whoever opened, and the even to the other."""
    in_time = wins & (_ODD_ROWS if opened else ~_ODD_ROWS)
    central = (own & _COLUMNS[3]).bit_count() + (own & _MIDDLE).bit_count()
    return 3 * wins.bit_count() + 9 * in_time.bit_count() + central


def _value(own: int, taken: int, depth: int, alpha: int, beta: int) -> int:
    """For the side to move, who holds `own`."""
    theirs, playable = own ^ taken, (taken + _BOTTOM) & _BOARD
    wins, threats = _winning_cells(own, taken), _winning_cells(theirs, taken)
    if wins & playable:
        return _WIN + depth
    if not playable:
        return 0
    if depth == 0:
        opened = taken.bit_count() % 2 == 0
        return _standing(own, wins, opened) - _standing(theirs, threats, not opened)
    if forced := playable & threats:
        # Looking at a block costs no depth, since there is no choice.
        playable, depth = forced, depth + 1
    # A disc just below their winning cell would give it to them.
    playable = playable & ~(threats >> 1) or playable
    for column in _CENTRE_FIRST:
        if cell := playable & _COLUMNS[column]:
            alpha = max(alpha, -_value(theirs, taken | cell, depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
    return alpha


def _best(own: int, taken: int, cells: dict[int, int], depth: int) -> list[int]:
    """The columns that share the best value."""
    best = -2 * _WIN
    columns: list[int] = []
    for column, cell in cells.items():
        value = -_value(own ^ taken, taken | cell, depth, -2 * _WIN, 1 - best)
        if value > best:
            best, columns = value, []
        if value == best:
            columns.append(column)
    return columns


def choose(played: Sequence[int], thinking: Thinking) -> int:
    """Takes the columns of the moves so far, from 0."""
    own = taken = 0
    for column in played:
        own, taken = own ^ taken, taken | ((taken + _BOTTOM) & _COLUMNS[column])
    cells = {c: cell for c in _CENTRE_FIRST if (cell := (taken + _BOTTOM) & _COLUMNS[c])}
    if winning := [c for c, cell in cells.items() if cell & _winning_cells(own, taken)]:
        return winning[0]
    depth, whim = LEVELS[thinking.level]
    if thinking.random.random() < whim:
        return thinking.random.choice(list(cells))
    return thinking.random.choice(_best(own, taken, cells, depth))
