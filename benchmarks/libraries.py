"""What a large opening library costs: python -m benchmarks.libraries"""

import resource
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from games.five.records import formats, tree
from games.five.study.saved import edits

HEADER = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
#: Too far apart for any threat.
PLACES = [16 * y + x + 1 for y in range(0, 15, 2) for x in range(0, 15, 2)]
SIBLING, LEAF = 0x80, 0x40


def nodes(width: int, depth: int) -> Iterator[int]:
    for index in range(width):
        yield PLACES[depth * width + index]
        yield SIBLING * (index < width - 1) | LEAF * (depth == 1)
        if depth > 1:
            yield from nodes(width, depth - 1)


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float, int]:
    began = time.process_time()
    result = function(*arguments)
    return result, time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def measure(name: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """In a process of its own, for its peak of memory."""
    with ProcessPoolExecutor(1) as worker:
        result, seconds, kilobytes = worker.submit(timed, function, *arguments).result()
    print(f"  {name}: {seconds:.2f} s, {kilobytes // 1024} MB")
    return result


def main() -> None:
    for width, depth in ((6, 6), (5, 8)):
        library = HEADER + bytes(nodes(width, depth))
        print(f"{(len(library) - len(HEADER)) // 2} moves, of at most {tree.MAX_NODES}")
        (game,) = measure("read RenLib", formats.read, library)
        text = measure("write SGF", formats.write, game, "sgf")
        measure("read SGF", formats.read, text.encode())
        comment = edits.Annotate(game.moves, "Best")
        measure("save a comment", edits.applied, game.size, game.tree, [comment])


if __name__ == "__main__":
    main()
