"""How often the staff's page mistakes simulated players: python -m benchmarks.engine_help

Half are levels 3 to 5 alone. The others are the same, but take level 7's move half of the time.
"""

import argparse
import math
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import msgspec

from benchmarks.fitting.games import random_opening
from games.five.engine import levels
from games.five.engine.board import name_of
from games.five.engine.core.threats import FIVE
from games.five.engine.engine import shared_engine
from games.five.engine.move_judging import judge_move
from games.five.engine.questions import MoveQuery, MoveVerdict
from games.ratings.elo import elo_changes
from games.rules import Result
from lobby.fair_play import figures
from lobby.fair_play.figures import Figures, Sample

ROUNDS, HELPER, EVEN_MARGIN, LONGEST_GAME = 10, 7, 60, 120


@dataclass
class Player:
    number: int
    level: int
    helped: bool
    rating: int = 1000
    games: list[Sample] = field(default_factory=list)


class Game(msgspec.Struct):
    winners: tuple[int, ...]
    figures: list[Figures]


def play(pair: list[Player], random: Random) -> Game:
    engine, winners = shared_engine(), ()
    position = random_opening(engine, "freestyle", random, EVEN_MARGIN)
    judged: list[list[tuple[MoveVerdict, None]]] = [[], []]
    while not winners and len(position.stones) < LONGEST_GAME:
        player = pair[position.mover]
        level = HELPER if player.helped and random.random() < 0.5 else player.level
        never = time.monotonic() + 3600
        point = levels.choose(engine, position, levels.STRENGTHS[level], random, never)
        moves = tuple(map(name_of, position.in_order()))
        if len(moves) >= figures.BOOK_MOVES:
            verdict = judge_move(MoveQuery(15, "freestyle", moves, name_of(point)))
            judged[position.mover].append((verdict, None))
        engine.set_up(position)
        if engine.threat_at(point, position.mover) == FIVE:
            winners = (position.mover,)
        position = position.then(point)
    return Game(winners, [figures.of_game(moves) for moves in judged])


def season(count: int, kept: Path | None, stop_at: float) -> list[Player]:
    """Each round pairs neighbours in rating, as quick match would."""
    players = [Player(n, 3 + n % 3, helped=n % 6 >= 3) for n in range(count)]
    stored = iter(kept.read_bytes().splitlines() if kept and kept.exists() else ())
    for round_number in range(ROUNDS):
        random = Random(round_number)
        order = sorted(players, key=lambda player: player.rating + random.uniform(-20, 20))
        for board in range(0, count - 1, 2):
            pair = random.sample(order[board : board + 2], 2)
            if line := next(stored, None):
                game = msgspec.json.decode(line, type=Game)
            elif time.monotonic() > stop_at:
                raise SystemExit(f"Stopped in round {round_number + 1}. Run it again to go on.")
            else:
                game = play(pair, Random(f"{round_number} {board}"))
                if kept:
                    with kept.open("ab") as file:
                        file.write(msgspec.json.encode(game) + b"\n")
            ratings = {seat: player.rating for seat, player in enumerate(pair)}
            for seat, change in elo_changes(ratings, Result(game.winners, "")).items():
                pair[seat].games.append(
                    Sample(pair[seat].number, ratings[seat], game.figures[seat])
                )
                pair[seat].rating += change
    return players


def is_called_unusual(player: Player, others: list[Player], games: int) -> bool:
    own = player.games[:games]
    rating = round(sum(game.rating for game in own) / len(own))
    samples = [game for other in others if other is not player for game in other.games]
    peers = figures.nearest(samples, rating)
    return figures.compare((g.figures for g in own), (g.figures for g in peers)).is_unusual


def report(players: list[Player]) -> None:
    alone, helped = ([p for p in players if p.helped == kind] for kind in (False, True))
    for name, group in (("alone", alone), ("helped", helped)):
        for level in (3, 4, 5):
            all_of = figures.total(g.figures for p in group if p.level == level for g in p.games)
            print(
                f"level {level} {name}: agreement {all_of.agreed / all_of.positions:.0%}, "
                f"in hard positions {all_of.hard_agreed / all_of.hard:.0%}, "
                f"chance lost {all_of.percent_lost_a_move:.1f}%"
            )
    for others in (alone, alone + helped[: len(alone) // 9]):
        for games in (5, ROUNDS):
            wronged = sum(is_called_unusual(player, others, games) for player in alone)
            missed = sum(not is_called_unusual(player, others, games) for player in helped)
            print(
                f"{games} games, {len(others) - len(alone)} of {len(others)} others helped: "
                f"{wronged} of {len(alone)} wrongly called unusual, "
                f"{missed} of {len(helped)} missed"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=96)
    parser.add_argument("--keep", type=Path, help="stores the games, so that a run can go on later")
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop after this long")
    given = parser.parse_args()
    report(season(given.players, given.keep, time.monotonic() + given.seconds))


if __name__ == "__main__":
    main()
