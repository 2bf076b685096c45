"""A result as files and people word it: `0-1`, `W+R`, `Black resigned`, `Đen thua` or `白胜`."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.five.records.model import Unreadable, Winner, plain_letters, quoted
from games.rules.text import Text

LONGEST_RESULT = 300

_HALF = r"(?:1[/⁄]2|0?[.,]5)"
_TO = r" ?[-–—−:] ?"
SCORE = rf"(?<![\w.:/-])(?:1{_TO}0|0{_TO}1|{_HALF}{_TO}{_HALF})(?![\w:/-]|\.\d)"

#: Each word becomes a letter, and a result is a few clauses of those letters.
_WORDS = {
    "b": "black|den|b|x|黑|黒|先手",
    "w": "white|trang|w|o|白|后手|後手",
    "V": "wins?|won|winner|victory|beats?|defeats|(?:nguoi |ben |chien )?thang|获胜|胜|勝ち?",
    "L": "resign(?:s|ed)?|los(?:es|t|er)|gave up|gives up|(?:out of |over)time|timed? ?out"
    "|(?:xin |chiu )?thua|dau hang|bo cuoc|het (?:gio|thoi gian)|认输|超时|负|負け?",
    "F": "foul(?:s|ed)?|forfeit(?:s|ed)?|forbidden|pham luat|禁手",
    "D": "drawn?|tied?|jigo|hoa|和棋|和局|平局|和",
    "R": "resignation|time|agreement|five|中盘",
    "P": r"by|on|to|do|vi|\(",
    "": "the|an?|is|was|has|ran|in|at|and|after|with|row|moves?|game|result"
    r"|ket qua|van|co|quan|ben|da|sau|nuoc|方|棋|[a-z]?\d+",
}
_LETTERS = list(_WORDS)
_MARK = r"(?<![a-z])[bw] ?\+[a-z]*"


def _whole(words: str) -> str:
    """Chinese is written without spaces."""
    return rf"(?=[^a-z])(?:{words})|(?<![a-z])(?:{words})(?![a-z0-9])"


_WORD = re.compile(
    rf"(?P<score>{SCORE})|(?P<mark>{_MARK})|"
    + "".join(f"(?P<w{n}>{_whole(words)})|" for n, words in enumerate(_WORDS.values()))
    + r"(?P<unknown>[a-z]+|[^\W_]|[?])"
)
_TELLING = re.compile(f"{SCORE}|{_MARK}|{_whole('|'.join(_WORDS[letter] for letter in 'VLFD'))}")
_WHY = r"(?:P?[LFR])*"
_RIVAL = r"P*(?:[bw](?![VLF]))?"
_CLAUSE = re.compile(
    rf"V?(?P<wins>[bw])(?:[LFR]+V(?!P?[bw])|V){_WHY}{_RIVAL}"
    rf"|(?P<loses>[bw])[LF]{_WHY}{_RIVAL}"
    # `Winner: Black, timeout` and `Winner: Black resigned` have the same letters.
    rf"|V(?:P|(?![bw][LF]))(?P<winner>[bw]){_WHY}P*"
    rf"|L(?P<loser>[bw]){_WHY}P*"
    rf"|V?(?P<draw>D)(?:P?R)*P*"
    r"|P"
)
_NO_RESULT = re.compile(
    r"(winner)?\W*(none|nobody|no result|unknown|unfinished|void|chua xong|khong co)?\W*"
)
_SCORE_BETWEEN_SIDES = re.compile(r"(?P<first>[bw])P?(?P<score>[10])(?!(?P=first))(?P<second>[bw])")
#: Among words with accents, these are people's names, and not `Trắng`.
_NAME_LIKE_A_SIDE = re.compile(r"\btr[aáà]ng\b", re.IGNORECASE)
_SIDES: dict[str, Winner] = {"b": "black", "w": "white", "D": "draw"}


class Result(NamedTuple):
    winner: Winner | None
    #: It speaks of a foul or a forfeit.
    by_foul: bool = False


def _spelled(text: str) -> Iterator[str]:
    for found in _WORD.finditer(text):
        if score := found["score"]:
            yield "D" if re.match(_HALF, score) else score[0]
        elif mark := found["mark"]:
            yield f"{mark[0]}V" + "F" * ("+f" in mark)
        else:
            yield "?" if found["unknown"] else _LETTERS[int(str(found.lastgroup)[1:])]


def _named_once(letters: str) -> str:
    """`Black (X)` names one side twice."""
    return re.sub(r"([bw])P?\1", r"\1", letters)


def _understood(text: str) -> Result | None:
    letters = _named_once("".join(_spelled(text)))
    # In `White 0-1 Black`, each figure belongs to the side that it stands beside.
    if between := _SCORE_BETWEEN_SIDES.match(letters):
        side = between["first" if between["score"] == "1" else "second"]
        letters = f"{side}V{letters[between.end() :]}"
    letters = _named_once(letters.replace("1", "bV").replace("0", "wV"))
    if letters in _SIDES:
        return Result(_SIDES[letters])
    if _CLAUSE.sub("", letters):
        return None
    winners = set()
    for clause in _CLAUSE.finditer(letters):
        if side := clause["wins"] or clause["winner"] or clause["draw"]:
            winners.add(_SIDES[side])
        elif side := clause["loses"] or clause["loser"]:
            winners.add("white" if side == "b" else "black")
    return Result(winners.pop(), "F" in letters) if len(winners) == 1 else None


def _with_sides_for_names(text: str, names: Mapping[Winner, str]) -> str:
    sides = {plain_letters(name): side for side, name in names.items() if name}
    if len(sides) < sum(map(bool, names.values())) or not sides:
        return text
    longest_first = "|".join(map(re.escape, sorted(sides, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda name: sides[name[0]], text)


def speaks_of_result(text: str) -> bool:
    return bool(_TELLING.search(plain_letters(text[:LONGEST_RESULT])))


def read_result(text: str, black: str = "", white: str = "") -> Result:
    """Raises `Unreadable` unless every word is known and all of them agree."""
    plain = plain_letters(text[:LONGEST_RESULT])
    if _NO_RESULT.fullmatch(plain):
        return Result(None)
    # A player may be called Hòa or Trang, so the text is read both ways.
    named = _with_sides_for_names(plain, {"black": black, "white": white})
    readings = {_understood(plain), _understood(named)} - {None}
    if named == plain and not text.isascii() and _NAME_LIKE_A_SIDE.search(text):
        readings.clear()
    if len(readings) == 1 and len(text) <= LONGEST_RESULT and (result := readings.pop()):
        return result
    reason = Text(
        "The result “{text}” was not understood. "
        "Write 1-0 if Black won, 0-1 if White won, or 1/2-1/2.",
        text=quoted(text),
    )
    raise Unreadable(reason)
