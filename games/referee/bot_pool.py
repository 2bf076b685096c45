"""Worker processes for bots, so that thinking never holds up the event loop."""

import asyncio
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import msgspec

from games.rules.bot_worker import Question

WORKERS = max(1, min(4, os.cpu_count() or 1))
#: Counted from when the turn began, so that under load bots think less instead of queueing.
THINK_SECONDS = 0.55
OVERRUN_SECONDS = 3


class _Worker(threading.local):
    """Each thread of the pool owns one process, and replaces it when it dies."""

    process: subprocess.Popen[bytes] | None = None

    def _running(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "games.rules.bot_worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            )
        return self.process

    def ask(self, question: Question) -> dict[str, Any]:
        process = self._running()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(THINK_SECONDS + OVERRUN_SECONDS, process.kill)
        watchdog.start()
        try:
            process.stdin.write(msgspec.json.encode(question) + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
        finally:
            watchdog.cancel()
        if not answer:
            raise ChildProcessError(f"the bot's process ended with status {process.wait()}")
        return msgspec.json.decode(answer, type=dict[str, Any])


_worker = _Worker()
_threads = ThreadPoolExecutor(WORKERS, "caro-bot")


async def think(game_id: str, view: Any, seat: int, level: str) -> dict[str, Any]:
    question = Question(game_id, view, seat, level, time.time() + THINK_SECONDS)
    return await asyncio.get_running_loop().run_in_executor(_threads, lambda: _worker.ask(question))
