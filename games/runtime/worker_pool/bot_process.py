"""One worker process, started when it is needed and again after it dies."""

import os
import subprocess
import sys
import threading

import msgspec
from django.conf import settings

from games.runtime.worker_pool.bot_worker import Analysis, Turn


class Worker:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            lock_file = settings.CARO_DATA_DIR / "engine.lock"
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "games.runtime.worker_pool.bot_worker",
                    str(lock_file),
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Elsewhere the worker lowers its own priority.
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
                env=os.environ
                | {
                    "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
                    "OPENBLAS_NUM_THREADS": "1",
                },
            )
        return self._process

    def ask(self, job: Turn | Analysis, patience: float) -> bytes:
        """Raises `ChildProcessError` if the process dies, or is killed for overrunning."""
        process = self.running()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(patience, process.kill)
        watchdog.start()
        try:
            process.stdin.write(msgspec.json.encode(job) + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
        except OSError:
            # A closed pipe, which Windows reports as an invalid argument.
            answer = b""
        finally:
            watchdog.cancel()
        if not answer.endswith(b"\n"):
            raise ChildProcessError(f"the bot's process ended with status {process.wait()}")
        return answer
