"""The games' engines and bots, as they run inside a worker process."""

import threading
import time
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from types import ModuleType
from typing import Any

import msgspec
from filelock import FileLock

from games.rules.contract import Thinking
from games.rules.registry import all_games
from games.runtime.worker_pool.process import time_share

#: For a game's own `bot`. An engine says what each of its levels takes.
THINK_SECONDS = 0.55
LEAST_SECONDS = 0.01
#: Enough for engines to load from their caches, though not to compile.
LOADING_SECONDS = 4


class Turn(msgspec.Struct):
    game: str
    view: Any
    seat: int
    level: str
    #: Wall clock, which unlike the monotonic one means the same in every process.
    began: float
    #: The most that the bot's clock can spare.
    limit_seconds: float


class Answer(msgspec.Struct):
    action: dict[str, Any]
    #: What the level takes when nothing hurries it. Only a worker can ask the engine that.
    usual_seconds: float


@cache
class _Engines:
    """Loads the games' engines in the background, since a first compile takes a minute."""

    def __init__(self, data_folder: Path) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.loader = threading.Thread(target=self._load, args=(data_folder,), daemon=True)
        self.patient_until = time.monotonic() + LOADING_SECONDS
        self.loader.start()

    def _load(self, data_folder: Path) -> None:
        # One worker compiles, and the others then find its cache.
        with FileLock(data_folder / "engine.lock"):
            for game in all_games().values():
                if game.engine:
                    self.modules[game.id] = import_module(game.engine)

    def wait(self, seconds: float) -> bool:
        """Whether they have loaded. Nobody waits for a compile."""
        self.loader.join(max(0, min(seconds, self.patient_until - time.monotonic())))
        return not self.loader.is_alive()


def start_loading(data_folder: Path) -> None:
    _Engines(data_folder)


def take_turn(data_folder: Path, turn: Turn) -> Answer:
    """Until a game's engine has loaded, the simpler bot of its rules plays."""

    def seconds_left(wanted: float) -> float:
        left = turn.began + min(wanted, turn.limit_seconds) - time.time()
        return max(LEAST_SECONDS, min(left, wanted * time_share.get()))

    game, engines = all_games()[turn.game], _Engines(data_folder)
    if game.engine:
        engines.wait(seconds_left(THINK_SECONDS) / 2)
    engine = engines.modules.get(game.id)
    wanted = engine.seconds(turn.level) if engine else THINK_SECONDS
    thinking = Thinking(turn.level, Random(), time.monotonic() + seconds_left(wanted))
    action = (engine or game).bot(turn.view, turn.seat, thinking)
    return Answer(msgspec.json.decode(msgspec.json.encode(action), type=dict[str, Any]), wanted)


def call_if_loaded(data_folder: Path, function: str, argument: Any) -> Any:
    """Calls an engine's "module:function". None while the engines are compiling."""
    loaded = _Engines(data_folder).wait(LOADING_SECONDS)
    return resolve_name(function)(argument) if loaded else None
