"""A game's variations, comments and marks.

A tree is a flat list of nodes: each move is followed by its continuations, the main one first.
So nothing that handles it recurses. It is stored and sent packed, as JSON text.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import msgspec

from games.rules.caro.board import PASS, grid_of

Shape = Literal["circle", "square", "triangle", "cross"]

MAX_NODES = 500_000
#: As many moves as the largest board has points.
MAX_DEPTH = 900
LONGEST_COMMENT = 20_000


class Node(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """The position after a move. The first node is the empty board."""

    #: The number of the move.
    depth: int
    at: str = ""
    comment: str = ""
    marks: dict[str, Shape] = {}
    labels: dict[str, str] = {}
    #: SGF properties that mean nothing here, kept for the export.
    other: dict[str, list[str]] = {}

    @property
    def has_notes(self) -> bool:
        return bool(self.comment or self.marks or self.labels)


def _trimmed(node: Node) -> tuple[object, ...]:
    fields = msgspec.structs.astuple(node)
    while len(fields) > 1 and not fields[-1]:
        fields = fields[:-1]
    return fields


def pack(nodes: Iterable[Node]) -> str:
    return msgspec.json.encode([_trimmed(node) for node in nodes]).decode()


def unpack(packed: str) -> list[Node]:
    return msgspec.json.decode(packed, type=list[Node])


def of_moves(moves: Iterable[str]) -> list[Node]:
    return [Node(depth, at) for depth, at in enumerate(("", *moves))]


def main_line(nodes: Sequence[Node]) -> tuple[str, ...]:
    end = next((index for index, node in enumerate(nodes) if node.depth != index), len(nodes))
    return tuple(node.at for node in nodes[1:end])


def has_variations(nodes: Sequence[Node]) -> bool:
    return nodes[-1].depth != len(nodes) - 1


def placeable(size: int, nodes: Iterable[Node]) -> Iterator[Node]:
    """Leaves out each variation from a move that is off the board, or on a stone.

    The rules are not asked, since a library may show a foul, or play on after a five.
    """
    points = grid_of(size).points
    path: list[str] = []
    for node in nodes:
        if node.depth > len(path):
            continue
        del path[node.depth :]
        is_free = node.at == PASS or (node.at in points and node.at not in path)
        if not node.depth or (is_free and node.depth <= MAX_DEPTH):
            path.append(node.at)
            yield node


class Branch:
    """A tree while it is being read, when moves may come in any order, and twice."""

    __slots__ = ("children", "node")

    def __init__(self, depth: int = 0, at: str = "") -> None:
        self.node = Node(depth, at)
        self.children: dict[str, Branch] = {}

    def play(self, *moves: str) -> "Branch":
        branch = self
        for at in moves:
            if at not in branch.children:
                branch.children[at] = Branch(branch.node.depth + 1, at)
            branch = branch.children[at]
        return branch

    def nodes(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            branch = waiting.pop()
            yield branch.node
            waiting += reversed(branch.children.values())
