"""Hashing passwords, which takes a core a third of a second, without delaying anyone else."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.contrib.auth import hashers
from django.db import connection

from accounts.capacity import admission, cores
from accounts.refusals import Refusal

T = TypeVar("T")

#: A core is left for the games.
AT_ONCE = min(4, max(1, cores.share() - 1))
MAX_WAITING = 150

_hashers = ThreadPoolExecutor(AT_ONCE, "caro-password")
_queue_places = threading.Semaphore(MAX_WAITING)


def _in_turn(work: Callable[..., T], *arguments: str) -> T:
    if not _queue_places.acquire(blocking=False):
        raise Refusal.unavailable()
    try:
        # A gateway's sign-in is no request, so `admission` would leave it its connection.
        if not connection.in_atomic_block:
            connection.close()
        with admission.waiting():
            return _hashers.submit(work, *arguments).result()
    finally:
        _queue_places.release()


def hash_of(password: str) -> str:
    return _in_turn(hashers.make_password, password)


def verify(password: str, stored: str) -> tuple[bool, bool]:
    """Whether it matches, and whether the stored hash is of an outdated kind."""
    return _in_turn(hashers.verify_password, password, stored)
