"""China's computer-game competitions: `{[C5][team][team][result][date][event];B(H,8)}`."""

import re
import unicodedata
from collections.abc import Iterator

from games.five.records import model, tree
from games.five.records.model import Draft, Stone, Unreadable, not_a_move
from games.five.records.results import read_result
from games.rules.text import Text

SIGN = re.compile(r"\{\s*+\[\s*+C5\s*+\]", re.IGNORECASE)

_SIZE = 15
_GAME = re.compile(r"((?:\s*+\[[^\]]*+\])*+)([^}]*+)(\})?")
_MOVE = re.compile(r"([bw])\(([a-z]),0?(\d\d?)\)(?:mark\[-?\d\])?")
_DATE = re.compile(r"(\d{4})[-./年](\d\d?)[-./月](\d\d?)日?")


def _stones(written: str) -> list[Stone]:
    moves = "".join(unicodedata.normalize("NFKC", written).split()).split(";")
    stones = []
    for number, text in enumerate([*filter(None, moves)][: model.MOST_MOVES + 1], 1):
        if not (found := _MOVE.fullmatch(text.lower())):
            raise Unreadable.at_move(number, not_a_move(text))
        if found[1] != "wb"[number % 2]:
            raise Unreadable.at_move(number, model.out_of_turn())
        stones.append(Stone(found[2] + found[3], number))
    return stones


def read(text: str, size: int | None) -> Iterator[Draft]:
    for written in SIGN.split(text)[1:]:
        game = _GAME.match(written)
        if not (game and game[3]):
            raise Unreadable(Text("The file ends before a bracket is closed."))
        fields = [*re.findall(r"\[([^\]]*+)\]", game[1]), *[""] * 5]
        black, white, result, when_and_where, event = map(model.tidy_title, fields[:5])
        draft = Draft(_SIZE, stones=_stones(game[2]), black=black, white=white, event=event)
        draft.usual_rule = "renju"
        try:
            draft.winner, draft.by_foul = read_result(result, black, white)
        except Unreadable as error:
            draft.notes.append(error.reason)
        if date := _DATE.match(when_and_where):
            draft.date = f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}"
        if place := when_and_where[date.end() if date else 0 :].strip():
            draft.tree = tree.Branch()
            draft.tree.play(*(stone.at for stone in draft.stones))
            draft.tree.node.other["PC"] = [place]
        yield draft
