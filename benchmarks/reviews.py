"""Checks what reviews say: that no card contradicts another or the graph, and that wins are forced.

Run it at the top of a checkout:

    python -m benchmarks.reviews cards [--games 110] [--store FILE]
    CARO_CORPUS=FOLDER python -m benchmarks.reviews wins
"""

import argparse
import json
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path

from benchmarks import bot_games
from games.five.engine.analysis import analyse
from games.five.engine.questions import Query
from games.five.records.model import Record
from games.five.study.reviews.lessons import Course
from games.five.study.reviews.verdicts import SECONDS_A_POSITION
from games.rules.caro.positions import follow
from tests.support.games.review_checks import contradictions

TIMED_MOVES = 60
#: The defender gets more time than the review had, to find what that may have missed.
DEFENDER_SECONDS = 2 * SECONDS_A_POSITION


def games(longest: int) -> Iterator[Record]:
    """Decided games, taking the rules in turn so that the rare ones are all included."""
    by_rule = defaultdict(list)
    lines = Path(os.environ["CARO_CORPUS"], "games.jsonl").read_text(encoding="utf-8").splitlines()
    for row in map(json.loads, lines):
        if row["end"] == "five" and len(row["moves"]) <= longest:
            record = Record(row["size"], row["rule"], tuple(row["moves"]), row["winner"])
            by_rule[record.rule].append(record)
    return filter(None, chain.from_iterable(zip_longest(*by_rule.values())))


def claims(course: Course) -> list[int]:
    """Where a lesson may call a win forced: before its move, or after a bad one."""
    counts = {lesson.move - 1 for lesson in course.lessons()}
    counts |= {lesson.move for lesson in course.lessons() if lesson.kind != "forced_win"}
    return [n for n, verdict in enumerate(course.verdicts) if verdict.forced and n in counts]


def converts(record: Record, count: int, first: str) -> bool:
    moves = (*record.moves[:count], first)
    while not (standing := follow(record.size, record.rule, moves)).over:
        seconds = DEFENDER_SECONDS if (len(moves) - count) % 2 else SECONDS_A_POSITION
        findings = analyse(Query(record.size, record.rule, moves, seconds))
        moves += (findings.forced_win or findings.lines[0].moves)[:1]
    return standing.won and (len(moves) - count) % 2 == 1


def check_cards(options: argparse.Namespace) -> int:
    kinds: Counter[str] = Counter()
    faulty = 0
    for number, game in enumerate(bot_games.reviewed_games(options.games, options.store), 1):
        course = Course(game.record, game.verdicts)
        lessons = course.lessons()
        kinds.update(lesson.kind for lesson in lessons)
        if found := contradictions(game.record, course.graph, lessons):
            faulty += 1
            print(f"{number}: {game.record.rule}, {' '.join(game.record.moves)}", *found, sep="\n")
    print(f"{options.games} reviews with {kinds.total()} cards: {dict(kinds.most_common())}")
    print(f"{faulty} with a card that contradicts another or the graph")
    return faulty


def check_wins(options: argparse.Namespace) -> int:
    claimed, failed, blamed, paces = 0, 0, 0, []
    for number, record in enumerate(islice(games(options.longest), options.games), 1):
        began = time.perf_counter()
        course = Course(record, bot_games.judged(record).verdicts)
        seconds = time.perf_counter() - began
        paces.append(seconds / len(record.moves))
        said = claims(course)
        lost = [n for n in said if not converts(record, n, course.verdicts[n].line[0])]
        claimed, failed = claimed + len(said), failed + len(lost)
        blamed += any(lesson.kind == "losing_move" for lesson in course.lessons())
        print(
            f"{number}: {record.rule}, {len(record.moves)} moves in {seconds:.1f} s, "
            f"forced after {said}, not converted after {lost}",
            flush=True,
        )
    print(f"{len(paces)} games, {blamed} with a losing move named")
    print(f"{claimed} forced wins claimed, {failed} not converted")
    print(f"{TIMED_MOVES} moves at the slowest game's pace: {TIMED_MOVES * max(paces):.1f} s")
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    checks = parser.add_subparsers(required=True)
    cards = checks.add_parser("cards", help="review games between bots of mixed levels")
    cards.add_argument("--games", type=int, default=110)
    cards.add_argument("--store", type=Path, help="keep the games and verdicts here, to reuse")
    cards.set_defaults(check=check_cards)
    wins = checks.add_parser("wins", help="play out the wins that public games' reviews claim")
    wins.add_argument("--games", type=int, default=50)
    wins.add_argument("--longest", type=int, default=70, help="skip games of more moves")
    wins.set_defaults(check=check_wins)
    options = parser.parse_args()
    analyse(Query(15, "freestyle", ("h8",), 0.01))  # Compiles, or loads what was compiled.
    sys.exit(options.check(options) > 0)


if __name__ == "__main__":
    main()
