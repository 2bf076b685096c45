"""SGF's points, variations, comments and marks, to and from a tree."""

from collections.abc import Iterator, Sequence
from string import ascii_letters

from sgfmill import sgf_grammar

from games.five.records import model, tree
from games.five.records.model import Draft, Unreadable
from games.five.records.sgf_syntax import GameTree, Properties, one_line_text
from games.rules.caro.board import PASS
from games.rules.text import Text

SET_UP = ("AB", "AW", "AE")
#: Marks may be given as rectangles, so that a small file could name very many.
MAX_MARKS = 500_000

_SHAPES: dict[str, tree.Shape] = {"CR": "circle", "SQ": "square", "TR": "triangle", "MA": "cross"}
_NAMES = {shape: name for name, shape in _SHAPES.items()}
#: What a record holds in fields of its own, and what describes only the file.
_UNDERSTOOD = {"B", "W", "C", "LB", "SZ", "PB", "PW", "EV", "DT", "GN", "PL", *SET_UP, *_SHAPES}
_UNDERSTOOD |= {"FF", "GM", "CA", "AP", "PRIVATE"}
_LARGEST_WITH_TT_PASS = 19
_SMALL_LETTERS = 26


def point(size: int, value: str) -> str | None:
    """Capitals are the columns and rows after z. On a smaller board they are taken as small."""
    if len(value) != 2:
        return None
    x, y = map(ascii_letters.find, value if size > _SMALL_LETTERS else value.lower()[:2])
    return model.point_at(size, x, y)


def move(size: int, value: str) -> str | None:
    passes = not value or (value.lower() == "tt" and size <= _LARGEST_WITH_TT_PASS)
    return PASS if passes else point(size, value)


def area(size: int, value: str) -> list[str]:
    """A point, or a rectangle given by two corners. Empty if it is neither."""
    corners = [point(size, corner) for corner in value.split(":", 1)]
    places = [model.place_of(size, corner) for corner in corners if corner]
    if len(places) < len(corners):
        return []
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))
    return [at for y in ys for x in xs if (at := model.point_at(size, x, y))]


def _letters(size: int, at: str) -> str:
    return "" if at == PASS else "".join(ascii_letters[n] for n in model.place_of(size, at))


class TreeReader:
    """Reads the games of one file."""

    def __init__(self) -> None:
        self._marks = 0
        self._strays = 0

    def read(self, game: GameTree, draft: Draft, set_ups: int) -> tree.Node:
        """`set_ups` is how many nodes of the main line set stones up, before its first move.

        Returns the root, having put the tree in the draft.
        """
        draft.tree, self._strays, cut = tree.Branch(), 0, 0
        standing = sum(map(len, draft.set_up))
        waiting = [(game, draft.tree, set_ups, True)]
        while waiting:
            variation, branch, to_set_up, is_main = waiting.pop()
            for properties in variation.sequence:
                sets_up = not properties.keys().isdisjoint(SET_UP)
                to_set_up -= sets_up
                moves = list(_moves(draft, properties))
                if (sets_up and not is_main) or (moves and to_set_up) or not all(moves):
                    cut += 1
                    break
                for colour, at in filter(None, moves):
                    if colour == "BW"[(standing + branch.node.depth) % 2]:
                        branch = branch.play(at)
                    elif at != PASS:
                        # A variation may give one side two moves, to show what the first threatens.
                        branch = branch.play(PASS, at)
                self._annotate(draft.size, branch.node, properties)
            else:
                later = reversed(list(enumerate(variation.children)))
                waiting += ((child, branch, to_set_up, is_main and not n) for n, child in later)
        if cut:
            note = Text(
                "Variations with a set-up of their own or a move off the board "
                "are left out: {count}.",
                count=cut,
            )
            draft.notes.append(note)
        if self._strays:
            note = Text("Marks off the board are left out: {count}.", count=self._strays)
            draft.notes.append(note)
        return draft.tree.node

    def _annotate(self, size: int, node: tree.Node, properties: Properties) -> None:
        for name, values in properties.items():
            if name == "C":
                for value in values:
                    model.add_comment(node, sgf_grammar.text_value(value).decode(errors="replace"))
            elif name == "LB":
                for value in values:
                    where, _, label = one_line_text(value).partition(":")
                    if (at := point(size, where)) is None:
                        self._strays += bool(where)
                    elif label := model.tidy_name(label):
                        node.labels[at] = label
            elif name in _SHAPES:
                for where in filter(None, map(one_line_text, values)):
                    self._mark(node, area(size, where), _SHAPES[name])
            elif name not in _UNDERSTOOD:
                texts = (sgf_grammar.text_value(value).decode(errors="replace") for value in values)
                node.other.setdefault(name, []).extend(map(model.tidy_comment, texts))

    def _mark(self, node: tree.Node, points: list[str], shape: tree.Shape) -> None:
        self._strays += not points
        self._marks += len(points)
        if self._marks > MAX_MARKS:
            raise Unreadable(Text("The file has more than {most} marks.", most=MAX_MARKS))
        node.marks.update(dict.fromkeys(points, shape))


def _moves(draft: Draft, properties: Properties) -> Iterator[tuple[str, str] | None]:
    """Each colour and move of a node, or None for one that is off the board."""
    for colour in properties:
        for value in properties[colour] if colour in ("B", "W") else ():
            at = move(draft.size, one_line_text(value))
            yield (colour, at) if at else None


def _properties(size: int, node: tree.Node) -> dict[str, list[str]]:
    written = {name: values for name, values in node.other.items() if name not in _UNDERSTOOD}
    if node.depth:
        written["WB"[node.depth % 2]] = [_letters(size, node.at)]
    if node.comment:
        written["C"] = [node.comment]
    if node.labels:
        written["LB"] = [f"{_letters(size, at)}:{label}" for at, label in node.labels.items()]
    for at, shape in node.marks.items():
        written.setdefault(_NAMES[shape], []).append(_letters(size, at))
    return written


def _written(properties: dict[str, list[str]]) -> Iterator[bytes]:
    """`FF` comes first, as some programs expect."""
    for name in sorted(properties, key=lambda name: (name != "FF", name)):
        if values := [sgf_grammar.escape_text(value.encode()) for value in properties[name]]:
            yield b"%b[%b]" % (name.encode(), b"][".join(values))


def _with_later_alternative(nodes: Sequence[tree.Node]) -> set[int]:
    found: set[int] = set()
    path: list[int] = []
    for index, node in enumerate(nodes):
        found.update(path[node.depth : node.depth + 1])
        path[node.depth :] = [index]
    return found


def write(size: int, nodes: Sequence[tree.Node], about: dict[str, str]) -> str:
    """`about` has the properties of the whole game. Written straight from the list, since
    sgfmill's own tree of a large library takes several times the memory.
    """
    forks, text = _with_later_alternative(nodes), bytearray()
    open_at: list[int] = []
    for index, node in enumerate(nodes):
        is_alternative = index in forks or not index
        while open_at and open_at[-1] >= node.depth:
            is_alternative = True
            open_at.pop()
            text += b")"
        if is_alternative:
            open_at.append(node.depth)
            text += b"("
        properties = _properties(size, node)
        if not index:
            properties |= {name: [value] if value else [] for name, value in about.items()}
        text += b";" + b"".join(_written(properties))
    return text.decode() + ")" * len(open_at) + "\n"
