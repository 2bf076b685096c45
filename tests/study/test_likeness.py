from itertools import product
from random import Random

import pytest

from games.five.study import sieve
from games.five.study.likeness import Likeness

GAME = ["h8", "i9", "j8", "i8", "i7", "g9", "k9", "h6", "j10", "j9", "h9", "g7"]
ELSEWHERE = ["a1", "o15", "a15", "o1", "b4", "n12", "c13"]


def moved(moves, across=0, up=0, mirror=1, flip=1, transpose=False):
    places = [(mirror * (ord(at[0]) - ord("h")), flip * (int(at[1:]) - 8)) for at in moves]
    places = [place[::-1] if transpose else place for place in places]
    return [f"{chr(ord('h') + x + across)}{8 + y + up}" for x, y in places]


@pytest.mark.parametrize(("across", "up"), [(0, 0), (-4, -4), (9, 9), (-4, 9)])
def test_a_copy_is_known_in_every_orientation_and_place(across, up):
    for turn in product((1, -1), (1, -1), (False, True)):
        copy = moved(GAME, across, up, *turn)
        assert Likeness(copy).copies(GAME) and Likeness(GAME).copies(copy)


def test_neither_the_order_of_the_moves_nor_exchanged_colours_hide_a_copy():
    assert Likeness(GAME[4:] + GAME[:4]).copies(GAME)
    assert Likeness(["a1", *GAME]).copies(GAME)


def test_a_few_moves_on_or_back_is_a_copy_and_an_opening_is_not():
    line = GAME + ELSEWHERE
    assert [n for n in range(len(line) + 1) if Likeness(line[:n]).copies(GAME)] == [*range(8, 19)]
    assert [n for n in range(13) if Likeness(GAME[:n]).copies(GAME[:6])] == [6, 7, 8, 9]
    assert not any(Likeness(GAME[:n]).copies(GAME[:5]) for n in range(13))


def test_another_move_in_place_of_the_last_is_a_copy_but_an_earlier_parting_is_not():
    assert Likeness([*GAME[:10], "a1", "o15"]).copies(GAME)
    assert not Likeness([*GAME[:9], "a1", "o15", "a15"]).copies(GAME)


def test_a_game_played_on_far_from_a_copy_passes_through_it():
    long_game = moved(GAME[:8] + ELSEWHERE, transpose=True)
    assert not Likeness(long_game).copies(GAME[:8])
    assert Likeness(long_game).passes_through(GAME[:8])
    assert not Likeness(long_game).passes_through(GAME)
    # The same stones, but not until late in a different game.
    assert not Likeness(ELSEWHERE[:6] + GAME[:8]).passes_through(GAME[:8])


def test_no_shift_wraps_around_an_edge():
    row = ["a1", "a3", "b1", "b3", "c1", "c3"]
    assert not Likeness(["s1", "s3", "t1", "t3", "a2", "a4"]).copies(row)
    assert not Likeness(["a19", "c19", "a20", "c20", "a1", "c1"]).copies(row)


def test_unrelated_games_in_the_same_patch_are_not_copies():
    random, patch = Random(1), [f"{column}{row}" for column in "fghijk" for row in range(5, 11)]
    games = [random.sample(patch, random.randint(8, 30)) for _ in range(300)]
    for position in (Likeness(random.sample(patch, length)) for length in range(6, 30)):
        assert not any(map(position.passes_through, games))


def test_a_whole_game_is_no_copy_of_one_that_only_opened_alike():
    whole = ["h8", "g7", "g8", "f8", "h7", "e8", "h6", "h9", "f9", "i6", "j9", "h5", "i8", "g6"]
    for running in (whole[:6], whole[:7], [*whole[:6], "a1", "o15"]):
        assert not Likeness(whole).passes_through(running)
        assert Likeness(running).passes_through(running)
    assert Likeness(whole).passes_through(whole[:8])


def test_the_sieve_keeps_every_game_that_is_copied_and_few_others():
    random, patch = Random(2), [f"{column}{row}" for column in "efghijkl" for row in range(4, 12)]
    games = [random.sample(patch, random.randint(0, 30)) for _ in range(150)]
    for game in games[::5]:
        game.insert(random.randint(0, len(game)), "pass")
    openings = {number: sieve.opening_of(game) for number, game in enumerate(games)}
    copied = others = 0
    for game in games:
        turn = random.randint(-3, 12), random.randint(-3, 12), *random.choices((1, -1), k=2)
        start = game[: max(0, len(game) - random.choice((0, 1, 2, 3, 9)))]
        transpose = random.random() < 0.5
        moves = [at if at == "pass" else moved([at], *turn, transpose)[0] for at in start]
        moves = ["ad1"] * random.randint(0, 1) + moves + ["a30", "b30"][: random.randint(0, 2)]
        position = Likeness(moves)
        alike = {number for number, each in enumerate(games) if position.passes_through(each)}
        kept = set(sieve.sift(openings, moves))
        assert alike <= kept
        copied, others = copied + len(alike), others + len(kept - alike)
    assert copied > 50 and others < copied
