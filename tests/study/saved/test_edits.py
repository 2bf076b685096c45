from random import Random

import pytest

from games.five.records import tree
from games.five.records.model import Unreadable
from games.five.records.tree import Node
from games.five.study.saved import edits
from games.five.study.saved.edits import Add, Annotate, Remove, Reorder

START = tree.pack(tree.of_moves(["h8", "i9"]))


def test_random_edits_agree_with_those_of_a_linked_tree():
    random, root, packed = Random(3), tree.Branch(), tree.pack([Node(0)])
    for step in range(400):
        path = []
        while root.play(*path).children and random.random() < 0.8:
            path.append(random.choice(list(root.play(*path).children)))
        path, at, place = tuple(path), f"a{random.randint(1, 9)}", random.randrange(3)
        branch, parent = root.play(*path), root.play(*path[:-1])

        def put(parent, at, place=place):
            others = [item for item in parent.children.items() if item[0] != at]
            others.insert(place, (at, parent.children[at]))
            parent.children = dict(others)

        if at not in (*path, *branch.children):
            edit = Add(path, place, [Node(len(path) + 1, at)])
            branch.play(at)
            put(branch, at)
        elif path and step % 5 == 0:
            edit = Remove(path)
            del parent.children[path[-1]]
        elif path and step % 2:
            edit = Reorder(path, place)
            put(parent, path[-1])
        else:
            edit = Annotate(path, str(step))
            branch.node.comment = str(step)
        packed, _ = edits.applied(15, packed, [edit])
        assert tree.unpack(packed) == list(root.nodes()), edit
    assert len(tree.unpack(packed)) > 30


@pytest.mark.parametrize(
    "edit",
    [
        Add(("h8",), 0, [Node(2, "i9")]),
        Add(("h8",), 0, [Node(2, "h8")]),
        Add(("h8",), 0, [Node(2, "p1")]),
        Add(("h8",), 0, [Node(1, "a1")]),
        Add(("h8",), 0, [Node(2, "a1"), Node(2, "a2")]),
        Add(("h8",), 0, [Node(2, "a1"), Node(4, "a2")]),
        Add(("h8",), 0, [Node(2, "a1"), Node(3, "a2"), Node(3, "a2")]),
        Add(("h8",), 0, [Node(2, "a1", other={"B[aa]": [""]})]),
        Add(("h8",), 0, [Node(-1, "a1")]),
        Add(("i9",), 0, [Node(2, "a1")]),
        Remove(()),
        Remove(("h8", "a1")),
        Reorder((), 0),
        Annotate(("h8",), marks={"p1": "circle"}),
    ],
)
def test_an_edit_that_would_break_the_tree_is_refused(edit):
    with pytest.raises(Unreadable, match="does not fit"):
        edits.applied(15, START, [edit])


def test_notes_are_stored_as_sgf_can_carry_them():
    edit = Annotate((), " a\r\nb\0 ", labels={"a1": "x\ny", "a2": " "})
    assert tree.unpack(edits.applied(15, START, [edit])[0])[0] == Node(
        0, "", "a\nb", {}, {"a1": "x y"}
    )
