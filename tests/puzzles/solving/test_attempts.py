from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from msgspec.structs import replace

from accounts.capacity.limits import LIMITS
from accounts.models import User
from games.five.puzzles import choosing, ratings, workers
from games.five.puzzles.models import SolverRating, Try
from games.five.puzzles.problems.catalogue import shipped
from lobby import housekeeping
from tests.support.forms import sign_up
from tests.support.puzzles import alike, pick, stray_point


def test_a_puzzle_is_played_move_by_move(solver, solves):
    puzzle = pick(depth=3)
    for played in (1, 3):
        going = solver.attempt(puzzle, puzzle.solution[:played])
        assert (going["status"], going["reply"]) == ("going", puzzle.solution[played])
        assert (going["line"], going["first_try"]) == ([], None)
    done = solver.solve(puzzle)
    assert (done["status"], solves) == ("solved", [True])
    assert done["first_try"]["rating"] == 1000 + done["first_try"]["change"] > 1000
    assert solver.get(f"{puzzle.id}/")["rating"] < puzzle.rating


def test_only_the_first_try_moves_the_ratings(solver, solves):
    puzzle = pick()
    failed = solver.fail(puzzle)
    assert failed["status"] == "failed"
    assert failed["steps"][0]["point"] == stray_point(puzzle)
    assert failed["line"] and failed["first_try"]["change"] < 0
    raised = ratings.of_puzzle(puzzle)
    for again in (solver.fail, solver.solve, solver.solve):
        assert again(puzzle)["first_try"] == failed["first_try"]
    assert ratings.of_puzzle(puzzle) == raised > puzzle.rating
    assert ratings.history(solver.user.pk) == [1000, failed["first_try"]["rating"]]
    assert solves == [True, False]


def test_a_slower_win_costs_nothing(solver, monkeypatch):
    # X wins at once with an open four in row 8, or after a four in row 3.
    moves = "h8 b3 i8 o15 j8 m15 c3 o13 d3 k15 e3 o11"
    puzzle = replace(pick(), moves=tuple(moves.split()), solution=("k8", "l8", "g8"))
    monkeypatch.setitem(shipped(), puzzle.id, puzzle)
    slower = solver.attempt(puzzle, ["f3"])
    assert (slower["status"], slower["first_try"]) == ("slower", None)
    assert solver.solve(puzzle)["first_try"]["change"] > 0


def test_a_hint_makes_the_first_try_unrated(solver, solves):
    puzzle = pick()
    assert solver.post(f"{puzzle.id}/hint/")["point"] == puzzle.solution[0]
    assert solver.solve(puzzle)["first_try"] is None
    assert (ratings.of_solver(solver.user.pk), solves) == (None, [True])


def test_giving_up_is_a_failure_and_shows_the_rest(solver, solves):
    puzzle = pick(depth=3)
    shown = solver.post(f"{puzzle.id}/give_up/", moves=puzzle.solution[:2])
    assert tuple(shown["line"]) == puzzle.solution[2:]
    assert shown["first_try"]["change"] < 0
    solver.solve(puzzle)
    assert solves == [False]


@pytest.mark.parametrize("path", ["next/", "daily/", "next/?kind=defend&rule=renju"])
def test_a_visitor_gets_a_puzzle_without_its_answer(client, db, path):
    sent = client.get(f"/api/v1/puzzles/{path}").json()
    assert set(sent) == {"id", "rule", "size", "moves", "kind", "depth", "rating", "goal"}
    puzzle = shipped()[sent["id"]]
    assert f'"{puzzle.solution[0]}"' not in client.get(f"/puzzles/{puzzle.id}/").text
    assert client.post(f"/api/v1/puzzles/{puzzle.id}/hint/").status_code == 401
    assert not User.objects.exists()


def test_bad_input_is_refused_and_uses_no_try(solver):
    puzzle = pick()
    assert "taken" in solver.attempt(puzzle, puzzle.moves[:1], 422)["message"]
    for moves in ([], puzzle.solution[:2], ["t20"], [*puzzle.solution, "a1", "a2"]):
        solver.attempt(puzzle, moves, 422)
    for moves in ("h8", [8], None):
        solver.attempt(puzzle, moves, 400)
    solver.attempt(puzzle, puzzle.solution, 400, dare="\0")
    for query in ("rule=go", "kind=fives", "day=soon"):
        solver.get(f"daily/?{query}", 400)
    solver.get("0123456789/", 404)
    assert not Try.objects.exists()


