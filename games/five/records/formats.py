"""Reading a file of any format, told by its content, and writing one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from games.five.records import model, move_text, psq, sgf, sgf_syntax
from games.five.records.checking import check
from games.five.records.decoding import decode
from games.five.records.model import USUAL_RULE, Draft, Record, Unreadable
from games.five.records.readers import competition, links, offsets, playok, renjunet, renlib, yixin
from games.rules.caro.winning import Rule
from games.rules.text import Text

Format = Literal["sgf", "psq", "moves"]
FORMATS: tuple[Format, ...] = get_args(Format)

MAX_BYTES = 5 * 1024**2
MAX_GAMES = 5000
#: For the formats that hold neither trees nor tables, which are slower to read.
MAX_PLAIN_CHARACTERS = 1024**2
MAX_PLAIN_LINES = 200_000

_Reader = Callable[[str, int | None], Iterator[Draft]]
_SIGNS: list[tuple[re.Pattern[str], _Reader]] = [
    (sgf_syntax.START, sgf.read),
    (psq.HEADER, psq.read),
    (playok.SIGN, playok.read),
    (renjunet.SIGN, renjunet.read),
    (competition.SIGN, competition.read),
    (yixin.SIGN, yixin.read_sav),
]
_BINARY = re.compile(r"[\0-\x08]")
#: Binary files and documents, parts of which could pass for moves.
_UNSUPPORTED = re.compile(_BINARY.pattern + r"|\A\s*+(?:<|%PDF|\{\\rtf)")
_POINT = re.compile(r"(?<![a-z])(?:a[a-d]|[a-z])\d", re.IGNORECASE)
_WRITERS: dict[Format, Callable[[Record], str]] = {
    "sgf": sgf.write,
    "psq": psq.write,
    "moves": move_text.write,
}


def too_large() -> Unreadable:
    return Unreadable(Text("The file is larger than {most} MB.", most=MAX_BYTES // 1024**2))


def _about_game(number: int, reason: Text) -> Text:
    return Text("Game {number}. {reason}", number=number, reason=reason)


def notes_on(records: Sequence[Record]) -> list[Text]:
    numbered = ((n, note) for n, record in enumerate(records, 1) for note in record.notes)
    return [_about_game(n, note) if len(records) > 1 else note for n, note in numbered]


def _reader_for(text: str) -> _Reader:
    """The earliest sign decides, since a name or a comment may look like another format."""
    signs = {found.start(): read for sign, read in _SIGNS if (found := sign.search(text))}
    if signs and not _BINARY.search(text, 0, min(signs)):
        return signs[min(signs)]
    if links.SIGN.search(text):
        return links.read
    if links.BARE.match(text):
        raise links.holds_no_moves()
    if _UNSUPPORTED.search(text):
        raise Unreadable(Text("This is not a game file in any format that is supported."))
    points = len(_POINT.findall(text))
    if len(offsets.SIGN.findall(text)) >= max(1, points):
        return offsets.read
    return psq.read_rec if len(psq.MOVE.findall(text)) > points else move_text.read


def _drafts(text: str, size: int | None) -> Iterator[Draft]:
    text = model.plain_text(text)
    reader = _reader_for(text[:MAX_PLAIN_CHARACTERS])
    if reader not in (sgf.read, renjunet.read):
        if len(text) > MAX_PLAIN_CHARACTERS:
            reason = Text(
                "Only SGF, RenLib and RenjuNet files may be larger than {most} MB.",
                most=MAX_PLAIN_CHARACTERS // 1024**2,
            )
            raise Unreadable(reason)
        if text.count("\n") > MAX_PLAIN_LINES:
            raise Unreadable(Text("The file has more than {most} lines.", most=MAX_PLAIN_LINES))
    return reader(text, size)


def _checked(
    drafts: Iterator[Draft], rule: Rule | None, size: int | None, guess: Rule
) -> list[Record]:
    records: list[Record] = []
    try:
        for draft in drafts:
            is_assumed = bool(draft.size_anchor and not size)
            records.append(replace(check(draft, rule, guess), size_assumed=is_assumed))
            if len(records) > MAX_GAMES:
                break
    except Unreadable as error:
        if not records:
            raise
        raise Unreadable(_about_game(len(records) + 1, error.reason)) from None
    if len(records) > MAX_GAMES:
        raise Unreadable(Text("The file holds more than {most} games.", most=MAX_GAMES))
    if not any(record.moves for record in records):
        raise Unreadable(Text("No moves were found."))
    return records


def read_text(
    text: str, rule: Rule | None = None, size: int | None = None, guess: Rule = USUAL_RULE
) -> list[Record]:
    """Every game, or `Unreadable`.

    `rule` overrides the file's. `size`, and the rule `guess`, apply where the file gives none.
    """
    return _checked(_drafts(text, size), rule, size, guess)


def read(data: bytes, rule: Rule | None = None, size: int | None = None) -> list[Record]:
    if len(data) > MAX_BYTES:
        raise too_large()
    if yixin.is_pos(data):
        return _checked(yixin.read_pos(data), rule, size, USUAL_RULE)
    if renlib.is_library(data):
        return _checked(renlib.read(data), rule, size, USUAL_RULE)
    return read_text(decode(data), rule, size)


def write(record: Record, format: Format, number: int | None = None) -> str:
    """`number` is the game's place in a file of several, which move text needs as a title."""
    title = f"Game {number}\n" if number and format == "moves" else ""
    return title + _WRITERS[format](record)


def write_all(records: Iterable[Record], format: Format) -> str:
    games = list(records)
    several = len(games) > 1
    return "".join(write(game, format, n if several else None) for n, game in enumerate(games, 1))
