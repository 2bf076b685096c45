"""The engine's memory: one record, so that a call passes one pointer and counts no references."""

from typing import Any, NewType

import numpy as np

#: A record of `STATE`. Compiled code reads its fields as attributes.
State = NewType("State", Any)  # type: ignore[valid-newtype]

BLACK, WHITE = 0, 1
#: What a cell holds. A stone is its colour plus one. A dead cell counts as the edge.
EMPTY, EDGE = 0, 3

#: Cells to each side that decide what a stone makes on a line.
REACH = 5
#: A row fills one vector, and a line one 64-bit word, of which the last two cells are always edge.
#: So on a wide board a step past the side may land on a cell of the other side. The line's window
#: shows edge there, which no stone changes.
STRIDE = 32
MAX_SIDE = STRIDE - 2
#: Rows above and below the board, so that `REACH` steps in any direction stay in the array.
MARGIN = REACH + 1
CELLS = (MAX_SIDE + 2 * MARGIN) * STRIDE
POINT_BITS = 11
POINT_MASK = (1 << POINT_BITS) - 1
#: Half of the tallest board's rows. The usual board has no more.
BAND = MAX_SIDE // 2
STEPS = (1, STRIDE, STRIDE + 1, STRIDE - 1)
#: Cell 0 lies in the margin, so it can stand for no point.
NOWHERE = 0

MAX_PLY = 160
MAX_MOVES = MAX_SIDE * MAX_SIDE
WINDOWS = 4 ** (2 * REACH)
#: The ways to pick four of the 16 shapes, in any order.
CODES = 3876
#: The numbers in a cell's row of the network, and in each later layer.
WIDTH, HIDDEN = 32, 16
#: The rows that those layers read: the sum of the cells, that of the lines, and the lines' peaks.
INPUTS = 3
#: The classes of `threats`.
CLASSES = 12
#: For each side to move, a row for each class that it could threaten, and each that it faces.
SITUATIONS = 2 * 2 * CLASSES
#: One for the whole board, and one for each line.
MAX_SUMS = 6 * MAX_SIDE
POLICY_SIZE = 2 * CODES + 2048
TABLE_SIZE, PROOFS_SIZE = 1 << 20, 1 << 18

#: A win in n plies scores WIN - n. Other scores are log-odds of winning, times ODDS_SCALE.
WIN, DECIDED, ODDS_SCALE = 30_000, 29_000, 200

_RULE = [
    ("has_fouls", "?"),
    ("ends_block", "?"),
    ("line_shapes", "u1", (WINDOWS,)),
    ("code_of", "i2", (1 << 16,)),
    ("threat_of", "i1", (2, CODES)),
    ("foul_of", "i1", (CODES,)),
    ("nearness", "i1", (2 * CELLS,)),
    ("keys", "i8", (2, CELLS)),
]
#: From `first` on, each table has Black's half, for when Black is to move, and then White's.
NETWORK = [
    ("cell_rows", "i2", (2 * CODES, WIDTH)),
    ("gates", "i2", (256, WIDTH)),
    ("first", "f4", (2 * INPUTS * WIDTH, HIDDEN)),
    ("first_bias", "f4", (SITUATIONS, HIDDEN)),
    ("second", "f4", (2 * HIDDEN, HIDDEN)),
    ("second_bias", "f4", (2, HIDDEN)),
    ("output", "f4", (SITUATIONS, HIDDEN)),
    ("cell_appeal", "f4", (SITUATIONS, WIDTH)),
    ("line_appeal", "f4", (2 * 256, WIDTH)),
]
#: Where Black and White play by different rules, each has a policy; otherwise both use the first.
_WEIGHTS = [*NETWORK, ("policy", "i2", (2, POLICY_SIZE))]
_POSITION = [
    ("height", "i8"),
    ("mover", "i8"),
    ("ply", "i8"),
    ("vacant", "i8"),
    ("key", "i8"),
    ("cells", "i1", (CELLS,)),
    ("lines", "i8", (4, 2 * STRIDE)),
    ("readings", "i8", (CELLS,)),
    ("threats", "i1", (2 * CELLS,)),
    ("strongest", "i1", (MAX_PLY, 2)),
    ("played", "i2", (MAX_PLY + 2,)),
    ("change_count", "i8", (MAX_PLY,)),
    ("changes", "i8", (MAX_PLY, 8 * REACH + 1, 3)),
]
_EVALUATION = [
    ("line_of", "u1", (CELLS, 4)),
    ("sum_count", "i8"),
    ("sums", "i2", (MAX_PLY * MAX_SUMS, WIDTH)),
    ("summed", "u1", (MAX_PLY,)),
    ("inputs", "f4", (INPUTS, WIDTH)),
    ("activity", "f4", (1, HIDDEN)),
    ("blur", "i8"),
]
_SEARCH = [
    ("clock", "i8"),
    ("deadline", "f8"),
    ("next_look", "i8"),
    ("late", "?"),
    ("nodes", "i8"),
    ("node_limit", "i8"),
    ("fours_limit", "i8"),
    ("age", "i8"),
    ("best_move", "i8"),
    ("best_score", "i8"),
    ("depth", "i8"),
    ("banned", "u1", (CELLS,)),
    ("votes", "i1", (CELLS,)),
    ("moves", "i4", (MAX_PLY, MAX_MOVES)),
    ("statics", "i8", (MAX_PLY,)),
    ("replies", "i2", (2, CELLS)),
    ("history", "i2", (2, CELLS)),
    ("table", "i8", (2 * TABLE_SIZE,)),
]
_PROOF = [
    ("attacker", "i8"),
    ("least_threat", "i8"),
    ("children", "i4", (MAX_PLY, MAX_MOVES, 3)),
    ("proofs", "i8", (PROOFS_SIZE, 2)),
]


def aligned(fields: list[Any]) -> np.dtype:
    """Start each array on a cache line, so that no row of weights straddles two."""
    packed, offsets, end = np.dtype(fields), [], 0
    names = [field[0] for field in fields]
    for name in names:
        boundary = 64 if packed[name].shape else 8
        offsets.append(-(-end // boundary) * boundary)
        end = offsets[-1] + packed[name].itemsize
    formats = [packed[name] for name in names]
    size = -(-end // 64) * 64
    return np.dtype(
        {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}, align=True
    )


STATE = aligned([*_RULE, *_WEIGHTS, *_POSITION, *_EVALUATION, *_SEARCH, *_PROOF])


def new_record(kind: np.dtype) -> Any:
    """Python reads and writes its fields by subscript."""
    memory = np.zeros(kind.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + kind.itemsize].view(kind)[0]


def point_at(column: int, row: int) -> int:
    return (row + MARGIN) * STRIDE + column


def column_and_row(point: int) -> tuple[int, int]:
    return point % STRIDE, point // STRIDE - MARGIN
