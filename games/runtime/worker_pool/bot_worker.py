"""A process that answers each line of JSON on stdin, until stdin closes. It loads no Django."""

import os
import signal
import sys
import threading
import time
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

import msgspec
from filelock import FileLock

from games.five.engine.questions import Query
from games.rules.contract import Thinking
from games.rules.registry import all_games

#: For a game's own `bot`. An engine says what each of its levels takes.
THINK_SECONDS = 0.55
LEAST_SECONDS = 0.01
#: Enough for engines to load from their caches, though not to compile.
LOADING_SECONDS = 4


class Turn(msgspec.Struct, tag=True):
    game: str
    view: Any
    seat: int
    level: str
    #: Wall clock, which unlike the monotonic one means the same in every process.
    began: float
    #: The most that the bot's clock can spare.
    limit: float
    #: Below 1 while other turns are waiting for a worker.
    share: float = 1


class Analysis(msgspec.Struct, tag=True):
    query: Query


class _Engines:
    """Loads the games' engines in the background, since a first compile takes a minute."""

    def __init__(self, lock_file: str) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.loader = threading.Thread(target=self._load, args=(lock_file,), daemon=True)
        self.patient_until = time.monotonic() + LOADING_SECONDS
        self.loader.start()

    def _load(self, lock_file: str) -> None:
        # One worker compiles, and the others then find its cache.
        with FileLock(lock_file):
            for game in all_games().values():
                if game.engine:
                    self.modules[game.id] = import_module(game.engine)

    def wait(self, seconds: float) -> None:
        self.loader.join(max(0, min(seconds, self.patient_until - time.monotonic())))


def _take_turn(turn: Turn, engines: _Engines) -> Any:
    def seconds_left(wanted: float) -> float:
        left = turn.began + min(wanted, turn.limit) - time.time()
        return max(LEAST_SECONDS, min(left, wanted * turn.share))

    game = all_games()[turn.game]
    if game.engine:
        engines.wait(seconds_left(THINK_SECONDS) / 2)
    engine = engines.modules.get(game.id)
    wanted = engine.seconds(turn.level) if engine else THINK_SECONDS
    thinking = Thinking(turn.level, Random(), time.monotonic() + seconds_left(wanted))
    return (engine or game).bot(turn.view, turn.seat, thinking)


def _analyse(query: Query, engines: _Engines) -> Any:
    engines.wait(LOADING_SECONDS)
    if engines.loader.is_alive():
        return None
    from games.five.engine.analysis import analyse

    return analyse(query)


def main(lock_file: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # A stray print in a game must not be taken for an answer.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    engines = _Engines(lock_file)
    for line in sys.stdin.buffer:
        job = msgspec.json.decode(line, type=Turn | Analysis)
        answer = _take_turn(job, engines) if isinstance(job, Turn) else _analyse(job.query, engines)
        try:
            answers.write(msgspec.json.encode(answer) + b"\n")
            answers.flush()
        except OSError:
            break
    # An ordinary exit would pull the compiler from under a thread that is still loading.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
