"""Yixin's .sav, which is text, and its binary .pos. Both count from 0 at the top left."""

import re
from collections.abc import Iterator

from games.five.records import model
from games.five.records.model import Draft, Stone, Unreadable, not_a_move
from games.rules.caro.board import PASS
from games.rules.text import Text

# A spreadsheet may quote the fields, part them by commas and pad the rows.
_PAD = r'["\t ,;]*+'
_ALONE = rf"{_PAD}(\d{{1,4}}+){_PAD}\n(?:{_PAD}\n)*+"
_MOVE = re.compile(rf'{_PAD}(-?\d{{1,4}}+)["\t ,;]++(-?\d{{1,4}}+){_PAD}$', re.MULTILINE)
#: The height, the width and the number of moves, above a row and a column.
SIGN = re.compile(rf"^{_ALONE * 3}(?={_MOVE.pattern})", re.MULTILINE)
_POS_SIZE = 15


def _stone(size: int, number: int, line: int, text: str) -> Stone:
    if not (found := _MOVE.match(text)):
        raise Unreadable.at_move(number, not_a_move(text), line)
    row, column = int(found[1]), int(found[2])
    if at := PASS if row == column == -1 else model.point_at(size, column, row):
        return Stone(at, number, line)
    raise Unreadable.at_move(number, model.off_the_board(f"{row} {column}", size), line)


def read_sav(text: str, size: int | None) -> Iterator[Draft]:
    headers, line = SIGN.finditer(text), 1
    header, counted = next(headers, None), 0
    while header:
        following = next(headers, None)
        side, count = model.square_size(int(header[2]), int(header[1])), int(header[3])
        line += text.count("\n", counted, header.end())
        counted = header.end()
        body = text[counted : following.start() if following else len(text)].split("\n")
        rows = [(n, row) for n, row in enumerate(body, line) if re.match(r"[^#\w]*+\w", row)]
        stones = [_stone(side, number, *row) for number, row in enumerate(rows[:count], 1)]
        found = len(stones) + sum(bool(_MOVE.match(row)) for _, row in rows[count:])
        if found != count:
            reason = Text(
                "The file promises {count} moves, but has {found}.", count=count, found=found
            )
            raise Unreadable(reason)
        yield Draft(side, stones=stones)
        header = following


def is_pos(data: bytes) -> bool:
    """A count, and that many different points. Text of the right length repeats a letter."""
    points = data[1:]
    fits = bool(points) and data[0] == len(points) == len(set(points))
    return fits and max(points) < _POS_SIZE**2 and not re.fullmatch(rb"[\t\n\r -~]+", data)


def read_pos(data: bytes) -> Iterator[Draft]:
    points = (model.point_at(_POS_SIZE, *divmod(place, _POS_SIZE)) for place in data[1:])
    yield Draft(_POS_SIZE, stones=model.numbered(filter(None, points)))
