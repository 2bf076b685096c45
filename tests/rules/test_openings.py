"""The openings, against their rules written out a second time as scripts."""

from itertools import combinations, product
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import Chance, Context, Illegal, Setup, Thinking
from games.rules.caro.board import coordinates, grid_of, point_name
from games.rules.caro.model import (
    CaroOptions,
    Choose,
    Declare,
    Extend,
    OfferFifths,
    Pass,
    PickFifth,
    Place,
    Size,
)
from games.rules.caro.openings import dealing, laid_out, names
from games.rules.caro.openings.symmetry import fifth_moves
from games.rules.caro.positions import follow
from games.rules.caro.winning import Rule
from games.rules.codec import read_state, to_data, write_json
from tests.support.games.positions import CARO, CONTEXT, after, do, put

RULES, SIZES = get_args(Rule), get_args(Size)
POINTS = list(grid_of(15).points)
MATRICES = [
    (a, b, c, d)
    for a, b, c, d in product((-1, 0, 1), repeat=4)
    if a * a + c * c == 1 == b * b + d * d and a * b + c * d == 0
]


def symmetrical_pairs(moves):
    """By trying every turn and mirror with every shift."""
    places = [coordinates(at) for at in moves]
    stones, pairs = {(n % 2, place) for n, place in enumerate(places)}, set()
    for (a, b, c, d), (to_x, to_y) in product(MATRICES, places):
        # Any other shift carries the first stone to an empty point.
        from_x, from_y = places[0]

        def image(x, y, a=a, b=b, c=c, d=d, shift=(from_x, from_y, to_x, to_y)):
            x, y = x - shift[0], y - shift[1]
            return a * x + b * y + shift[2], c * x + d * y + shift[3]

        if {(colour, image(*place)) for colour, place in stones} == stones:
            for at in set(POINTS) - set(moves):
                x, y = image(*coordinates(at))
                if 0 <= x < 15 and 0 <= y < 15 and point_name(x, y) != at:
                    pairs.add(frozenset((at, point_name(x, y))))
    return pairs


