from types import SimpleNamespace

import pytest

from games.five.puzzles import ratings
from games.five.puzzles.api import rushing
from games.five.puzzles.problems.catalogue import shipped
from tests.support.puzzles import stray_point


@pytest.fixture(autouse=True)
def site_time(monkeypatch):
    time = SimpleNamespace(ms=1_000_000)

    async def now():
        return time.ms

    monkeypatch.setattr(rushing, "clock", SimpleNamespace(now=now))
    return time


def answer(solver, rush, right=True, status=200):
    puzzle = shipped()[rush["puzzle"]["id"]]
    moves = puzzle.solution if right else [stray_point(puzzle)]
    reply = solver.post("rush/attempt/", status, puzzle=puzzle.id, moves=moves)
    return reply.get("rush", reply)


def test_it_gets_harder_and_the_third_miss_ends_it(solver, solves):
    rush, dealt = solver.post("rush/", rule="caro"), []
    for right in (True, False, True, True, False, True, False):
        dealt.append(shipped()[rush["puzzle"]["id"]])
        rush = answer(solver, rush, right)
    difficulty = [puzzle.rating for puzzle in dealt]
    assert difficulty == sorted(set(difficulty)) and difficulty[-1] > difficulty[0] + 200
    assert {puzzle.rule for puzzle in dealt} == {"caro"}
    assert (rush["puzzle"], rush["score"], rush["best"], rush["new_best"]) == (None, 4, 4, True)
    assert (ratings.of_solver(solver.user.pk), len(solves)) == (None, 4)


def test_the_site_keeps_the_time_through_a_reload(solver, site_time):
    rush = answer(solver, solver.post("rush/"))
    site_time.ms += 179_000
    assert solver.get("rush/") == solver.post("rush/") == rush | {"seconds_left": 1}
    site_time.ms += 1000
    assert answer(solver, rush, status=409)["code"] == "not_playing"
    assert (solver.get("rush/")["puzzle"], solver.get("rush/")["score"]) == (None, 1)


def test_an_answer_that_comes_twice_scores_once(solver):
    rush = solver.post("rush/")
    answer(solver, rush)
    assert answer(solver, rush, status=409)["code"] == "stale"
    assert solver.get("rush/")["score"] == 1


def test_the_best_outlasts_a_worse_rush(solver):
    answer(solver, answer(solver, solver.post("rush/")))
    assert solver.post("rush/stop/")["puzzle"] is None
    again = answer(solver, solver.post("rush/"))
    assert (again["score"], again["best"], again["new_best"]) == (1, 2, False)
