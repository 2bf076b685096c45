"""The network of the engine's `sums` and `evaluation` in floats, run forwards and backwards.

`net` and `slope` are records of TABLES: the weights, and how the loss changes with each.
"""

from typing import Any

import numpy as np
from numba import njit

from benchmarks.fitting.examples import MOST_CHOICES, POINTS
from benchmarks.fitting.games import SIZE
from games.five.engine.core import layout, sums, threats
from games.five.engine.core.compiling.rows import (
    larger,
    load,
    positive,
    store,
    total,
    where_positive,
)
from games.five.engine.core.evaluation import CELLS_SHARE, LINES_SHARE, PEAKS_SHARE
from games.five.engine.core.layout import BLACK, CODES, HIDDEN, INPUTS, WHITE, WIDTH
from games.five.engine.core.position import shapes_of

TABLES = layout.aligned([(name, "f4", shape) for name, _, shape in layout.NETWORK])
#: What a wrong choice of move weighs, beside a wrong outlook.
CHOICE_WEIGHT = 0.25
_LINE_OF = sums.number_lines(SIZE, SIZE)[POINTS]
_LINES = int(_LINE_OF.max()) + 1
_CODE_OF = threats.code_table().astype(np.int16)
#: The bits of a cell's shapes that only a two or more can set.
_NEAR_STONES = 0xCCCCCCCC
_NOTES = layout.aligned(
    [
        *((name, "f4", (len(POINTS), WIDTH)) for name in ("cells", "at_cells")),
        *((name, "f4", (_LINES, WIDTH)) for name in ("lines", "at_lines")),
        *((name, "f4", (INPUTS, WIDTH)) for name in ("inputs", "at_inputs")),
        *((name, "f4", (1, HIDDEN)) for name in ("first", "at_first")),
        ("zeros", "f4", (1, WIDTH)),
        ("odds", "f4", (MOST_CHOICES,)),
    ]
)
_fast = njit(fastmath=True, error_model="numpy")


@_fast
def _add(table: Any, index: int, row: Any) -> None:
    store(table, index, load(table, index) + row)


@_fast
def _codes(shapes: int) -> tuple[int, int]:
    return np.int64(_CODE_OF[shapes_of(shapes, BLACK)]), CODES + _CODE_OF[shapes_of(shapes, WHITE)]


@_fast
def _sum_up(net: Any, notes: Any, example: Any) -> None:
    cells = lines = peaks = zeros = load(notes.zeros, 0)
    for line in range(_LINES):
        store(notes.lines, line, zeros)
    for cell in range(len(POINTS)):
        shapes, row = np.int64(example.shapes[cell]), zeros
        if shapes & _NEAR_STONES:
            black, white = _codes(shapes)
            row = positive(load(net.cell_rows, black) + load(net.cell_rows, white))
            cells += row
            for direction in range(4):
                gate = load(net.gates, shapes >> 8 * direction & 255)
                _add(notes.lines, _LINE_OF[cell, direction], row * gate)
        store(notes.cells, cell, row)
    for line in range(_LINES):
        store(notes.lines, line, positive(load(notes.lines, line)))
        lines += load(notes.lines, line)
        peaks = larger(peaks, load(notes.lines, line))
    store(notes.inputs, 0, cells * CELLS_SHARE)
    store(notes.inputs, 1, lines * LINES_SHARE)
    store(notes.inputs, 2, peaks * PEAKS_SHARE)


