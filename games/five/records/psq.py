"""Piskvork's psq and the older rec. A move is `x,y,milliseconds`, from the top left.

That corner is 1,1 in psq and 0,0 in rec. Neither has a pass, so one is written `-1,-1`.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games.five.records import model
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner, not_a_move
from games.five.records.rule_names import LEAGUES, rule_of_league
from games.rules.caro.board import PASS
from games.rules.text import Text

# A spreadsheet may change the separator, quote the fields and pad the rows.
_GAP = r'["\t ]*+[,;\t ]?+["\t ]*+'
_NUMBER = r"(\d{1,9}+)(?!\d)"
_AXIS = r"(-1|\d{1,9}+)(?!\d)"
HEADER = re.compile(
    rf'^["\t ]*+piskvork[y]?\s++{_NUMBER} ?[x×] ?{_NUMBER}(?:{_GAP}\d++:\d++{_GAP}(\d))?',
    re.IGNORECASE | re.MULTILINE,
)
MOVE = re.compile(
    rf'^["\t ]*+{_AXIS}{_GAP}{_AXIS}(?:{_GAP}(-?\d{{1,12}}+))?["\t ,;]*+$', re.MULTILINE
)
_RESULT = re.compile(rf'"?(-1|[012]){_GAP}([a-z][\w .-]++)"?', re.IGNORECASE)
_STATUS = re.compile(r'"?(-\d{1,3}|\d)"?')
_BROKEN_MOVE = re.compile(r"-?\d++\s*+([,;]|$)|[^,]*+,\s*+\d++\s*+,\s*+\d")
_DIGITS: dict[Winner | None, int] = {"draw": 0, "black": 1, "white": 2, None: -1}
_REC_SIZE = 20
_NO_NAME = "?"


class _Line(NamedTuple):
    number: int
    text: str


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.strip().rstrip(",;\t ")
        is_comment = bare.startswith(("#", "//")) and not _BROKEN_MOVE.match(bare)
        if bare and not is_comment:
            yield _Line(number, bare)


def _is_move(line: _Line) -> bool:
    return bool(MOVE.match(line.text))


def _fields(line: _Line) -> list[int]:
    found = MOVE.match(line.text)
    return [int(field) for field in found.groups() if field] if found else []


def _stones(size: int, lines: list[_Line], origin: int) -> list[Stone]:
    stones = []
    # One more than the board holds is enough to have the game refused.
    for number, line in enumerate(lines[: size * size + 1], 1):
        fields = _fields(line)
        # A last line with fewer fields than the first was cut short.
        if len(fields) < max(2, len(_fields(lines[0]))):
            raise Unreadable.at_move(number, not_a_move(line.text), line.number)
        x, y = fields[:2]
        point = PASS if x == y == -1 else model.point_at(size, x - origin, y - origin)
        if point is None:
            raise Unreadable.at_move(number, model.off_the_board(f"{x},{y}", size), line.number)
        stones.append(Stone(point, number, line.number))
    return stones


def _name(line: _Line) -> str:
    if line.text == _NO_NAME:
        return ""
    return line.text[1:-1] if line.text[0] + line.text[-1] in ('""', "“”") else line.text


def _winner(digit: int, moves: list[_Line]) -> Winner | None:
    """1 is whoever moved first after the prepared opening, whose stones took no time."""
    if digit <= 0:
        return "draw" if digit == 0 else None
    if any(_fields(moves[0])[2:]):
        return "black" if digit == 1 else "white"
    # An instant reply takes no time either, so the opening's length is unknown. But a tournament
    # game that stops without a five was forfeited by the side to move.
    return model.last_mover(len(moves))


def _game(size: int, lines: list[_Line], *, origin: int, second_seat_began: bool = False) -> Draft:
    end = max((index + 1 for index, line in enumerate(lines) if _is_move(line)), default=0)
    moves = lines[:end]
    names: list[str] = []
    draft = Draft(size, stones=_stones(size, moves, origin))
    closed = False
    for line in lines[end:]:
        if moves and (result := _RESULT.fullmatch(line.text)):
            draft.winner, draft.rule = _winner(int(result[1]), moves), rule_of_league(result[2])
            closed = True
        elif _STATUS.fullmatch(line.text) and (names or int(line.text.strip('"')) <= 0):
            closed = True
        elif not names and not line.text.startswith("“") and _BROKEN_MOVE.match(line.text):
            raise Unreadable.at_move(end + 1, not_a_move(line.text), line.number)
        elif not closed:
            names.append(_name(line))
    if len(names) >= 2:
        draft.black, draft.white = reversed(names[:2]) if second_seat_began else names[:2]
    return draft


def read(text: str, size: int | None) -> Iterator[Draft]:
    games: list[tuple[re.Match[str], list[_Line]]] = []
    for line in _lines(text):
        if header := HEADER.match(line.text):
            games.append((header, []))
        elif games:
            games[-1][1].append(line)
        elif _is_move(line):
            raise Unreadable.on_line(line.number, Text("A move stands above the header."))
    for header, lines in games:
        side = model.square_size(int(header[1]), int(header[2]))
        yield _game(side, lines, origin=1, second_seat_began=header[3] == "1")


def _is_no_rec(text: str) -> bool:
    """A rec file's names may be blank, and then only its times tell it from typed numbers."""
    if (first := MOVE.search(text)) is None:
        return False
    names = [line for line in _lines(text[: first.start()]) if ":" not in line.text]
    return first.start() == 0 or (first[3] is None and len(names) < 2)


def read_rec(text: str, size: int | None) -> Iterator[Draft]:
    """Two names stand above each game, and the board is always the same."""
    if _is_no_rec(text):
        reason = Text(
            "Numbers alone do not say where the board begins. Put psq's header above them, "
            "as in “Piskvorky 15x15”, or the two names of a rec file."
        )
        raise Unreadable.on_line(1, reason)
    runs = [list(run) for _kind, run in groupby(_lines(text), _is_move)]
    if not runs or _is_move(runs[0][0]):
        runs.insert(0, [])
    for index in range(1, len(runs), 2):
        above, moves = runs[index - 1], runs[index]
        below = runs[index + 1] if index + 1 < len(runs) else []
        if index == 1 and above and _BROKEN_MOVE.match(above[-1].text) and len(above) != 2:
            raise Unreadable.at_move(1, not_a_move(above[-1].text), above[-1].number)
        if index + 2 < len(runs) and len(below) < 2:
            raise Unreadable.at_move(len(moves) + 1, not_a_move(below[0].text), below[0].number)
        draft = _game(_REC_SIZE, moves + below, origin=0)
        if len(above) >= 2:
            draft.black, draft.white = map(_name, above[-2:])
        yield draft


def _name_line(name: str) -> str:
    """A name that could be taken for any other kind of line is quoted."""
    name = model.tidy_name(name)
    plain = name[:1].isalpha() and not HEADER.match(name) and not re.search("[,;]", name)
    return name if plain else f"“{name}”" if name else _NO_NAME


def write(record: Record) -> str:
    places = ((-2, -2) if at == PASS else model.place_of(record.size, at) for at in record.moves)
    lines = [
        f"Piskvorky {record.size}x{record.size}, 0:0, 0",
        # A time of 0 would mark a prepared opening, and so change what the result means.
        *(f"{x + 1},{y + 1},1" for x, y in places),
        _name_line(record.black),
        _name_line(record.white),
        "-1",
        f"{_DIGITS[record.winner]},{LEAGUES[record.rule]}",
    ]
    return "".join(f"{line}\r\n" for line in lines)
