"""Smart Game Format. A point is two letters, and `aa` is at the top left."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from sgfmill import sgf_grammar

from games.five.records import model
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner, not_a_move, quoted
from games.five.records.results import read_result
from games.five.records.rule_names import rule_called
from games.five.records.sgf_syntax import Node, main_lines
from games.rules.text import Text

#: 4 is five in a row. Renju programs also write 1, which is Go, and 5.
_GAME_NUMBERS = ("", "1", "4", "5")
_RESULTS: dict[Winner, str] = {"black": "B+", "white": "W+", "draw": "0"}
_SET_UP = ("AB", "AW", "AE")
_LARGEST_WITH_TT_PASS = 19


def _first(nodes: list[Node], name: str) -> str:
    return next((node[name][0] for node in nodes if name in node), "")


def _size(value: str, otherwise: int) -> int:
    if not value:
        return otherwise
    if not (found := re.fullmatch(r"(\d{1,4})(?: ?[:x] ?(\d{1,4}))?", value)):
        raise Unreadable(Text("“{text}” is not a board size.", text=quoted(value)))
    return model.square_size(int(found[1]), int(found[2] or found[1]))


def _set_result(draft: Draft, value: str) -> None:
    """Programs write anything after `B+`, and a file is not refused for its wording."""
    marked = re.match(r"[BW]\+F?", value, re.IGNORECASE)
    try:
        text = "draw" if value == "0" else marked[0] if marked else value
        draft.winner, draft.by_foul = read_result(text, draft.black, draft.white)
    except Unreadable as error:
        draft.notes.append(error.reason)


def _point(size: int, value: str) -> str | None:
    if len(value) != 2:
        return None
    x, y = (ascii_lowercase.find(letter.lower()) for letter in value)
    return model.point_at(size, x, y)


def _area(size: int, value: str) -> list[str]:
    """A point, or a rectangle given by two corners."""
    corners = [_point(size, corner) for corner in value.split(":", 1)]
    places = [model.place_of(size, corner) for corner in corners if corner]
    if len(places) < len(corners):
        raise Unreadable(Text("In the set-up: {reason}", reason=not_a_move(value)))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))
    return [point for y in ys for x in xs if (point := model.point_at(size, x, y))]


def _set_up(size: int, nodes: list[Node]) -> tuple[list[str], list[str]]:
    placed: dict[str, str] = {}
    count = 0
    for node in nodes:
        for name in _SET_UP:
            for value in filter(None, node.get(name, ())):
                area = _area(size, value)
                placed |= dict.fromkeys(area, name)
                if (count := count + len(area)) > 2 * size * size:
                    raise Unreadable(Text("The set-up names more points than the board has."))
    return [at for at in placed if placed[at] == "AB"], [at for at in placed if placed[at] == "AW"]


def _turns(size: int, nodes: list[Node]) -> list[tuple[str, str | None]]:
    """Each move's colour and point, which is None for a pass."""
    written = [(c, value) for node in nodes for c in node if c in ("B", "W") for value in node[c]]
    turns = []
    for number, (colour, value) in enumerate(written, 1):
        point = _point(size, value)
        passes = not value or (value.lower() == "tt" and size <= _LARGEST_WITH_TT_PASS)
        if point is None and not passes:
            reason = Text(
                "“{text}” is not a point on a board of {size}×{size}.",
                text=quoted(value),
                size=size,
            )
            raise Unreadable.at_move(number, reason)
        turns.append((colour, point))
    return turns


def _stones(turns: list[tuple[str, str | None]], standing: int) -> list[Stone]:
    """Passes are left out, which is possible only if the colours still alternate."""
    stones: list[Stone] = []
    passed = None
    for number, (colour, point) in enumerate(turns, 1):
        if point is None:
            passed = passed or number
        elif colour == "BW"[(standing + len(stones)) % 2]:
            stones.append(Stone(point, number))
            passed = None
        elif passed:
            raise Unreadable.at_move(passed, model.unsupported_pass())
        else:
            reason = Text("A move out of turn is not supported. Black begins, and sides alternate.")
            raise Unreadable.at_move(number, reason)
    return stones


def _draft(nodes: list[Node], usual_size: int) -> Draft:
    if (game := _first(nodes, "GM")) not in _GAME_NUMBERS:
        raise Unreadable(Text("GM[{text}] is another game than five in a row.", text=quoted(game)))
    size = _size(_first(nodes, "SZ"), usual_size)
    turns = _turns(size, nodes)
    begun = next((n + 1 for n, node in enumerate(nodes) if node.keys() & {"B", "W"}), len(nodes))
    black, white = _set_up(size, nodes[:begun])
    for index in range(begun, len(nodes)):
        if nodes[index].keys() & _SET_UP:
            reason = Text("Setting up or removing stones during a game is not supported.")
            raise Unreadable.at_move(len(_turns(size, nodes[:index])) + 1, reason)
    balanced = len(black) - len(white) in (0, 1)
    if balanced and not turns and _first(nodes, "PL").upper() == "WB"[len(black) - len(white)]:
        raise Unreadable(Text("A set-up with the other side to move (PL) is not supported."))
    draft = Draft(
        size,
        rule_called(_first(nodes, "RU")),
        # An uneven set-up is refused later, for what it is.
        _stones(turns, len(black) + len(white)) if balanced else [],
        (black, white),
        black=model.tidy_name(_first(nodes, "PB")),
        white=model.tidy_name(_first(nodes, "PW")),
    )
    _set_result(draft, _first(nodes, "RE"))
    return draft


def read(text: str, size: int | None) -> Iterator[Draft]:
    for nodes in main_lines(text):
        yield _draft(nodes, size or model.USUAL_SIZE)


def write(record: Record, **about: str) -> str:
    """`about` has more properties of the game, such as `EV` for its event."""
    root = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(record.size),
        "RU": record.rule,
        "PB": model.tidy_name(record.black),
        "PW": model.tidy_name(record.white),
        "RE": _RESULTS[record.winner] if record.winner else "",
        **about,
    }
    moves = (
        {"BW"[index % 2]: "".join(ascii_lowercase[n] for n in model.place_of(record.size, point))}
        for index, point in enumerate(record.moves)
    )
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [
        {name: [sgf_grammar.escape_text(value.encode())] for name, value in node.items() if value}
        for node in (root, *moves)
    ]
    return str(sgf_grammar.serialise_game_tree(tree, wrap=None).decode())