class Table:
    """Plays at random what a script says is due, and tries what it says is not."""

    def __init__(self, options, random):
        self.random, self.size, self.black = random, options.size, random.randrange(2)
        setup = Setup(2, self.black)
        self.state = CARO.start(options, setup, Context(0, Chance(random))).state

    @property
    def white(self):
        return 1 - self.black

    def refuses(self, action):
        with pytest.raises(Illegal):
            do(self.state, action)

    def act(self, seat, action, also=()):
        assert CARO.to_act(self.state) == (seat,)
        listed = {type(choice.action) for choice in CARO.choices(self.state, seat)}
        assert listed == {type(action), *also}
        others = (Place("a1"), Choose("black"), Extend(), Declare(1), PickFifth("a1"), Pass())
        for other in (*others, OfferFifths(("a1",))):
            if type(other) not in listed:
                self.refuses(other)
        assert CARO.view(self.state, seat)["note"] != CARO.view(self.state, None)["note"]
        self.state = read_state(CARO, write_json(do(self.state, action)))
        assert self.state.black == self.black

    def place(self, seat, within=99, beyond=-1):
        free = [at for at in grid_of(self.size).points if at not in self.state.moves]
        distance = {at: max(abs(n - self.size // 2) for n in coordinates(at)) for at in free}
        allowed = [at for at in free if beyond < distance[at] <= within]
        assert [choice.id for choice in CARO.choices(self.state, seat)] == allowed
        for at in free:
            if distance[at] in (within + 1, beyond):
                self.refuses(Place(at))
        self.act(seat, Place(self.random.choice(allowed)))

    def choose(self, seat, also=()):
        colour = self.random.choice(("black", "white"))
        self.black = seat if colour == "black" else 1 - seat
        self.act(seat, Choose(colour), also)

    def offer_and_pick(self, count, also=()):
        alike, points = symmetrical_pairs(self.state.moves), []
        for at in self.random.sample(POINTS, len(POINTS)):
            if at not in self.state.moves and not any({at, other} in alike for other in points):
                points.append(at)
            if len(points) > count:
                break
        self.refuses(OfferFifths(tuple(points)))
        self.refuses(OfferFifths(tuple(points[2:])))
        self.refuses(OfferFifths((self.state.moves[0], *points[2:])))
        self.act(self.black, OfferFifths(tuple(points[1:])), also)
        assert list(CARO.view(self.state, None)["fifths"]) == points[1:]
        self.refuses(PickFifth(points[0]))
        self.act(self.white, PickFifth(picked := self.random.choice(points[1:])))
        assert self.state.moves[4:] == (picked,)
        assert not CARO.view(self.state, None)["fifths"]

    def finish(self):
        assert CARO.view(self.state, None)["phase"] == "play"
        while not CARO.result(self.state):
            (seat,) = CARO.to_act(self.state)
            assert seat == (self.white if len(self.state.moves) % 2 else self.black)
            self.state = do(self.state, self.random.choice(CARO.choices(self.state, seat)).action)
        standing = follow(self.size, self.state.rule, self.state.moves)
        last = self.black if len(self.state.moves) % 2 else self.white
        assert standing.over
        assert CARO.result(self.state).winners == ((last,) if standing.won else ())


def swap2(table):
    opener = table.black
    for _ in range(3):
        table.place(opener)
    if table.random.randrange(2):
        return table.choose(1 - opener, also=[Extend])
    table.act(1 - opener, Extend(), also=[Choose])
    for _ in range(2):
        table.place(1 - opener)
    return table.choose(opener)


def pro(table):
    table.place(table.black, within=0)
    table.place(table.white)
    table.place(table.black, beyond=2)


def taraguchi10(table):
    table.place(table.black, within=0)
    table.choose(table.white)
    table.place(table.white, within=1)
    table.choose(table.black)
    table.place(table.black, within=2)
    table.choose(table.white)
    table.place(table.white, within=3)
    if table.random.randrange(2):
        return table.offer_and_pick(10, also=[Choose])
    table.choose(table.black, also=[OfferFifths])
    table.place(table.black, within=4)
    return table.choose(table.white)


def soosyrv8(table):
    for within in range(3):
        table.place(table.black, within)
    table.choose(table.white)
    table.place(table.white)
    table.act(table.white, Declare(count := table.random.randint(1, 8)))
    table.choose(table.black)
    table.offer_and_pick(count)


SCRIPTS = {"free": None, "even": None} | {
    script.__name__: script for script in (swap2, pro, taraguchi10, soosyrv8)
}


def options_for(opening, random):
    if opening in ("taraguchi10", "soosyrv8"):
        return CaroOptions("renju", 15, opening)
    return CaroOptions(random.choice(RULES), random.choice(SIZES), opening)


@pytest.mark.slow
@pytest.mark.parametrize("opening", SCRIPTS)
@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0))
def test_every_opening_plays_at_random_to_the_end(opening, seed):
    random = Random(seed)
    table = Table(options := options_for(opening, random), random)
    if script := SCRIPTS[opening]:
        script(table)
    assert len(table.state.moves) <= laid_out(options)
    table.finish()


@pytest.mark.parametrize("opening", SCRIPTS)
def test_the_plain_bot_gets_through_every_opening(opening):
    for seed in range(5):
        random = Random(seed)
        state = CARO.start(options_for(opening, random), Setup(2), CONTEXT).state
        while state.phase != "play":
            (seat,) = CARO.to_act(state)
            view = to_data(CARO.view(state, seat))
            state = do(state, CARO.bot(view, seat, Thinking("easy", random, 0)))
        assert not CARO.result(state)


def awaiting_an_offer(moves, count):
    state = do(after("renju", " ".join(moves[:3]), opening="soosyrv8"), Choose("white"))
    return do(do(put(state, moves[3]), Declare(count)), Choose("black"))


def pairs_in(groups):
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


@pytest.mark.slow
def test_symmetry_agrees_with_brute_force_wherever_the_fourth_stone_goes():
    inner = [at for at in POINTS if all(5 <= along <= 9 for along in coordinates(at))]
    with_symmetry = 0
    for second, third, fourth in product(("h9", "i9"), inner, POINTS):
        if len({*(moves := ("h8", second, third, fourth))}) == 4:
            expected = symmetrical_pairs(moves)
            with_symmetry += bool(expected)
            if expected or sum(coordinates(fourth)) % 10 == 0:
                assert pairs_in(fifth_moves(15, moves)) == expected, moves
    assert with_symmetry > 100


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    corner=st.tuples(st.integers(0, 12), st.integers(0, 12)),
    places=st.permutations(list(product(range(3), repeat=2))),
)
def test_symmetry_agrees_with_brute_force_anywhere_on_the_board(corner, places):
    moves = [point_name(corner[0] + x, corner[1] + y) for x, y in places[:4]]
    assert pairs_in(fifth_moves(15, moves)) == symmetrical_pairs(moves)