@_fast
def _judge_outlook(net: Any, slope: Any, notes: Any, example: Any) -> float:
    mover, own, theirs = np.int64(example.mover), example.situation[0], example.situation[1]
    first = load(net.first_bias, own) + load(net.first_bias, theirs)
    second = load(net.second_bias, mover)
    for unit in range(INPUTS * WIDTH):
        first += load(net.first, INPUTS * WIDTH * mover + unit) * notes.inputs[divmod(unit, WIDTH)]
    first = positive(first)
    store(notes.first, 0, first)
    for unit in range(HIDDEN):
        second += load(net.second, HIDDEN * mover + unit) * notes.first[0, unit]
    last, output = first + positive(second), load(net.output, own) + load(net.output, theirs)
    odds = max(-30, min(30, total(last * output)))

    error = 1 / (1 + np.exp(-odds)) - example.outlook
    at_second = where_positive(second, output * error)
    _add(slope.second_bias, mover, at_second)
    for unit in range(HIDDEN):
        _add(slope.second, HIDDEN * mover + unit, at_second * notes.first[0, unit])
        notes.at_first[0, unit] = total(at_second * load(net.second, HIDDEN * mover + unit))
    at_first = where_positive(first, load(notes.at_first, 0) + output * error)
    for row in (own, theirs):
        _add(slope.output, row, last * error)
        _add(slope.first_bias, row, at_first)
    for unit in range(INPUTS * WIDTH):
        row, at = INPUTS * WIDTH * mover + unit, divmod(unit, WIDTH)
        _add(slope.first, row, at_first * notes.inputs[at])
        notes.at_inputs[at] = total(at_first * load(net.first, row))
    for cell in range(len(POINTS)):
        store(notes.at_cells, cell, load(notes.at_inputs, 0) * CELLS_SHARE)
    just_below_peaks = load(notes.inputs, 2) * (0.9999 / PEAKS_SHARE)
    for line in range(_LINES):
        excess = load(notes.lines, line) - just_below_peaks
        at_peak = where_positive(excess, load(notes.at_inputs, 2))
        store(notes.at_lines, line, load(notes.at_inputs, 1) * LINES_SHARE + at_peak * PEAKS_SHARE)
    return np.log1p(np.exp(odds)) - example.outlook * odds


@_fast
def _judge_choice(net: Any, slope: Any, notes: Any, example: Any) -> float:
    own, theirs, first_row = example.situation[0], example.situation[1], 256 * example.mover
    taste, in_all = (
        load(net.cell_appeal, own) + load(net.cell_appeal, theirs),
        example.odds_of_others,
    )
    for index in range(example.count):
        cell = example.choices[index]
        appeal = load(notes.cells, cell) * taste
        for direction in range(4):
            row = first_row + (np.int64(example.shapes[cell]) >> 8 * direction & 255)
            appeal += load(notes.lines, _LINE_OF[cell, direction]) * load(net.line_appeal, row)
        notes.odds[index] = example.odds[index] * np.exp(max(-30, min(30, total(appeal))))
        in_all += notes.odds[index]

    at_taste = load(notes.zeros, 0)
    for index in range(example.count):
        cell = example.choices[index]
        error = CHOICE_WEIGHT * (notes.odds[index] / in_all - (index == example.chosen))
        at_taste += load(notes.cells, cell) * error
        _add(notes.at_cells, cell, taste * error)
        for direction in range(4):
            row = first_row + (np.int64(example.shapes[cell]) >> 8 * direction & 255)
            line = _LINE_OF[cell, direction]
            _add(slope.line_appeal, row, load(notes.lines, line) * error)
            _add(notes.at_lines, line, load(net.line_appeal, row) * error)
    _add(slope.cell_appeal, own, at_taste)
    _add(slope.cell_appeal, theirs, at_taste)
    return np.log(
        in_all / (example.odds_of_others if example.chosen < 0 else notes.odds[example.chosen])
    )


@_fast
def _pass_back(net: Any, slope: Any, notes: Any, example: Any) -> None:
    for line in range(_LINES):
        at_line = where_positive(load(notes.lines, line), load(notes.at_lines, line))
        store(notes.at_lines, line, at_line)
    for cell in range(len(POINTS)):
        shapes = np.int64(example.shapes[cell])
        if shapes & _NEAR_STONES:
            row, at_row = load(notes.cells, cell), load(notes.at_cells, cell)
            for direction in range(4):
                gate = shapes >> 8 * direction & 255
                at_line = load(notes.at_lines, _LINE_OF[cell, direction])
                at_row += at_line * load(net.gates, gate)
                _add(slope.gates, gate, at_line * row)
            for code in _codes(shapes):
                _add(slope.cell_rows, code, where_positive(row, at_row))


@_fast
def _run(net: Any, slope: Any, notes: Any, examples: Any, batch: Any) -> tuple[float, float]:
    outlook_loss, choice_loss, choices = 0.0, 0.0, 0
    for index in batch:
        example = examples[index]
        _sum_up(net, notes, example)
        outlook_loss += _judge_outlook(net, slope, notes, example)
        if example.count:
            choice_loss += _judge_choice(net, slope, notes, example)
            choices += 1
        _pass_back(net, slope, notes, example)
    return outlook_loss / len(batch), choice_loss / choices


def losses(net: Any, slope: Any, examples: np.ndarray, batch: np.ndarray) -> tuple[float, float]:
    """The mean log loss of the outlook and of the choice. `slope` gets the sum of the gradients."""
    for name in TABLES.names or ():
        slope[name] = 0
    return _run(net, slope, layout.new_record(_NOTES), examples, batch)
