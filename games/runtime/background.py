"""Tasks that outlive the request or message that started them."""

import asyncio
import contextvars
import logging
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar, cast

from asgiref.sync import sync_to_async

T = TypeVar("T")

logger = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()
_loops: list[asyncio.AbstractEventLoop] = []


def _finished(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and task.exception():
        logger.error("A background task failed", exc_info=task.exception())


def spawn(work: Coroutine[Any, Any, None]) -> None:
    # A fresh context, or the task would inherit the request's language and thread.
    task = asyncio.get_running_loop().create_task(work, context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_finished)


def repeat(work: Callable[[], Awaitable[object]], seconds: float) -> None:
    """Run `work` for good. A run of failures is logged once."""

    async def forever() -> None:
        failing = False
        while True:
            try:
                await work()
                failing = False
            except Exception:
                if not failing:
                    logger.exception("%s failed, and will be tried again", work.__qualname__)
                failing = True
            await asyncio.sleep(seconds)

    spawn(forever())


def for_each(waiting: asyncio.Queue[T], work: Callable[[T], object]) -> None:
    """Call `work` with each item that is put in the queue, for good."""

    async def take() -> None:
        work(await waiting.get())
        while not waiting.empty():
            work(waiting.get_nowait())

    repeat(take, 0)


class _OwnThread(Executor):
    """A daemon, unlike a pool's threads, so that a call that hangs holds up no restart."""

    def __init__(self, name: str) -> None:
        self._name = name

    def submit(self, work: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        done = Future[T]()
        done.set_running_or_notify_cancel()

        def run() -> None:
            try:
                done.set_result(work(*arguments, **options))
            except Exception as error:
                done.set_exception(error)

        threading.Thread(target=run, name=self._name, daemon=True).start()
        return done


def on_own_thread(work: Callable[[], T], name: str) -> asyncio.Future[T]:
    return asyncio.wrap_future(_OwnThread(name).submit(work))


async def like_a_view(work: Callable[[], T], name: str) -> T:
    """On a thread of its own, from which `async_to_sync` comes back to this event loop.

    It would otherwise start another, where Redis's connections and the locks never answer.
    """
    executor = cast(ThreadPoolExecutor, _OwnThread(name))
    return await sync_to_async(work, thread_sensitive=False, executor=executor)()


def serve_here() -> None:
    _loops[:] = [asyncio.get_running_loop()]


def is_serving() -> bool:
    return bool(_loops)


def from_any_thread(work: Callable[..., Coroutine[Any, Any, None]], *arguments: Any) -> None:
    """Does nothing in a process that serves no sockets: the servers' own checks will notice."""
    for loop in _loops:
        loop.call_soon_threadsafe(lambda: spawn(work(*arguments)))


def cancel_all() -> None:
    for task in list(_tasks):
        task.cancel()