@pytest.mark.parametrize(
    ("moves", "one", "other"),
    [
        ("h8 h9 h10 h7", "g8", "i8"),
        # About a line between two columns, and about a point between four.
        ("h8 h9 i8 i9", "g8", "j8"),
        ("h8 i9 j10 g11", None, None),
        ("h8 h9 i10 i9", "g8", "j10"),
    ],
)
def test_an_offer_of_two_symmetrical_points_is_refused(moves, one, other):
    state = awaiting_an_offer(moves.split(), 2)
    assert pairs_in(CARO.view(state, 0)["symmetrical"]) == symmetrical_pairs(moves.split())
    if one:
        with pytest.raises(Illegal, match=f"{one} and {other} are symmetrical"):
            do(state, OfferFifths((one, other)))
    for points, cause in ((("a1", "a1"), "twice"), (("a1", "p1"), "not on the board")):
        with pytest.raises(Illegal, match=cause):
            do(state, OfferFifths(points))
    assert do(state, OfferFifths(("a1", "b5"))).fifths == ("a1", "b5")


@pytest.mark.parametrize("opening", ["taraguchi10", "soosyrv8"])
def test_the_renju_openings_need_renju_on_its_own_board(opening):
    for rule, size in (("freestyle", 15), ("renju", 19)):
        with pytest.raises(Illegal, match="needs the rule Renju"):
            CARO.check_options(CaroOptions(rule, size, opening), 2)
    with pytest.raises(Illegal, match="from a position"):
        CARO.check_options(CaroOptions("renju", 15, opening, ("h8",)), 2)


def test_every_way_to_set_out_three_stones_has_one_of_26_names():
    def within(distance):
        return [at for at in POINTS if all(abs(n - 7) <= distance for n in coordinates(at))]

    starts = [moves for moves in product(["h8"], within(1), within(2)) if len({*moves}) == 3]
    found = {names.name_of(15, moves) for moves in starts}
    assert len(found) == 26
    assert None not in found
    assert names.name_of(15, ("h8", "g8", "g7")) == "Kagetsu"
    assert names.name_of(15, ("h8", "g7", "g9")) == "Hogetsu"
    assert names.name_of(15, ("h8", "h9", "h11")) is None
    assert CARO.view(after("renju", "h8 h9 j10 a1"), None)["opening_name"] == "Sosei"
    assert CARO.view(after("freestyle", "h8 h9 j10"), None)["opening_name"] is None


@pytest.mark.parametrize("rule", RULES)
def test_even_deals_from_hundreds_of_positions_at_every_size(rule):
    book = dealing.book(rule)
    assert len({(frozenset(moves[::2]), frozenset(moves[1::2])) for moves in book}) >= 200
    for size in SIZES:
        options, chance, dealt = CaroOptions(rule, size, "even"), Chance(Random(size)), set()
        for _ in range(25):
            state = CARO.start(options, Setup(2, 1), Context(0, chance)).state
            assert len({*state.moves}) == CARO.moves_given(options) == 4
            assert all(abs(n - size // 2) <= 3 for at in state.moves for n in coordinates(at))
            assert (state.black, CARO.to_act(state)) == (1, (1,))
            dealt.add(state.moves)
        assert len(dealt) > 20


def test_a_dealt_position_comes_in_all_eight_orientations(monkeypatch):
    monkeypatch.setattr(dealing, "book", lambda rule: [["h8", "i8", "j9", "e5"]])
    chance = Chance(Random(0))
    dealt = {dealing.deal("freestyle", 15, chance) for _ in range(100)}
    assert {moves[2] for moves in dealt} == {"j9", "j7", "f9", "f7", "i10", "g10", "i6", "g6"}
    assert len(dealt) == 8


def test_a_state_that_uses_no_new_field_is_stored_as_in_the_first_release():
    """Or a takeback in an old match would store a patch for a path that its history lacks."""
    stored = to_data(after("renju", "h8 h9", opening="swap2"))
    assert " ".join(stored) == "rule size opener black phase moves line line_move fouls ending"
