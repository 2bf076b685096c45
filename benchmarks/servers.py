"""Starting the site and its peers on loopback, each on data of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.peers import release
from tests.support.servers import engine_cache
from tests.support.servers.services import Postgres, Redis
from tests.support.waiting import eventually, free_port, is_listening

ROOT = Path(__file__).resolve().parent.parent
BOARDGAME = ROOT / "benchmarks/peers/boardgame"
_PYTHON = [sys.executable, "-m"]

COMMANDS: dict[str, list[str]] = {
    "daphne": [*_PYTHON, "caro_site", "--port={port}"],
    "uvicorn": [
        *_PYTHON,
        "uvicorn",
        "caro_site.asgi:application",
        "--port={port}",
        "--log-level=warning",
        "--ws=websockets-sansio",
    ],
    "textbook": [*_PYTHON, "daphne", "-v0", "-p{port}", "benchmarks.peers.textbook:application"],
    "relay": [*_PYTHON, "benchmarks.peers.relay", "{port}"],
    "boardgame.io": ["node", str(BOARDGAME / "server.cjs"), "{port}"],
}


@dataclass
class Deployment:
    environment: dict[str, str]
    stack: ExitStack
    #: Whose code runs, both as the server and for `run` and `seed`.
    root: Path = ROOT
    ports: list[int] = field(default_factory=list)
    processes: list[psutil.Process] = field(default_factory=list)

    def run(self, *arguments: object, **environment: str) -> str:
        command = [*_PYTHON, *map(str, arguments)]
        return subprocess.check_output(
            command, env=self.environment | environment, cwd=self.root, text=True
        )

    def seed(self, what: str, count: int) -> Any:
        return json.loads(self.run("benchmarks.seed", what, count))

    def start(self, kind: str, wrapper: Sequence[str] = ()) -> None:
        if kind == "boardgame.io" and not (BOARDGAME / "node_modules").exists():
            subprocess.run(
                ["npm", "install", "--silent", "--no-package-lock"], cwd=BOARDGAME, check=True
            )
        port = free_port()
        command = [*wrapper, *(part.format(port=port) for part in COMMANDS[kind])]
        process = subprocess.Popen(
            command, env=self.environment, cwd=self.root, stdout=subprocess.DEVNULL
        )
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        eventually(lambda: is_listening(port), 60)
        self.ports.append(port)
        self.processes.append(psutil.Process(process.pid))

    def stop(self) -> None:
        """Stops every server, and keeps the data."""
        for process in self.processes:
            process.terminate()
            process.wait(30)
        self.ports, self.processes = [], []

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self.processes)

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)


@contextmanager
def deployment(*, postgres: bool = False, released: bool = False) -> Iterator[Deployment]:
    """Today's site, or with `released` the site of release 0.1.0."""
    # Or each server would be measured while it compiles the engine.
    (release.prepare if released else engine_cache.fill)()
    with ExitStack() as stack:
        environment = {
            k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")
        }
        environment |= {"CARO_RATE_LIMITS": "off", "NODE_ENV": "production"}
        if released:
            environment["CARO_ENGINE_CACHE"] = str(release.ENGINE_CACHE)
        else:
            environment["CARO_BACKUPS"] = "off"
        environment["CARO_DATA_DIR"] = stack.enter_context(TemporaryDirectory(prefix="caro-bench-"))
        if postgres:
            environment["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
            environment["REDIS_URL"] = stack.enter_context(Redis()).new_database()
        yield Deployment(environment, stack, release.FOLDER if released else ROOT)
