"""Games between the computer's levels, each with the verdicts that its review would store."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
from msgspec import Struct

from games.five.engine import player
from games.five.engine.analysis import analyse
from games.five.records.model import Record, winner_on_board
from games.five.study.reviews.verdicts import Verdict, positions_in, query_for, verdict_from
from games.rules.caro.levels import LEVELS
from games.rules.caro.positions import follow
from games.rules.caro.winning import Rule
from games.rules.contract import Thinking

SIZE = 15
#: A game that lasts longer is left without a result.
LONGEST = 70
#: The strongest levels are hurried, since any moves will do for a review.
THINK_SECONDS = 0.1


class Reviewed(Struct):
    record: Record
    verdicts: list[Verdict]


def play(seed: int) -> Record:
    """The rules take turns, and each side's level is drawn."""
    random, rules = Random(seed), get_args(Rule)
    rule, levels = rules[seed % len(rules)], random.choices(list(LEVELS), k=2)
    moves: tuple[str, ...] = ()
    while not (standing := follow(SIZE, rule, moves)).over and len(moves) < LONGEST:
        view, seat = {"rule": rule, "size": SIZE, "moves": moves, "phase": "play"}, len(moves) % 2
        thinking = Thinking(levels[seat], random, time.monotonic() + THINK_SECONDS)
        moves += (msgspec.to_builtins(player.bot(view, seat, thinking))["at"],)
    return Record(SIZE, rule, moves, winner_on_board(standing, len(moves)), *levels)


def judged(record: Record) -> Reviewed:
    queries = (query_for(record, count) for count in range(positions_in(record)))
    return Reviewed(record, [verdict_from(analyse(query)) for query in queries])


def reviewed_games(count: int, store: Path | None) -> Iterator[Reviewed]:
    """Those in `store` come first, and the others are added to it as they are played."""
    kept = store.read_bytes().splitlines() if store and store.exists() else []
    yield from (msgspec.json.decode(line, type=Reviewed) for line in kept[:count])
    for seed in range(len(kept), count):
        game = judged(play(seed))
        if store:
            with store.open("ab") as file:
                file.write(msgspec.json.encode(game) + b"\n")
        yield game
