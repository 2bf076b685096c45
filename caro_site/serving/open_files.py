"""Every socket is an open file, and at the limit servers drop new ones without a word."""

import asyncio
import errno
import logging
import os
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

WANTED = 65536
PROBE_SECONDS = 0.25
QUIET_SECONDS = 60

logger = logging.getLogger(__name__)


def raise_limit() -> None:
    """The usual soft limit is 1,024, or 256 on macOS, and any process may raise its own."""
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    # macOS reports no hard limit, yet refuses more than its kernel allows.
    while soft != resource.RLIM_INFINITY and wanted > soft:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
        wanted //= 2


def _is_reached() -> bool:
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        return error.errno in (errno.EMFILE, errno.ENFILE)
    return False


async def watch() -> None:
    if sys.platform == "win32":
        return
    while True:
        if _is_reached():
            logger.error(
                "The limit of %d open files is reached, so new connections are dropped. "
                "Raise the hard limit: `ulimit -Hn`, or LimitNOFILE under systemd.",
                resource.getrlimit(resource.RLIMIT_NOFILE)[0],
            )
            await asyncio.sleep(QUIET_SECONDS)
        await asyncio.sleep(PROBE_SECONDS)
