"""Which games the projector shows, and how much of each."""

from types import SimpleNamespace

from games.templatetags.caro_diagrams import preview
from lobby.tournaments.presenting.projector_boards import PAGE_MS, shown_at


def pages(running, finished=(), *, featured=None, takes_entries=False):
    pairings = [
        SimpleNamespace(id=n, room="room", points=[1, 0] if n in finished else None)
        for n in sorted([*running, *finished])
    ]
    bye = SimpleNamespace(id=99, room=None, points=[1])
    state = SimpleNamespace(
        pairings=[*pairings, bye], featured=featured, takes_entries=takes_entries
    )
    return [[pairing.id for pairing in shown_at(state, page * PAGE_MS)] for page in range(3)]


def test_the_featured_game_stays_while_the_others_take_turns():
    first, second = [3, 1, 2, 4, 5], [3, 4, 5, 6, 7]
    assert pages(range(1, 8), featured=3) == [first, second, first]


def test_the_join_code_takes_the_place_of_a_board():
    assert pages(range(1, 8), featured=1, takes_entries=True)[:2] == [[1, 2, 3, 4], [1, 5, 6, 7]]


def test_finished_games_fill_a_short_page():
    assert pages([2, 5], [1, 3, 4, 6], featured=2) == [[2, 5, 6, 4, 3]] * 3
    assert pages([], [1, 2]) == [[2, 1]] * 3
    assert pages([]) == [[]] * 3


def test_a_small_board_holds_the_last_move_and_a_large_one_every_stone():
    view = {"size": 19, "moves": ["a1", "b2", "c3", "s19"]}
    assert [mark.last for mark in preview(view, "square")["marks"]] == [True]
    assert len(preview(view, "large")["marks"]) == 4
