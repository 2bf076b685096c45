"""Gomocup's lists of openings: one to a line, as steps right and down from the centre."""

import re
import unicodedata
from collections.abc import Iterator

from games.five.records import model
from games.five.records.model import Draft, Stone, Unreadable, not_a_move

# A spreadsheet may change the separator, quote the fields and pad the rows.
_PAD, _GAP, _STEP = r'["\t ,;]*+', r'["\t ,;]++', r"[-+]?\d{1,2}+"
#: Two stones or more, since one pair could be a move of psq.
SIGN = re.compile(rf"^{_PAD}{_STEP}(?:{_GAP}{_STEP}){{3,}}+{_PAD}$", re.MULTILINE)

#: Piskvork's own list is for a board of 20.
_SIZES = (model.USUAL_SIZE, 20)


def _is_title(fields: list[str]) -> bool:
    """A line that is mostly numbers is an opening, however damaged, and must not be skipped."""
    numbers = sum(bool(re.fullmatch(r"\W?\d[-+.\deE)]*", field)) for field in fields)
    return numbers < min(2, len(fields)) or 2 * numbers < len(fields)


def _openings(text: str) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    lines = unicodedata.normalize("NFKC", text).replace("−", "-").split("\n")
    for number, line in enumerate(lines, 1):
        fields = re.findall(r'[^"\s,;]++', line)[: 2 * model.MOST_MOVES + 2]
        if not fields or fields[0] in ("#", "//") or _is_title(fields):
            continue
        wrong = (n for n, field in enumerate(fields) if not re.fullmatch(_STEP, field))
        if (index := next(wrong, len(fields) // 2 * 2)) < len(fields):
            raise Unreadable.at_move(index // 2 + 1, not_a_move(fields[index]), number)
        steps = [int(field) for field in fields]
        yield number, list(zip(steps[::2], steps[1::2], strict=True))


def read(text: str, size: int | None) -> Iterator[Draft]:
    openings = list(_openings(text))
    farthest = max((abs(n) for _, steps in openings for step in steps for n in step), default=0)
    size = size or _SIZES[farthest > _SIZES[0] // 2]
    for line, steps in openings:
        stones = []
        for number, (right, down) in enumerate(steps, 1):
            if (at := model.point_at(size, size // 2 + right, size // 2 + down)) is None:
                reason = model.off_the_board(f"{right},{down}", size)
                raise Unreadable.at_move(number, reason, line)
            stones.append(Stone(at, number, line))
        yield Draft(size, stones=stones, size_anchor="centre")
