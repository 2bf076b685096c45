"""PlayOK's records. Their tokens, names and result belong to seats, which may swap colours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.five.records import model
from games.five.records.model import Draft, Stone, Unreadable, Winner, not_a_move
from games.five.records.results import SCORE, read_result
from games.rules.caro.board import PASS
from games.rules.text import Text

_AT = r"[a-z]\d\d?\s++"
#: Its tags or, where only the moves were copied, the way in which they open.
SIGN = re.compile(
    r"\[Site\s++\W{1,2}[\w./:]{0,20}(?:playok|kurnik)|\[GameType\s++\W{1,2}\d++,\d"
    rf"|(?<!\w)1\.\s++{_AT}(?:--\s++2\.\s++{_AT}--"
    rf"|{_AT}2\.\s++{_AT}(?:{_AT}3\.\s++{_AT})?(?:white|black)\b(?!\W*+{_AT}))",
    re.IGNORECASE,
)
_START = re.compile(r"\[\w++\s++[\"“]|(?<![\w.])1\.\s*+[a-z]\d", re.IGNORECASE)
_TOKEN = re.compile(
    r'\[(?P<tag>\w{1,30}+)\s++["“](?P<value>[^"”]{0,200}+)["”]\s*+\]'
    rf"|(?P<score>{SCORE}|\*)|\d++\.|(?P<slot>\S++)"
)
_POINT = re.compile(r"[a-z]\d\d?")
_EMPTY_SLOTS = ("--", "–", "—", "pass")
#: After this many stones the colours are settled.
_OPENING = 6
_SWAPPED: dict[Winner | None, Winner] = {"black": "white", "white": "black", "draw": "draw"}


@dataclass
class _Game:
    tags: dict[str, str] = field(default_factory=dict)
    #: What the two seats wrote in turn, each with its line.
    slots: list[tuple[str, int]] = field(default_factory=list)
    score: str = ""


def _games(text: str) -> Iterator[_Game]:
    start, game = found.start() if (found := _START.search(text)) else 0, _Game()
    for number, line in enumerate(text[start:].split("\n"), text.count("\n", 0, start) + 1):
        for token in _TOKEN.finditer(line):
            if game.score or (token["tag"] and game.slots):
                yield game
                game = _Game()
            if token["tag"]:
                game.tags[token["tag"].lower()] = token["value"]
            elif token["score"]:
                game.score = token["score"]
            elif token["slot"] and len(game.slots) <= 2 * model.MOST_MOVES:
                game.slots.append((token["slot"].lower(), number))
    yield game


def _stones(slots: list[tuple[str, int]], *, renju: bool) -> tuple[list[Stone], int]:
    """Also the seat that ended up with Black."""
    stones: list[Stone] = []
    offers: list[str] = []
    black_seat = 0
    for index, (slot, line) in enumerate(slots):
        seat, number = index % 2, len(stones) + 1
        if slot in ("black", "white") and len(stones) < _OPENING:
            black_seat = seat if slot == "black" else 1 - seat
        elif slot in _EMPTY_SLOTS:
            continue
        elif not _POINT.fullmatch(slot):
            raise Unreadable.at_move(number, not_a_move(slot), line)
        elif renju and number == 5 and len(offers) < 2:
            offers.append(slot)
        elif renju and number == 5 and slot not in offers:
            reason = Text("{point} is not one of the fifth moves that were offered.", point=slot)
            raise Unreadable.at_move(number, reason, line)
        else:
            holder = seat if number % 2 else 1 - seat
            if number > _OPENING and holder != black_seat:
                stones.append(Stone(PASS, number, line))
                stones.append(Stone(slot, number + 1, line))
                continue
            # In Renju the opener sets out three stones, and White names Black's fifth.
            if not renju or number in (4, 6):
                black_seat = holder
            stones.append(Stone(slot, number, line))
    return stones, black_seat


def _draft(game: _Game, size: int) -> Draft:
    if side := re.fullmatch(r"\d+,(\d{1,4})", game.tags.get("gametype", "")):
        size = model.square_size(int(side[1]), int(side[1]))
    renju = len(game.slots) > 1 and game.slots[1][0] in _EMPTY_SLOTS
    stones, black_seat = _stones(game.slots, renju=renju)
    names = game.tags.get("black", ""), game.tags.get("white", "")
    winner = read_result(game.score or game.tags.get("result", "")).winner
    return Draft(
        size,
        "renju" if renju else None,
        stones,
        winner=_SWAPPED.get(winner) if black_seat else winner,
        black=names[black_seat],
        white=names[1 - black_seat],
        size_anchor=None if side else "bottom",
        event=game.tags.get("event", "").strip("?"),
        date=game.tags.get("date", "").replace(".", "-").strip("?-"),
    )


def read(text: str, size: int | None) -> Iterator[Draft]:
    for game in _games(text):
        if game.slots:
            yield _draft(game, size or model.USUAL_SIZE)
