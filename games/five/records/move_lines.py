"""What one line of move text is: moves, a field such as `Rule: renju`, or a title."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.five.records.results import SCORE, speaks_of_result

_TOKEN = re.compile(
    rf"(?P<score>(?-x:{SCORE}))"
    r"""| (?P<passes>(?<![\w-])(?:--|pass|bỏ[ ]lượt)(?![\w>-]))
      | (?P<points>(?:(?:a[a-d]|[a-z])\d{1,2}+)++(?!\w))
      | (?P<number>\d{1,3}+(?!\d)(?![a-z]{2}))
      | (?P<word>\w++|[^\s,;.:|/()\[\]{}"'“”‘’*>→•–—=!?+-])""",
    re.VERBOSE,
)
_POINT = re.compile(r"([a-z]+)0?(\d+)")
_LABEL = re.compile(r'\[?(?P<key>[^\W\d_][\w #]{0,30}+)(?::|=|(?<= )(?="))(?P<value>.*)')
_MOVE_LABEL = re.compile(r"(moves?|nước|game|ván|[bwxo]|black|white|đen|trắng)\b")
_ROW_NUMBER = re.compile(rf" ?+(?!{SCORE})\d++(?![.)])")
#: As a spreadsheet writes it, with no colon.
_RESULT_ROW = re.compile(r'"?(?:result|kết quả)"?[,;\t]', re.IGNORECASE)
_SIZE = re.compile(r"(?<!\w)(\d{1,2}) ?[x×] ?(\d{1,2})(?!\w)")
_LAST_POINT = re.compile(r".*(?<![a-z])(?:a[a-d]|[a-z])\d{1,2}(?!\w)", re.IGNORECASE)
_KEYS = {
    **dict.fromkeys(["size", "board", "board size", "bàn", "bàn cờ", "cỡ bàn"], "size"),
    **dict.fromkeys(["rule", "rules", "luật", "luật chơi", "luat"], "rule"),
    **dict.fromkeys(["result", "kết quả", "ket qua"], "result"),
    **dict.fromkeys(["winner", "người thắng", "bên thắng"], "winner"),
    **dict.fromkeys(["black", "đen", "x"], "black"),
    **dict.fromkeys(["white", "trắng", "o"], "white"),
}
#: Words that may stand beside a move to say whose it is.
_SIDES = frozenset({"b", "w", "x", "o", "black", "white", "đen", "trắng"})
_SIDE_AND_SCORE = re.compile(rf"\W*+(?:{'|'.join(_SIDES)})\W*+{SCORE}\W*+", re.IGNORECASE)
_BESIDE_A_NUMBER = frozenset(".:()–-")
_MOST_POINTS_IN_A_TITLE = 2


@dataclass
class Line:
    number: int
    text: str
    after_gap: bool
    points: list[str] = field(default_factory=list)
    #: The move number that the line opens with.
    counted: int | None = None
    #: Numbers with no mark after them, each with how many points come before it on the line.
    bare_numbers: list[tuple[int, int]] = field(default_factory=list)
    #: How many points come before each pass.
    passes: list[int] = field(default_factory=list)
    #: The words that give the game's result, or seem to.
    result: str | None = None
    #: The first thing on it that is no move, and how many points come before that.
    stray: tuple[str, int] | None = None
    #: Size, rule and names, as far as the line gives them.
    fields: dict[str, str] = field(default_factory=dict)
    #: What stands before a colon, as in `Game 2: h8 i9`.
    label: str = ""
    is_title: bool = False

    @property
    def is_comment(self) -> bool:
        return self.is_title and self.text.startswith(("#", "//"))


def _scan(line: Line, text: str) -> None:
    if moves := _LAST_POINT.match(text):
        rest = text[moves.end() :]
        if speaks_of_result(rest) and not _SIDE_AND_SCORE.fullmatch(rest):
            line.result, text = rest.strip(" ,;.-"), moves[0]
    words = 0
    text = text.lower()
    for token in _TOKEN.finditer(text):
        words += len(token[0]) > 2 and token[0].isalpha() and not token["passes"]
        if token["points"]:
            line.points += ("".join(parts) for parts in _POINT.findall(token[0]))
        elif token["score"]:
            line.result = token[0]
        elif token["passes"]:
            line.passes.append(len(line.points))
        elif token["number"]:
            if not line.points and line.counted is None:
                line.counted = int(token[0])
            if not _BESIDE_A_NUMBER & {*text[max(0, token.start() - 1) : token.end() + 1]}:
                line.bare_numbers.append((int(token[0]), len(line.points)))
        elif token["word"] and token[0] not in _SIDES:
            line.stray = line.stray or (token[0], len(line.points))
        elif token["word"] and _ROW_NUMBER.match(text, token.end()):
            # `b 8` is a point with a space in it, and must not vanish as a side and a number.
            line.stray = line.stray or (text[token.start() : token.end() + 3], len(line.points))
    opens_with_words = line.stray is not None and line.stray[1] == 0
    few = len(line.points) <= min(words, _MOST_POINTS_IN_A_TITLE)
    line.is_title = (opens_with_words and words > 0 and few) or not (
        line.points or line.stray or line.result or line.passes
    )


def _classify(line: Line) -> Line:
    text = line.text
    if labelled := _LABEL.fullmatch(text):
        key, value = labelled["key"].strip().lower(), labelled["value"].strip(' \t"]')
        side_and_move = key in _SIDES and re.fullmatch(r"(?i)(a[a-d]|[a-z])\d{1,2}\b.*", value)
        if key in _KEYS and not side_and_move:
            if _KEYS[key] in ("result", "winner"):
                line.result = value if _KEYS[key] == "result" else f"Winner: {value}"
            else:
                line.fields[_KEYS[key]] = value
            return line
        moves = Line(line.number, text, line.after_gap, label=key)
        _scan(moves, value)
        if len(moves.points) > 1 or (moves.points and _MOVE_LABEL.match(key)):
            moves.is_title = False
            return moves
    if (size := _SIZE.search(text)) and not text.startswith("["):
        line.fields["size"] = size[0]
        text = _SIZE.sub(" ", text)
    _scan(line, text)
    if line.text.startswith(("#", "//")) and (line.stray or line.counted is None):
        line.is_title = True
    if (line.is_title or not line.points) and not line.fields and speaks_of_result(text):
        if _RESULT_ROW.match(text) or re.fullmatch(SCORE, text):
            return Line(line.number, text, line.after_gap, result=text)
        line.result, line.is_title = text, True
    return line


def lines_of(text: str) -> Iterator[Line]:
    after_gap = False
    for number, written in enumerate(text.split("\n"), 1):
        bare = unicodedata.normalize("NFKC", written).strip()
        if any(character.isalnum() for character in bare):
            yield _classify(Line(number, bare, after_gap))
            after_gap = False
        else:
            if bare == "--":
                yield Line(number, bare, after_gap, passes=[0])
            after_gap = True
