"""`caro engine` and `pbrain-caro`: the Gomocup protocol on stdin and stdout."""

import argparse
import sys
from collections.abc import Iterator

#: Room for a folder's path. The rest of a longer line is dropped.
LONGEST_LINE = 8192


def _lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(LONGEST_LINE):
        rest = line
        while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_LINE)
        if text := line.decode("utf-8-sig", "replace").strip():
            yield text


def main(arguments: list[str] | None = None) -> None:
    argparse.ArgumentParser(
        "caro engine",
        description="Play five in a row by the Gomocup protocol, on stdin and stdout. "
        "The first start compiles the engine, which takes about a minute.",
    ).parse_args(arguments)
    from games.engine.brain import Brain

    try:
        for reply in Brain().converse(_lines()):
            print(reply, flush=True)
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
