"""The arithmetic of the evidence. Plain Python."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from games.five.engine.questions import MoveVerdict

#: A game's first moves may be known by heart.
BOOK_MOVES = 4
#: So many games of others stand for a rating, and no more than so many of one person.
PEER_GAMES, GAMES_OF_ONE_PEER = 60, 10
#: With fewer hard positions, of the player or of the others, nothing is said.
FEWEST_OWN, FEWEST_USUAL = 10, 40
FEWEST_TIMES = 5
#: The `Comparison.excess` from which staff are told that agreement is unusual. By
#: chance alone, about one player in a hundred reaches it.
UNUSUAL = 2.3


class Figures(NamedTuple):
    """Of one game or of several, in the positions that were not forced."""

    positions: int = 0
    agreed: int = 0
    hard: int = 0
    hard_agreed: int = 0
    chance_lost: float = 0
    #: The standard deviation of a game's move times, over their mean.
    time_spread: float | None = None

    @property
    def percent_lost_a_move(self) -> float:
        return 100 * self.chance_lost / self.positions


class Sample(NamedTuple):
    user: int
    rating: int
    figures: Figures


class Comparison(NamedTuple):
    own: Figures
    usual: Figures
    #: How far agreement in hard positions is above the usual, in standard errors.
    excess: float | None

    @property
    def is_unusual(self) -> bool:
        return self.excess is not None and self.excess >= UNUSUAL


def of_game(moves: Iterable[tuple[MoveVerdict, float | None]]) -> Figures:
    """Each move comes with the seconds that it took, if they mean anything."""
    free = [(verdict, seconds) for verdict, seconds in moves if not verdict.forced]
    verdicts = [verdict for verdict, _ in free]
    times = [seconds for _, seconds in free if seconds is not None]
    has_spread = len(times) >= FEWEST_TIMES and any(times)
    return Figures(
        positions=len(verdicts),
        agreed=sum(verdict.agreed for verdict in verdicts),
        hard=sum(verdict.hard for verdict in verdicts),
        hard_agreed=sum(verdict.hard and verdict.agreed for verdict in verdicts),
        chance_lost=sum(verdict.chance_lost for verdict in verdicts),
        time_spread=statistics.pstdev(times) / statistics.fmean(times) if has_spread else None,
    )


def total(games: Iterable[Figures]) -> Figures:
    every = list(games)
    spreads = [game.time_spread for game in every if game.time_spread is not None]
    return Figures(
        positions=sum(game.positions for game in every),
        agreed=sum(game.agreed for game in every),
        hard=sum(game.hard for game in every),
        hard_agreed=sum(game.hard_agreed for game in every),
        chance_lost=sum(game.chance_lost for game in every),
        time_spread=statistics.fmean(spreads) if spreads else None,
    )


def compare(own_games: Iterable[Figures], usual_games: Iterable[Figures]) -> Comparison:
    """The usual test of whether two proportions differ."""
    own, usual = total(own_games), total(usual_games)
    if own.hard < FEWEST_OWN or usual.hard < FEWEST_USUAL:
        return Comparison(own, usual, None)
    share = (own.hard_agreed + usual.hard_agreed) / (own.hard + usual.hard)
    error = math.sqrt(share * (1 - share) * (1 / own.hard + 1 / usual.hard))
    difference = own.hard_agreed / own.hard - usual.hard_agreed / usual.hard
    return Comparison(own, usual, difference / error if error else 0)


class _Rated(Protocol):
    @property
    def user(self) -> int: ...
    @property
    def rating(self) -> int: ...


RatedT = TypeVar("RatedT", bound=_Rated)


def nearest(games: Iterable[RatedT], rating: int) -> list[RatedT]:
    """The games of others that stand for a rating."""
    chosen: list[RatedT] = []
    taken: Counter[int] = Counter()
    for game in sorted(games, key=lambda game: abs(game.rating - rating)):
        taken[game.user] += 1
        if taken[game.user] <= GAMES_OF_ONE_PEER:
            chosen.append(game)
    return chosen[:PEER_GAMES]
