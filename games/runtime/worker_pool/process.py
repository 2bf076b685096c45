"""One worker process, started when it is needed and again after it dies or hangs."""

import atexit
import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

STARTING_SECONDS = 30
#: In a worker: below 1 while turns are waiting. A bot then thinks less, so the queue cannot grow.
time_share: ContextVar[float] = ContextVar("time_share")
_environment_lock = threading.Lock()


@contextmanager
def _ignoring_working_directory() -> Iterator[None]:
    """Or a new process would take a stray file there, such as signal.py, for Python's own."""
    with _environment_lock:
        before, os.environ["PYTHONSAFEPATH"] = os.environ.get("PYTHONSAFEPATH", ""), "1"
        try:
            yield
        finally:
            os.environ["PYTHONSAFEPATH"] = before


class _Spawner(SpawnContext):
    """Keeps hold of the process, since an executor cannot kill its own before Python 3.14."""

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        # An ASGI server may run us as a daemon, and Python lets no daemon start a process.
        multiprocessing.current_process().daemon = False
        self.process = SpawnProcess(**options, daemon=True)
        return self.process


class Worker:
    """Has an executor to itself, so that its death breaks no other job. One thread at a time."""

    def __init__(self) -> None:
        self._spawner = _Spawner()
        self._executor: ProcessPoolExecutor | None = None

    def _start(self, call: Callable[[], Any]) -> ProcessPoolExecutor:
        """Starting has its own time. On a busy machine it would use up that of every short job."""
        with _ignoring_working_directory():
            self._executor = ProcessPoolExecutor(1, self._spawner, _set_up)
            # Merely receiving the call imports its modules.
            started = self._executor.submit(callable, call)
        if not wait([started], STARTING_SECONDS).done:
            raise OSError(f"it did not start in {STARTING_SECONDS} s")
        return self._executor

    def run(self, call: Callable[[], Any], timeout_seconds: float, share: float) -> Any:
        if self._executor and not self._spawner.process.is_alive():
            self.stop()
        try:
            answer = (self._executor or self._start(call)).submit(_call, call, share)
            error = answer.exception(timeout_seconds)
            if isinstance(error, BrokenExecutor):
                raise error
        except (TimeoutError, BrokenExecutor, OSError) as lost:
            self.stop()
            overran = isinstance(lost, TimeoutError)
            fate = f"took over {timeout_seconds:.1f} s" if overran else f"was lost: {lost}"
            raise ChildProcessError(f"the worker process {fate}") from lost
        if error:
            raise ChildProcessError(f"the worker process raised {error!r}") from error
        return answer.result()

    def stop(self) -> None:
        if self._executor:
            if self._spawner.process.is_alive():
                self._spawner.process.kill()
            self._executor.shutdown()
            self._executor = None


def _set_up() -> None:
    # Ctrl+C reaches every process of the terminal, and the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(10)
    # An ordinary exit would unload the compiler while a thread is still using it.
    atexit.register(os._exit, 0)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _call(call: Callable[[], Any], share: float) -> Any:
    time_share.set(share)
    return call()
