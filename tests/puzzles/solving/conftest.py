import pytest
from django.test import Client

from accounts.models import User
from games.five.puzzles import choosing, workers
from games.five.puzzles.signals import puzzle_solved
from games.runtime.worker_pool import engines
from tests.support.puzzles import stray_point


@pytest.fixture(autouse=True)
def without_workers(monkeypatch):
    """Judges in this process, as a worker does while its engine compiles."""

    async def run(priority, function, *arguments):
        return None if function is engines.call_if_loaded else function(*arguments)

    monkeypatch.setattr(workers, "_run", run)
    choosing.dice.seed(1)


class Solver:
    """A guest in a browser."""

    def __init__(self):
        self.client = Client()
        self.user = User.objects.get(pk=self.client.post("/me/guest/").text)

    def get(self, path, status=200):
        reply = self.client.get(f"/api/v1/puzzles/{path}")
        assert reply.status_code == status, reply.text
        return reply.json()

    def post(self, path, status=200, **body):
        reply = self.client.post(f"/api/v1/puzzles/{path}", body, "application/json")
        assert reply.status_code == status, reply.text
        return reply.json()

    def attempt(self, puzzle, moves, status=200, **more):
        return self.post(f"{puzzle.id}/attempt/", status, moves=moves, **more)

    def solve(self, puzzle, **more):
        return self.attempt(puzzle, puzzle.solution, **more)

    def fail(self, puzzle):
        return self.attempt(puzzle, [stray_point(puzzle)])


@pytest.fixture
def new_solver(db):
    return Solver


@pytest.fixture
def solver(new_solver):
    return new_solver()


@pytest.fixture
def solves():
    """The `first_time` of each solve that was announced."""
    heard = []

    def hear(first_time, **rest):
        heard.append(first_time)

    puzzle_solved.connect(hear)
    yield heard
    puzzle_solved.disconnect(hear)
