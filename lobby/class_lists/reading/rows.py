"""Cutting pasted text into rows and cells."""

import csv
import re
from typing import NamedTuple

from accounts import names

#: What word processors and web pages leave in text. Joiners stay, since some scripts need them.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
#: Spreadsheets end their rows with these, and word processors with the others too.
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_DELIMITERS = "\t;|,"


class Row(NamedTuple):
    #: Of its first line, from 1.
    number: int
    text: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def _delimiter(lines: list[str]) -> str:
    """The first that half of the lines have, or else a tab. In other lists a comma is text."""
    filled = [line for line in lines if line.strip()]
    common = (m for m in _DELIMITERS if 2 * sum(m in line for line in filled) >= len(filled))
    return next(common, "\t")


def _cut(lines: list[str], delimiter: str, quoted: bool) -> list[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, start = [], 0
    for cells in reader:
        text = names.printable(" ".join(lines[start : reader.line_num]))
        rows.append(Row(start + 1, text, [names.printable(cell) for cell in cells]))
        start = reader.line_num
    return [row for row in rows if row.filled]


def rows_of(text: str) -> tuple[list[Row], str]:
    """The rows that are not blank, and what parted their cells."""
    lines = _LINE_END.split(_UNSEEN.sub("", text).replace("\0", " "))
    delimiter = _delimiter(lines)
    try:
        return _cut(lines, delimiter, quoted=True), delimiter
    except csv.Error:
        # No spreadsheet wrote these quotation marks, so they belong to a name.
        return _cut(lines, delimiter, quoted=False), delimiter
