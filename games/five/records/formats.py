"""Reading a file of any format, told by its content, and writing one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, get_args

from games.five.records import move_text, playok, psq, sgf, sgf_syntax
from games.five.records.checking import check
from games.five.records.decoding import decode
from games.five.records.model import USUAL_RULE, Draft, Record, Unreadable
from games.rules.caro.winning import Rule
from games.rules.text import Text

Format = Literal["sgf", "psq", "moves"]
FORMATS: tuple[Format, ...] = get_args(Format)

MAX_BYTES = 1024 * 1024
MAX_GAMES = 1000
MAX_LINES = 200_000

_Reader = Callable[[str, int | None], Iterator[Draft]]
_SIGNS: list[tuple[re.Pattern[str], _Reader]] = [
    (sgf_syntax.START, sgf.read),
    (psq.HEADER, psq.read),
    (playok.SIGN, playok.read),
]
#: Formats that are known and not read, parts of which could pass for moves.
_UNSUPPORTED = re.compile(
    r"""[\0-\x08]                                            # binary
      | \A\s*+(?:<|%PDF|\{\\rtf|\{\[C5\]|https?://\S++\s*+\Z)
      | \A\s*+(?:\d{1,3}+[ ]*+\n){3}\d++[ ]\d++\s          # Yixin
      | \A\s*+(?:-?\d++,-?\d++,[ ]){2}                       # a list of openings, as offsets
    """,
    re.VERBOSE,
)
_POINT = re.compile(r"(?<![a-z])[a-z]\d", re.IGNORECASE)
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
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
    if signs := {found.start(): read for sign, read in _SIGNS if (found := sign.search(text))}:
        return signs[min(signs)]
    if _UNSUPPORTED.search(text):
        raise Unreadable(Text("Only SGF, psq, rec, PlayOK and plain move text are supported."))
    is_rec = len(psq.MOVE.findall(text)) > len(_POINT.findall(text))
    return psq.read_rec if is_rec else move_text.read


def read_text(
    text: str, rule: Rule | None = None, size: int | None = None, guess: Rule = USUAL_RULE
) -> list[Record]:
    """Every game, or `Unreadable`.

    `rule` overrides the file's. `size`, and the rule `guess`, apply where the file gives none.
    """
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text)).replace("\xa0", " ")
    if text.count("\n") > MAX_LINES:
        raise Unreadable(Text("The file has more than {most} lines.", most=MAX_LINES))
    records: list[Record] = []
    try:
        for draft in _reader_for(text)(text, size):
            records.append(check(draft, rule, guess))
            if len(records) > MAX_GAMES:
                break
    except Unreadable as error:
        if not records:
            raise
        raise Unreadable(_about_game(len(records) + 1, error.reason)) from None
    if len(records) > MAX_GAMES:
        raise Unreadable(Text("The file holds more than {most} games.", most=MAX_GAMES))
    if not records:
        raise Unreadable(Text("No moves were found."))
    return records


def read(data: bytes, rule: Rule | None = None, size: int | None = None) -> list[Record]:
    if len(data) > MAX_BYTES:
        raise too_large()
    return read_text(decode(data), rule, size)


def write(record: Record, format: Format, number: int | None = None) -> str:
    """`number` is the game's place in a file of several, which move text needs as a title."""
    title = f"Game {number}\n" if number and format == "moves" else ""
    return title + _WRITERS[format](record)


def write_all(records: Iterable[Record], format: Format) -> str:
    games = list(records)
    several = len(games) > 1
    return "".join(write(game, format, n if several else None) for n, game in enumerate(games, 1))
