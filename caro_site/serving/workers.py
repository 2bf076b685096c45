"""Several server processes on one set of listening sockets, and the parent that keeps them."""

import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from types import FrameType

from django.conf import settings
from prometheus_client import multiprocess

from accounts.capacity import cores

#: Room for everyone to reconnect at once.
BACKLOG = 4096
#: How long a worker may take to stop before it is killed.
GRACE_SECONDS = 20
#: A worker that dies sooner than this is failing to start, and is retried ever more slowly.
STEADY_SECONDS = 10
LONGEST_PAUSE_SECONDS = 15
_SOCKETS = "CARO_WORKER_SOCKETS"

logger = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host.strip("[]"), port), family=family, backlog=BACKLOG)
    listener.setblocking(False)
    return listener


def inherited_sockets() -> list[socket.socket]:
    """Empty unless this process is a worker."""
    found = [socket.socket(fileno=int(number)) for number in os.environ.pop(_SOCKETS, "").split()]
    for listener in found:
        listener.set_inheritable(False)
    return found


def stop_with_parent() -> None:
    """The parent holds the other end of stdin, which closes however the parent ends."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="caro-parent-watch", daemon=True).start()


@dataclass
class _Place:
    worker: subprocess.Popen[bytes] | None = None
    #: When its worker started, or when the next may.
    start: float = 0
    pause: float = 0


class Supervisor:
    def __init__(self, listeners: list[socket.socket], count: int) -> None:
        self._listeners = listeners
        self._places = [_Place() for _ in range(count)]
        self._signal: int | None = None
        # Named after an address that only we hold, so a killed parent's files are cleared too.
        host, port = listeners[0].getsockname()[:2]
        self._metrics = settings.CARO_DATA_DIR / "cache" / f"metrics-{host}-{port}"

    def run(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._on_signal)
        shutil.rmtree(self._metrics, ignore_errors=True)
        self._metrics.mkdir(parents=True)
        try:
            while self._signal is None:
                for place in self._places:
                    self._tend(place)
                time.sleep(0.1)
        finally:
            self._stop()
            shutil.rmtree(self._metrics, ignore_errors=True)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        self._signal = number

    def _tend(self, place: _Place) -> None:
        now, worker = time.monotonic(), place.worker
        if worker is None and now >= place.start:
            place.worker, place.start = self._spawn(), now
        elif worker is not None and worker.poll() is not None:
            logger.warning("Worker %d ended (%d) and is replaced.", worker.pid, worker.returncode)
            worker.communicate()
            multiprocess.mark_process_dead(worker.pid, str(self._metrics))
            slower = min(2 * place.pause + 0.25, LONGEST_PAUSE_SECONDS)
            place.pause = 0 if now - place.start > STEADY_SECONDS else slower
            place.worker, place.start = None, now + place.pause

    def _spawn(self) -> subprocess.Popen[bytes]:
        # A new interpreter, because a fork would share the reactor and the database connections.
        descriptors = [listener.fileno() for listener in self._listeners]
        handed_down = {
            _SOCKETS: " ".join(map(str, descriptors)),
            cores.PROCESSES: str(len(self._places)),
            "PROMETHEUS_MULTIPROC_DIR": str(self._metrics),
        }
        return subprocess.Popen(
            [sys.executable, *sys.orig_argv[1:]],
            env=os.environ | handed_down,
            stdin=subprocess.PIPE,
            pass_fds=descriptors,
            # Or Ctrl+C would reach a worker twice: from the terminal and from us.
            start_new_session=True,
        )

    def _stop(self) -> None:
        for listener in self._listeners:
            listener.close()
        running = [place.worker for place in self._places if place.worker]
        for worker in running:
            worker.send_signal(self._signal or signal.SIGTERM)
        deadline = time.monotonic() + GRACE_SECONDS
        for worker in running:
            try:
                worker.wait(max(0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                logger.error("Worker %d did not stop, and is killed.", worker.pid)
                worker.kill()
                worker.wait()