def test_a_busy_site_says_so_and_uses_no_try(solver, monkeypatch):
    async def busy(*arguments):
        raise workers.Busy

    monkeypatch.setattr(workers, "_run", busy)
    solver.attempt(pick(), ["a1"], 503)
    assert not Try.objects.exists()


def test_a_class_of_sixty_may_each_move_every_second():
    assert LIMITS["puzzle moves by address"].amount >= 60 * 60


def test_the_next_puzzle_is_new_and_follows_the_rating(solver):
    first = solver.get("next/?rule=caro")
    SolverRating.objects.create(user=solver.user, rating=1700, deviation=80)
    later = solver.get("next/?rule=caro")
    assert abs(first["rating"] - 900) < 100 and abs(later["rating"] - 1600) < 100
    *tried, last = alike("standard", "defend", 1)
    Try.objects.bulk_create(Try(user=solver.user, puzzle=puzzle.id) for puzzle in tried)
    assert solver.get("next/?rule=standard&kind=defend")["id"] == last.id
    solver.fail(last)
    assert "every puzzle" in solver.get("next/?rule=standard&kind=defend", 404)["message"]


@pytest.mark.parametrize("rule", choosing.RULES)
def test_the_days_puzzles_are_easy_and_do_not_repeat_in_a_month(rule):
    month = [choosing.daily(rule, date(2027, 1, day)) for day in range(1, 32)]
    assert len(set(month)) == 31
    assert all(p.rule == rule and p.rating <= 1350 for p in month)


def test_the_day_is_the_readers(solver):
    """These two zones are 25 hours apart, and so never share a date."""
    solver.client.cookies["caro_zone"] = "Pacific/Kiritimati"
    ahead = timezone.localdate(timezone=ZoneInfo("Pacific/Kiritimati"))
    early = solver.get("daily/?rule=renju")
    assert early["id"] == choosing.daily("renju", ahead).id
    solver.client.cookies["caro_zone"] = "Pacific/Pago_Pago"
    assert solver.get("daily/?rule=renju")["id"] != early["id"]
    solver.get(f"daily/?day={ahead}", 404)


def test_the_chosen_rule_is_remembered(solver):
    address = solver.client.get("/puzzles/rated/?rule=renju&kind=threes").url
    assert shipped()[address.split("/")[2]].kind == "threes"
    assert "rule=renju&amp;kind=threes" in solver.client.get(address).text
    assert solver.client.get("/puzzles/").context["puzzle"]["rule"] == "renju"


def test_new_guests_together_move_a_puzzle_only_a_little(new_solver):
    puzzle = pick()
    for _ in range(12):
        new_solver().fail(puzzle)
    assert ratings.of_puzzle(puzzle) == puzzle.rating + ratings.NEWCOMERS_REACH
    regular = new_solver()
    SolverRating.objects.create(user=regular.user, rating=1500, deviation=80, tries=10)
    User.objects.filter(pk=regular.user.pk).update(date_joined=timezone.now() - timedelta(days=2))
    regular.fail(puzzle)
    assert ratings.of_puzzle(puzzle) > puzzle.rating + ratings.NEWCOMERS_REACH + 30


def test_a_guest_keeps_their_puzzles_on_signing_up(solver):
    rating = solver.solve(pick())["first_try"]["rating"]
    sign_up(solver.client, "Lan")
    assert (
        f'<b class="rating">{rating}</b>' in solver.client.get(f"/players/{solver.user.pk}/").text
    )
    data = solver.client.get("/me/data/").json()
    assert not data["account"]["is_guest"]
    assert [each["first"] for each in data["puzzles"]["tries"]] == ["solved"]


def test_a_guest_who_only_solves_puzzles_is_kept_for_a_year(new_solver):
    solver, _idle = new_solver(), new_solver()
    solver.solve(pick())
    for days, left in ((40, [solver.user]), (400, [])):
        User.objects.update(seen_on=timezone.localdate() - timedelta(days=days))
        housekeeping.expire_guests()
        assert list(User.objects.all()) == left
    assert not Try.objects.exists() and not SolverRating.objects.exists()
