"""Play two Gomocup executables against each other, refereed by the site's rules.

python -m benchmarks.engine.match "./run engine" PATH/pbrain-other
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

from benchmarks.engine import openings
from benchmarks.engine.contest import Forfeit, Side, compete, variations
from benchmarks.engine.program import Program
from games.rules.caro.winning import Rule


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs=2, metavar="COMMAND")
    parser.add_argument("--rule", choices=get_args(Rule), default="freestyle")
    parser.add_argument("--size", type=int, choices=(15, 19, 20, 30), default=15)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--ms", type=int, default=100, help="for each move")
    parser.add_argument("--second-ms", type=int, help="for the second program, if it differs")
    parser.add_argument("--grace", type=int, default=100, help="ms over, before a move loses")
    parser.add_argument("--openings", type=Path, help=openings.read.__doc__)
    given = parser.parse_args()
    pairs = -(-given.games // 2)
    if given.openings:
        known = openings.read(given.openings, given.rule, given.size)
    else:
        known = openings.invent(given.rule, pairs)
    if not known:
        parser.error(f"{given.openings} has no opening for this rule and size")
    allowances = (given.ms, given.second_ms or given.ms)
    first, second = (
        Side(command, Program(command, ms), (ms + given.grace) / 1000)
        for command, ms in zip(given.commands, allowances, strict=True)
    )
    with closing(first.player), closing(second.player):
        try:
            print(
                compete(first, second, given.rule, given.size, variations(known, given.size, pairs))
            )
        except (Forfeit, OSError) as error:
            sys.exit(f"A program would not start a game: {error}")


if __name__ == "__main__":
    main()
