"""Check and time pairings and tie-breaks: python -m benchmarks.tournaments.pairings COMMAND

check   Random Swiss and round-robin events, against gacrux's checkers and tiebreak-core.
speed   Processor time for each round of a large Swiss, and for a busy arena.
limit   How often a small Swiss runs out of pairings.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

import psutil
from msgspec.structs import replace

from benchmarks.tournaments import checkers
from benchmarks.tournaments.random_events import ORDERLY, Chances, field, play, random_event
from lobby.tournaments import systems
from lobby.tournaments.systems import Crosstable, Result


def check(seeds: range) -> bool:
    counts: Counter[str] = Counter()
    for seed in seeds:
        table = random_event(seed)
        counts[table.system] += 1
        counts["rounds"] += table.rounds_paired
        counts["pairings"] += len(table.pairings)
        counts["forfeits"] += sum(r.forfeit for p in table.pairings for r in p.results)
        counts["draws"] += sum(r.first == 0.5 for p in table.pairings for r in p.results)
        counts["away at the end"] += len(table.entrants) - len(table.available)
        starters = sum(len(p.players) for p in table.pairings if p.round == 1)
        counts["late entries"] += len(table.entrants) - starters
        counts["ended early"] += table.rounds_paired < systems.total_rounds(table)
        for judge in checkers.CHECKS:
            if faults := judge(table):
                counts["disagreements"] += 1
                print(f"seed {seed}, {table.system}, {judge.__name__}: {faults[0]}", flush=True)
    print({"disagreements": 0, **counts})
    return not counts["disagreements"]


def speed(seeds: range) -> bool:
    for seed in seeds:
        random = Random(seed)
        # Odd seeds are as on the site: few draws, and hardly anyone missing.
        chances = Chances(draw=0.02, no_show=0.002, withdrawal=0.002) if seed % 2 else Chances()
        rounds = play(Crosstable("swiss", field(500, random), rounds=9), random, chances)
        seconds = []
        for _ in range(9):
            start = time.process_time()
            table = next(rounds)
            seconds.append(f"{time.process_time() - start:.1f}")
        first, again = (_ms(partial(systems.standings, table)) for _ in range(2))
        megabytes = psutil.Process().memory_info().rss >> 20
        print(
            f"seed {seed}: rounds {' '.join(seconds)} s; standings {first} ms, then {again} ms; "
            f"{megabytes} MB",
            flush=True,
        )
    _arena_speed()
    return True


def _arena_speed() -> None:
    random = Random(0)
    table = Crosstable("arena", field(500, random))
    while len(table.pairings) < 5000:
        paired = systems.pair_arena(table, random.sample(range(1, 501), 250))
        won = [Result(1, 0), Result(0, 1)]
        played = tuple(replace(p, results=(random.choice(won),)) for p in paired)
        table = replace(table, pairings=table.pairings + played)
    pairing_ms = _ms(partial(systems.pair_arena, table, range(1, 501)))
    standings_ms = _ms(partial(systems.standings, table))
    print(f"arena after 5,000 games: pairing {pairing_ms} ms; standings {standings_ms} ms")


def _ms(call: Callable[[], object]) -> int:
    start = time.process_time()
    call()
    return round((time.process_time() - start) * 1000)


def limit(seeds: range) -> bool:
    for players in range(3, 13):
        most = systems.most_swiss_rounds(players)
        short = Counter[int]()
        for rounds in (most, most + 1):
            for seed in seeds:
                random = Random(seed)
                table = Crosstable("swiss", field(players, random), rounds=rounds)
                short[rounds] += len(list(play(table, random, ORDERLY))) < rounds
        print(f"{players} players, events cut short by rounds: {dict(short)}", flush=True)
    return True


def main() -> None:
    commands = {command.__name__: command for command in (check, speed, limit)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--events", type=int, help="200, or 6 for speed")
    given = parser.parse_args()
    events = given.events or (6 if given.command == "speed" else 200)
    sys.exit(not commands[given.command](range(given.first, given.first + events)))


if __name__ == "__main__":
    main()
