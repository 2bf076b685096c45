"""Variations, comments and marks, through SGF."""

from itertools import pairwise
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.five.records import formats, model, tree
from games.five.records.model import Record, Unreadable
from games.five.records.tree import Node
from games.rules.caro.board import grid_of
from tests.support.games import corpus

AWKWARD = [
    "]",
    "\\",
    "a\\\nb",
    "(;B[aa])",
    "x:y",
    "<b>&amp;",
    "一\n\n二",
    "Piskvorky 9x9",
    "CA[hex]",
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=20)


def one(text, **options):
    (game,) = formats.read(text.encode(), **options)
    return game


def nodes_of(text):
    return tree.unpack(one(text).tree)


@st.composite
def annotated_games(draw):
    size, random = draw(st.sampled_from([15, 19, 20, 30])), Random(draw(st.integers()))
    points = list(grid_of(size).points)
    root = tree.Branch()
    # Too short for a five, so that the whole main line is the game.
    moves = tuple(random.sample(points, draw(st.integers(1, 8))))
    places = [(root.play(*moves[:count]), moves[:count]) for count in range(len(moves) + 1)]
    for _ in range(draw(st.integers(0, 60))):
        branch, path = random.choice(places)
        at = random.choice([*points, *["pass"] * 20])
        if at not in path and path != moves:
            places.append((branch.play(at), (*path, at)))
    for branch, _ in random.sample(places, min(len(places), 4)):
        node, some_points = branch.node, st.sampled_from(points)
        node.comment = model.tidy_comment(draw(texts)) or "!"
        node.marks = draw(
            st.dictionaries(some_points, st.sampled_from(get_args(tree.Shape)), max_size=3)
        )
        node.labels = draw(
            st.dictionaries(some_points, texts.map(model.tidy_name).filter(bool), max_size=3)
        )
        values = st.lists(texts.map(model.tidy_comment), min_size=1, max_size=2)
        node.other = draw(st.dictionaries(st.sampled_from(["N", "TE", "AR"]), values, max_size=2))
    about = {name: model.tidy_name(draw(texts)) for name in ("name", "event", "date", "black")}
    return Record(size, "freestyle", moves, tree=tree.pack(list(root.nodes())), **about)


@pytest.mark.slow
@settings(max_examples=150)
@given(games=st.lists(annotated_games(), min_size=1, max_size=2))
def test_annotated_trees_go_through_sgf_unchanged(games):
    def whole(game):
        about = (game.size, game.moves, game.name, game.event, game.date, game.black)
        return about, tree.unpack(game.tree)

    back = formats.read(formats.write_all(games, "sgf").encode())
    assert list(map(whole, back)) == list(map(whole, games))


def test_what_other_programs_write_is_kept():
    text = r"""(;EV[Cup]DT[2026-03-01]PC[Huế]RU[Taraguchi-10]RE[W+R]C[Two
lines \] and a soft\
 break];B[hh]TE[1]CR[aa:ba]MA[cc]LB[ig:1:2];C[Later](;W[ig];)(;W[ih])(;W[ig];B[aa]))"""
    game = one(text)
    assert (game.event, game.date, game.annotated) == ("Cup", "2026-03-01", True)
    root, first, *rest = tree.unpack(game.tree)
    assert root.comment == "Two\nlines ] and a soft break"
    marks = {"a15": "circle", "b15": "circle", "c13": "cross"}
    assert first == Node(1, "h8", "Later", marks, {"i9": "1:2"}, {"TE": ["1"]})
    assert rest == [Node(2, "i9"), Node(3, "a15"), Node(2, "i8")]
    written = formats.write(game, "sgf")
    assert all(part in written for part in ("PC[Huế]", "RU[Taraguchi-10]", "RE[W+R]", "TE[1]"))
    assert "RU[caro]" in formats.write(one(text, rule="caro"), "sgf")


def test_notes_on_a_set_up_stay_with_its_position():
    nodes = nodes_of("(;PC[x]AB[aa]AW[bb]C[Black wins](;B[cc])(;B[dd]))")
    assert nodes == [
        Node(0, other={"PC": ["x"]}),
        Node(1, "a15"),
        Node(2, "b14", "Black wins"),
        Node(3, "c13"),
        Node(3, "d12"),
    ]


def test_a_variation_that_cannot_be_shown_is_left_out_with_a_note():
    game = one("(;B[hh]TR[zz](;W[ig])(;W[hh];B[aa])(;AE[hh])(;W[zz])(;B[aa]))")
    assert [node.at for node in tree.unpack(game.tree)] == ["", "h8", "i9", "pass", "a15"]
    assert [note.render() for note in game.notes] == [
        "Variations with a set-up of their own or a move off the board are left out: 2.",
        "Marks off the board are left out: 1.",
        "Variations that play on a stone are left out. Moves in them: 2.",
    ]


def test_a_library_may_show_a_foul_in_its_first_line():
    game = one("(;RU[renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag](;B[hh])(;B[oo]))")
    assert len(game.moves) == 8 and "Move 9: Black (X) may not" in game.notes[0].render()
    assert [node.at for node in tree.unpack(game.tree)[-2:]] == ["h8", "o1"]


@pytest.mark.slow
def test_a_tree_that_forks_at_every_move_of_a_long_game_does_not_recurse():
    points = list(grid_of(30).points)
    root = branch = tree.Branch()
    root.play("a1")
    for at, other in pairwise(points[1:]):
        branch, _ = branch.play(at), branch.play(other)
    game = Record(30, "freestyle", ("a1",), tree=tree.pack(list(root.nodes())))
    assert max(node.depth for node in root.nodes()) == 898
    assert one(formats.write(game, "sgf")).tree == game.tree


def test_a_chapter_with_only_a_name_is_read_beside_others():
    games = formats.read_text("(;GN[To do])(;B[hh])")
    assert [(game.name, game.moves) for game in games] == [("To do", ()), ("", ("h8",))]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(;GN[Nothing]C[at all])", "No moves were found."),
        ("(;B[hh]" + ";C[more]" * 5000 + ")", "A comment is longer than 20000"),
        ("(;B[hh];W[hh](;B[aa])(;B[bb]))", "Move 2: h8 is taken."),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(text, reason):
    with pytest.raises(Unreadable, match=reason):
        one(text)


@pytest.mark.corpus
def test_real_files_keep_their_variations_and_labels():
    def read(name):
        return formats.read((corpus.FOLDER / "records" / name).read_bytes())

    (labelled,) = read("gowrite_labels.sgf")
    labels = [node.labels for node in tree.unpack(labelled.tree)]
    assert labels == [{}, {"i8": "直", "i9": "斜"}, {"i9": "花"}, {"i7": "浦"}]
    assert tree.unpack(read("lib_export.sgf")[0].tree)[0].labels == {"h8": "天元"}
    forked, dated = read("two_trees.sgf")
    assert (len(tree.unpack(forked.tree)), dated.date) == (21, "2024年04月25日")
