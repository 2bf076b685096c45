"""Which of a table's columns hold names: by its header, or else by what is in them."""

import re
from collections.abc import Callable

from accounts import names
from lobby.class_lists.reading.rows import Row

#: For each person in a row, the columns whose cells make up the name, in order.
Layout = list[list[int]]

_WHO = "(hoc sinh|hs|sinh vien|hoc vien|thi sinh|ky thu|nguoi choi|van dong vien|vdv)"
_WHO_IN_ENGLISH = "(student|pupil|player|participant)s?"
#: Without accents or punctuation.
_HEADINGS = {
    "whole": f"ho (va )?ten( {_WHO})?|(ten )?{_WHO}|{_WHO_IN_ENGLISH}"
    f"|({_WHO_IN_ENGLISH} (s )?)?(full ?)?names?",
    "family": "ho|ho (va )?(ten |chu )?(dem|lot)|(last|family) ?name|surname",
    "middle": "(ten |chu )?(dem|lot)|middle ?name",
    "given": "ten",
    "first": "(first|given|fore) ?name",
}
_OTHER_HEADINGS = {"stt", "so thu tu", "ngay sinh", "gioi tinh", "date of birth", "gender"}
_SEXES = {"nam", "nu", "m", "f", "x", "male", "female", "boy", "girl"}


def plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", names.search_key_of(text)))


def _part_named(cell: str) -> str | None:
    heading = plain(re.sub(r"\([^()]*\)", "", cell))
    return next((part for part, words in _HEADINGS.items() if re.fullmatch(words, heading)), None)


def names_a_column(row: Row) -> bool:
    """A family name's heading is not enough: without its accent, "Họ" is the name Hồ."""
    return any(_part_named(cell) in ("whole", "given", "first") for cell in row.filled)


def is_header(row: Row) -> bool:
    return names_a_column(row) or any(plain(cell) in _OTHER_HEADINGS for cell in row.filled)


def _mostly(cells: list[str], holds: Callable[[str], object]) -> bool:
    return 2 * sum(bool(holds(cell)) for cell in cells) > len(cells)


def _cells(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _is_wordy(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]", cell)) and not re.search(r"[\d@]", cell)


def _holds_names(cells: list[str]) -> bool:
    return _mostly(cells, _is_wordy) and not {plain(cell) for cell in cells} <= _SEXES


def _repeats(rows: list[Row], whole: int, part: int) -> bool:
    """Whether a column only says again a part of the whole name, as lists do for sorting."""
    pairs = [(f" {row.cell(whole)} ", f" {row.cell(part)} ") for row in rows if row.cell(part)]
    return 2 * sum(piece in name for name, piece in pairs) > len(pairs)


def by_header(header: Row, rows: list[Row]) -> Layout:
    people: list[dict[str, int]] = [{}]
    for column, cell in enumerate(header.cells):
        if part := _part_named(cell):
            if part in people[-1]:
                # Two halves of the class, side by side.
                people.append({})
            people[-1][part] = column
    return [_in_order(parts, header, rows) for parts in people]


def _in_order(parts: dict[str, int], header: Row, rows: list[Row]) -> list[int]:
    if "whole" not in parts:
        order = ("first", "middle", "family") if "first" in parts else ("family", "middle", "given")
        return [parts[part] for part in order if part in parts]
    whole = parts["whole"]
    columns = {whole, *(other for other in parts.values() if not _repeats(rows, whole, other))}
    # One heading is often merged over the family name and the given name.
    if not header.cell(whole + 1) and _holds_names(_cells(rows, whole + 1)):
        columns.add(whole + 1)
    return sorted(columns)


def by_contents(rows: list[Row], delimiter: str) -> Layout:
    """In doubt a cell is taken for a name: one too many is easier to see than one too few."""
    width = max((len(row.cells) for row in rows), default=0)
    cells = {column: found for column in range(width) if (found := _cells(rows, column))}
    wordy = [column for column in cells if _holds_names(cells[column])]
    if not wordy:
        lettered = (
            c for c in cells if _mostly(cells[c], lambda cell: re.search(r"[^\W\d]{2}", cell))
        )
        return [[next(lettered, 0)]]
    is_prose = delimiter != "\t" and len(wordy) == len(cells)
    if is_prose and (len(rows) == 1 or len(wordy) > 2):
        return [[column] for column in wordy]
    first = wordy[0]
    if first + 1 in wordy and _mostly(cells[first + 1], lambda cell: " " not in cell):
        in_three = first + 2 in wordy and _mostly(cells[first], lambda cell: " " not in cell)
        return [list(range(first, first + 2 + in_three))]
    if first + 1 in wordy and _mostly(cells[first], lambda cell: " " not in cell):
        return [[first, first + 1]]
    # A column that says the same for most rows is a town or a school.
    return [[c] for c in wordy if c == first or 2 * len(set(cells[c])) > len(cells[c])]
