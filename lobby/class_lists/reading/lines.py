"""What each line of a pasted list is. Every line that is not blank is accounted for."""

import re
from collections.abc import Container, Iterator
from itertools import count
from typing import Literal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import replace

from accounts import names
from accounts.refusals import Refusal
from lobby.class_lists.reading import columns
from lobby.class_lists.reading.rows import Row, rows_of

MAX_NAMES = 200
MAX_LINES = 300
MAX_CHARACTERS = 20_000
_LONGEST_TEXT_SHOWN = 200

Skipped = Literal[
    "title", "header", "no_name", "bad_name", "blocked_word", "repeat", "not_in_class"
]

_MARKER = re.compile(
    r"(?:[-*+>•·‣⁃–—●○◦▪■□☐✓\uf0a7\uf0b7]+|[(#]?\d{1,3}(?: ?[.):/–-]+|(?= )|$)|[a-z][.)](?= )) ?"
)
#: A date of birth, and whatever follows it.
_DATE = re.compile(r" \(?\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b.*")
#: Without accents. Trương and Danh are family names, so neither word is enough alone.
_TITLE = re.compile(
    r"(danh sach|nam hoc|tong (so|cong \d+)|si so|giao vien|gvcn|nguoi lap|sep$"
    r"|truong (thcs|thpt|th|tieu hoc|trung hoc)|(so|phong) (gd|giao duc)|cau lac bo|clb"
    r"|(lop|khoi|to|nhom|grade|year|form|group) \d\w*|class|list of|total|teacher)\b"
    r"|.*\b(list|roster|ngay \d+ thang \d+)\b"
)


class Line(Struct, frozen=True):
    """A row that holds several names gives one of these for each."""

    number: int
    text: str
    #: Empty if nothing in it could be a name.
    name: str
    #: Why it is taken for no player, if it is.
    skipped: Skipped | None = None
    #: How the name differs from what was written: too long, or the same as an earlier one.
    changed: Literal["shortened", "numbered"] | None = None


def shortened(name: str, most: int = names.MAX_LENGTH) -> str:
    """Middle names become initials, as far as is needed. It may still be too long."""
    words = name.split()
    # More words than this cannot fit, even as initials.
    for index in range(1, min(len(words), most) - 1):
        if len(" ".join(words)) > most and len(words[index]) > 2:
            words[index] = f"{words[index][0]}."
    return " ".join(words)


def with_ending(name: str, ending: str) -> str:
    room = names.MAX_LENGTH - len(ending)
    return shortened(name, room)[:room].rstrip() + ending


def told_apart(name: str, taken_keys: Container[str]) -> str:
    numbered = (with_ending(name, f" ({number})") for number in count(2))
    return next(other for other in numbered if names.key_of(other) not in taken_keys)


def line_for(number: int, text: str, written: str, skipped: Skipped | None = None) -> Line:
    name, text = shortened(written), text[:_LONGEST_TEXT_SHOWN]
    if not any(character.isalpha() for character in name):
        return Line(number, text, "", skipped or "no_name")
    try:
        names.validate_name(name)
    except ValidationError:
        return Line(number, text, "", skipped or "bad_name")
    return Line(number, text, name, skipped, None if name == written else "shortened")


def _bare(text: str) -> str:
    marker = _MARKER.match(text)
    return _DATE.sub("", text[marker.end() if marker else 0 :]).strip(" ,;|–-")


def _is_marked(row: Row) -> bool:
    return bool(_MARKER.match(row.filled[0]))


def _is_title(text: str) -> bool:
    return text.endswith(":") or bool(_TITLE.match(columns.plain(text)))


def _lines_of(row: Row, layout: columns.Layout) -> Iterator[Line]:
    whole = _bare(" ".join(row.filled))
    if not _is_marked(row) and _is_title(" ".join(row.filled[:2])):
        yield line_for(row.number, row.text, whole, "title")
        return
    found = [_bare(names.tidy(" ".join(map(row.cell, parts)))) for parts in layout]
    if len(row.filled) == 1 or (not any(found) and len(row.cells) == 2 and _is_marked(row)):
        # A name that was typed under a table, in no column of it.
        found = [whole]
    for name in [name for name in found if name] or [""]:
        yield line_for(row.number, row.text, name)


def _section(header: Row | None, rows: list[Row], delimiter: str) -> Iterator[Line]:
    if header:
        yield Line(header.number, header.text[:_LONGEST_TEXT_SHOWN], "", "header")
    if header and columns.names_a_column(header):
        layout = columns.by_header(header, rows)
    else:
        table = [row for row in rows if not _is_title(row.text)]
        layout = columns.by_contents([row for row in table if len(row.filled) > 1], delimiter)
    for row in rows:
        yield from _lines_of(row, layout)


def _title_rows(rows: list[Row]) -> int:
    """How many rows stand above the header, or above the first number of a numbered list."""
    header = next((index for index, row in enumerate(rows) if columns.is_header(row)), None)
    if header is not None and not any(map(_is_marked, rows[:header])):
        above, width = rows[:header], len(rows[header].filled)
        if 2 * header <= len(rows) or all(len(row.filled) < width for row in above):
            return header
    marked = [index for index, row in enumerate(rows) if _is_marked(row)]
    return marked[0] if 2 * len(marked) > len(rows) else 0


def _all_lines(rows: list[Row], delimiter: str) -> Iterator[Line]:
    start = _title_rows(rows)
    for row in rows[:start]:
        yield line_for(row.number, row.text, " ".join(row.filled), "title")
    sections: list[tuple[Row | None, list[Row]]] = [(None, [])]
    for row in rows[start:]:
        if columns.is_header(row):
            sections.append((row, []))
        else:
            sections[-1][1].append(row)
    for header, body in sections:
        yield from _section(header, body, delimiter)


def _one_copy(texts: list[str]) -> int:
    """How many of the names make up the list, which may have been pasted several times over."""
    sizes = (size for size in range(2, len(texts)) if len(texts) % size == 0)
    return next((size for size in sizes if texts[size:] == texts[:-size]), len(texts))


def _without_twins(lines: list[Line]) -> list[Line]:
    """Classes do have two pupils of one name, so the second is kept, with a number."""
    people = [index for index, line in enumerate(lines) if not line.skipped]
    size = _one_copy([f"{lines[index].text}\n{lines[index].name}" for index in people])
    taken, seen = {names.key_of(lines[index].name) for index in people}, set()
    for place, index in enumerate(people):
        line = lines[index]
        if place >= size:
            lines[index] = replace(line, name="", skipped="repeat", changed=None)
        elif (key := names.key_of(line.name)) in seen:
            lines[index] = replace(line, name=told_apart(line.name, taken), changed="numbered")
            taken.add(names.key_of(lines[index].name))
        else:
            seen.add(key)
    return lines


def too_long() -> Refusal:
    message = _(
        "A list can have {names} names, {lines} lines and {characters} characters. "
        "Paste it in parts."
    )
    return Refusal(
        "malformed", message, names=MAX_NAMES, lines=MAX_LINES, characters=MAX_CHARACTERS
    )


def read(text: str) -> list[Line]:
    if len(text) > MAX_CHARACTERS:
        raise too_long()
    rows, delimiter = rows_of(text)
    if len(rows) > MAX_LINES or any(len(row.cells) > MAX_LINES for row in rows):
        raise too_long()
    lines = list(_all_lines(rows, delimiter))
    if len(lines) > MAX_LINES or sum(not line.skipped for line in lines) > MAX_NAMES:
        raise too_long()
    return _without_twins(lines)
