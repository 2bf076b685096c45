"""Puzzles through real worker processes."""

import asyncio

import pytest
from filelock import FileLock

from games.five.puzzles import workers
from games.five.puzzles.problems.catalogue import shipped
from games.rules.contract import Illegal
from games.runtime.worker_pool import pool
from tests.support.servers import engine_cache

pytestmark = pytest.mark.slow

#: Each side in turn fails to make an open four of its open three. Then X does it, and wins.
GAME = ["h8", "h3", "i8", "i3", "j8", "j3", "a15", "o15", "k8", "l8", "g8"]


@pytest.fixture(autouse=True)
def fresh_workers(settings, tmp_path):
    settings.CARO_DATA_DIR = tmp_path
    pool.stop_idle_workers()
    yield
    pool.stop_idle_workers()


@pytest.fixture
def puzzle():
    return next(p for p in shipped().values() if (p.kind, p.depth) == ("fours", 4))


def idle_move(puzzle):
    return next(at for at in ("a1", "o1", "a15", "o15") if at not in puzzle.moves)


async def once_loaded(call):
    for _ in range(300):
        try:
            return await call()
        except workers.Busy:
            await asyncio.sleep(0.2)
    raise AssertionError("The engine did not load")


def test_a_puzzle_of_fours_is_judged_while_another_worker_compiles_the_engine(puzzle, tmp_path):
    async def solve():
        assert (await workers.judge(puzzle, [idle_move(puzzle)])).status == "failed"
        assert (await workers.judge(puzzle, puzzle.solution[:1])).reply == puzzle.solution[1]
        assert (await workers.judge(puzzle, puzzle.solution)).status == "solved"
        assert (await workers.hint(puzzle)).point == puzzle.solution[0]
        assert (await workers.solution(puzzle)).line == puzzle.solution
        with pytest.raises(Illegal) as refusal:
            await workers.judge(puzzle, puzzle.moves[:1])
        assert "is taken" in refusal.value.reason.render()
        with pytest.raises(workers.Busy):
            await workers.missed_wins("freestyle", 15, GAME, "black")

    with FileLock(tmp_path / "engine.lock"):
        asyncio.run(solve())


def test_each_side_gets_the_win_that_it_missed_as_a_puzzle():
    engine_cache.fill()

    async def look():
        (black,) = await once_loaded(lambda: workers.missed_wins("freestyle", 15, GAME, "black"))
        (white,) = await workers.missed_wins("freestyle", 15, GAME, "white")
        assert (black.moves, black.kind, black.depth) == (tuple(GAME[:6]), "fours", 2)
        assert (white.moves, white.solver) == (tuple(GAME[:7]), "white")
        assert (await workers.judge(white, white.solution)).status == "solved"
        assert await workers.missed_wins("freestyle", 15, GAME, "black", first=7) == []

    asyncio.run(look())
