"""The changes that can be made to a chapter's tree. A `path` is the moves that lead to a node."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from games.five.records import model, tree
from games.five.records.model import Unreadable
from games.five.records.tree import Node
from games.rules.caro.board import grid_of
from games.rules.text import Text

Path = Annotated[tuple[str, ...], Meta(max_length=tree.MAX_DEPTH)]
Place = Annotated[int, Meta(ge=0)]

_PROPERTY = re.compile("[A-Z]{1,64}")


class Add(Struct, forbid_unknown_fields=True, tag="add"):
    """A new move after `path`, with all that follows it. Place 0 makes it the main one."""

    path: Path
    place: Place
    nodes: Annotated[list[Node], Meta(min_length=1)]


class Remove(Struct, forbid_unknown_fields=True, tag="remove"):
    path: Path


class Reorder(Struct, forbid_unknown_fields=True, tag="reorder"):
    """Gives the last move of `path` another place among its alternatives."""

    path: Path
    place: Place


class Annotate(Struct, forbid_unknown_fields=True, tag="annotate"):
    path: Path
    comment: str = ""
    marks: dict[str, tree.Shape] = {}
    labels: dict[str, str] = {}


Edit = Add | Remove | Reorder | Annotate


def _misfit() -> Unreadable:
    return Unreadable(Text("That change does not fit this chapter."))


def _tidy(size: int, node: Node) -> None:
    on_board = grid_of(size).points.keys() >= {*node.marks, *node.labels}
    if not (on_board and all(map(_PROPERTY.fullmatch, node.other))):
        raise _misfit()
    comment, node.comment = node.comment, ""
    model.add_comment(node, comment)
    labels = ((at, model.tidy_name(label)) for at, label in node.labels.items())
    node.labels = {at: label for at, label in labels if label}


def _check(size: int, nodes: list[Node]) -> None:
    """That they are one tree, whose stones can all be placed."""
    taken: list[set[str]] = [set()]
    for index, node in enumerate(nodes):
        is_root = (node.depth, node.at) == (0, "")
        if not (0 < node.depth < len(taken) if index else is_root) or node.at in taken[node.depth]:
            raise _misfit()
        taken[node.depth].add(node.at)
        taken[node.depth + 1 :] = [set()]
        _tidy(size, node)
    if not nodes or sum(1 for _ in tree.placeable(size, nodes)) < len(nodes):
        raise _misfit()


def _end(nodes: list[Node], index: int) -> int:
    """Where the continuations of a node end."""
    depth = nodes[index].depth
    return next((n for n in range(index + 1, len(nodes)) if nodes[n].depth <= depth), len(nodes))


def _children(nodes: list[Node], index: int) -> list[int]:
    depth = nodes[index].depth + 1
    return [n for n in range(index + 1, _end(nodes, index)) if nodes[n].depth == depth]


def _find(nodes: list[Node], path: Sequence[str]) -> int:
    matched = 0
    for index, node in enumerate(nodes):
        if index and node.depth <= matched:
            break
        if node.depth == matched + 1 and node.at == path[matched]:
            matched += 1
        if matched == len(path):
            return index
    raise _misfit()


def _take(nodes: list[Node], path: Sequence[str]) -> list[Node]:
    if not (index := _find(nodes, path)):
        raise _misfit()
    span = slice(index, _end(nodes, index))
    taken, nodes[span] = nodes[span], []
    return taken


def _put(nodes: list[Node], path: Sequence[str], place: int, added: list[Node]) -> None:
    parent = _find(nodes, path)
    children = _children(nodes, parent)
    if any(nodes[child].at == added[0].at for child in children):
        raise _misfit()
    index = children[place] if place < len(children) else _end(nodes, parent)
    nodes[index:index] = added


def _packed(nodes: list[Node]) -> tuple[str, tuple[str, ...]]:
    if len(nodes) > tree.MAX_NODES + 1:
        raise Unreadable(Text("A chapter can hold {most} moves.", most=tree.MAX_NODES))
    return tree.pack(nodes), tree.main_line(nodes)


def checked(size: int, nodes: list[Node]) -> tuple[str, tuple[str, ...]]:
    """A tree that was sent whole, packed, and its main line."""
    _check(size, nodes)
    return _packed(nodes)


def applied(size: int, packed: str, edits: Sequence[Edit]) -> tuple[str, tuple[str, ...]]:
    """The packed tree after the edits, and its main line."""
    nodes = tree.unpack(packed)
    for edit in edits:
        match edit:
            case Add(path, place, added):
                _check(size, [*tree.of_moves(path), *added])
                if added[0].depth != len(path) + 1 or _end(added, 0) < len(added):
                    raise _misfit()
                _put(nodes, path, place, added)
            case Remove(path):
                _take(nodes, path)
            case Reorder(path, place):
                _put(nodes, path[:-1], place, _take(nodes, path))
            case Annotate(path, comment, marks, labels):
                node = nodes[_find(nodes, path)]
                node.comment, node.marks, node.labels = comment, marks, labels
                _tidy(size, node)
    return _packed(nodes)
