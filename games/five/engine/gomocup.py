"""`caro engine` and `pbrain-caro`: the Gomocup protocol on stdin and stdout."""

import argparse
import gc
import sys
import threading
from collections.abc import Callable, Iterator
from queue import Queue

#: Room for a folder's path. The rest of a longer line is dropped.
LONGEST_LINE = 8192
MOST_LINES_AHEAD = 1000


def _lines() -> Iterator[str]:
    # Python cannot exit while a thread waits inside `sys.stdin` itself.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        while line := stream.readline(LONGEST_LINE):
            rest = line
            while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
                rest = stream.readline(LONGEST_LINE)
            if text := line.decode("utf-8-sig", "replace").strip():
                yield text


def _read_ahead(overhear: Callable[[str], None]) -> Iterator[str]:
    """A thread reads on while the engine thinks, so that a manager can interrupt it."""
    waiting: Queue[str | None] = Queue(MOST_LINES_AHEAD)

    def read() -> None:
        try:
            for line in _lines():
                overhear(line)
                waiting.put(line)
        finally:
            waiting.put(None)

    threading.Thread(target=read, daemon=True).start()
    while (line := waiting.get()) is not None:
        yield line


def main(arguments: list[str] | None = None) -> None:
    argparse.ArgumentParser(
        "caro engine",
        description="Play five in a row by the Gomocup protocol, on stdin and stdout. "
        "The first start compiles the engine, which takes about a minute.",
    ).parse_args(arguments)
    from games.five.engine.brain import Brain

    brain = Brain()
    # A full collection of the compiler's objects would take a tenth of a second from some move.
    gc.freeze()
    try:
        for reply in brain.converse(_read_ahead(brain.overhear)):
            print(reply, flush=True)
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
