"""Smart Game Format. A point is two letters, and `aa` is at the top left."""

import re
from collections.abc import Iterator

from games.five.records import model, sgf_syntax, sgf_tree, tree
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner, not_a_move, quoted
from games.five.records.results import read_result
from games.five.records.rule_names import RULES, rule_called
from games.five.records.sgf_syntax import Node
from games.five.records.sgf_tree import SET_UP
from games.rules.caro.board import PASS
from games.rules.text import Text

#: 4 is five in a row. Renju programs also write 1, which is Go, and 5.
_GAME_NUMBERS = ("", "1", "4", "5")
_RESULTS: dict[Winner, str] = {"black": "B+", "white": "W+", "draw": "0"}


def _first(nodes: list[Node], name: str) -> str:
    return next((node[name][0] for node in nodes if node.get(name)), "")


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


def _set_up(size: int, nodes: list[Node]) -> tuple[list[str], list[str]]:
    placed: dict[str, str] = {}
    count = 0
    for node in nodes:
        for name in SET_UP:
            for value in filter(None, node.get(name, ())):
                if not (area := sgf_tree.area(size, value)):
                    raise Unreadable(Text("In the set-up: {reason}", reason=not_a_move(value)))
                placed |= dict.fromkeys(area, name)
                if (count := count + len(area)) > 2 * size * size:
                    raise Unreadable(Text("The set-up names more points than the board has."))
    return [at for at in placed if placed[at] == "AB"], [at for at in placed if placed[at] == "AW"]


def _turns(size: int, nodes: list[Node]) -> list[tuple[str, str]]:
    """Each move, with its colour."""
    written = [(c, value) for node in nodes for c in node if c in ("B", "W") for value in node[c]]
    turns = []
    for number, (colour, value) in enumerate(written, 1):
        if (move := sgf_tree.move(size, value)) is None:
            reason = Text(
                "“{text}” is not a point on a board of {size}×{size}.",
                text=quoted(value),
                size=size,
            )
            raise Unreadable.at_move(number, reason)
        turns.append((colour, move))
    return turns


def _stones(turns: list[tuple[str, str]], standing: int) -> list[Stone]:
    stones: list[Stone] = []
    for number, (colour, move) in enumerate(turns, 1):
        if colour == "BW"[(standing + len(stones)) % 2]:
            stones.append(Stone(move, number))
        elif move != PASS:
            raise Unreadable.at_move(number, model.out_of_turn())
    return stones


def _draft(nodes: list[Node], usual_size: int) -> Draft:
    if (game := _first(nodes, "GM")) not in _GAME_NUMBERS:
        raise Unreadable(Text("GM[{text}] is another game than five in a row.", text=quoted(game)))
    size = _size(_first(nodes, "SZ"), usual_size)
    turns = _turns(size, nodes)
    begun = next((n + 1 for n, node in enumerate(nodes) if node.keys() & {"B", "W"}), len(nodes))
    black, white = _set_up(size, nodes[:begun])
    for index in range(begun, len(nodes)):
        if nodes[index].keys() & SET_UP:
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
        size_anchor=None if _first(nodes, "SZ") else "top",
        name=_first(nodes, "GN"),
        event=_first(nodes, "EV"),
        date=_first(nodes, "DT"),
    )
    _set_result(draft, _first(nodes, "RE"))
    return draft


def read(text: str, size: int | None) -> Iterator[Draft]:
    reader = sgf_tree.TreeReader()
    for game in sgf_syntax.games(text):
        nodes = sgf_syntax.main_line(game)
        draft = _draft(nodes, size or model.USUAL_SIZE)
        other = reader.read(game, draft, sum(bool(node.keys() & SET_UP) for node in nodes)).other
        # Only a wording that says more than ours is worth keeping, such as `W+R`.
        for name, ours in (("RU", RULES), ("RE", _RESULTS.values())):
            if _first([other], name) in ("", *ours):
                other.pop(name, None)
        yield draft


def _rule(record: Record, written: str) -> str:
    return written if rule_called(written) == record.rule else record.rule


def _result(record: Record, written: str) -> str:
    ours = _RESULTS[record.winner] if record.winner else ""
    draft = Draft(record.size, black=record.black, white=record.white)
    _set_result(draft, written)
    return written if written.startswith(ours) and draft.winner == record.winner else ours


def write(record: Record, **about: str) -> str:
    """`about` has more properties of the game, such as `RO` for its round."""
    nodes = tree.unpack(record.tree) if record.tree else tree.of_moves(record.moves)
    root = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(record.size),
        "RU": _rule(record, _first([nodes[0].other], "RU")),
        "PB": model.tidy_name(record.black),
        "PW": model.tidy_name(record.white),
        "RE": _result(record, _first([nodes[0].other], "RE")),
        "GN": record.name,
        "EV": record.event,
        "DT": record.date,
    }
    return sgf_tree.write(record.size, nodes, root | about)
