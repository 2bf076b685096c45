"""When a pairing is over, and what its games are worth."""

from collections.abc import Container, Sequence
from itertools import product
from operator import eq

from msgspec.structs import replace

from .crosstable import Crosstable, Pairing, Result

# After this many more games a level knockout pairing goes to the higher seed.
MOST_EXTRA_GAMES = 4


def needs_another_game(table: Crosstable, pairing: Pairing) -> bool:
    results = pairing.results
    if pairing.second is None or pairing.overtime or (results and results[-1].forfeit):
        return False
    if len(results) < table.games:
        return True
    if table.system != "knockout" or len(results) >= table.games + MOST_EXTRA_GAMES:
        return False
    first, second = game_points(table, pairing)
    # An organiser's 0-0 puts both out.
    return first == second != 0


def scored_games(table: Crosstable, pairing: Pairing) -> tuple[Result, ...]:
    """The results, with a bye or a forfeit written out for each game that it stands for."""
    if pairing.second is None:
        return (Result(1 if table.system == "swiss" else 0, 0),) * table.games
    results = () if pairing.overtime else pairing.results
    if results and results[-1].forfeit:
        return results + results[-1:] * (table.games - len(results))
    return results


def game_points(table: Crosstable, pairing: Pairing) -> tuple[float, float]:
    first = second = 0.0
    for game in scored_games(table, pairing):
        first += game.first
        second += game.second
    return first, second


def forfeit_absent(pairing: Pairing, available: Container[int]) -> Pairing:
    """A new pairing, already lost by whichever of its players is not available."""
    there = [number in available for number in pairing.players]
    if pairing.second is None or all(there):
        return pairing
    return replace(pairing, results=(Result(float(there[0]), float(there[1]), forfeit=True),))


def awarded_results(
    table: Crosstable, points: Sequence[float], forfeit: bool = False, played: Sequence[Result] = ()
) -> tuple[Result, ...]:
    """Results that add up to an organiser's game points, and differ least from those `played`."""
    scores = [(half / 2, table.games - half / 2) for half in range(2 * table.games + 1)]
    if forfeit:
        scores = [scores[0], scores[-1]]
    elif table.system == "knockout":
        # Later rounds may exist already, so the pairing cannot be left to play on.
        scores = [(first, second) for first, second in scores if first != second]
    scores.append((0, 0))
    if tuple(points) not in scores:
        choices = ", ".join(f"{first:g}-{second:g}" for first, second in scores)
        raise ValueError(f"The points must be one of {choices}.")
    if forfeit:
        return (Result(points[0] / table.games, points[1] / table.games, forfeit=True),)
    if not any(points):
        return (Result(0, 0),) * table.games
    ways = product((Result(1, 0), Result(0.5, 0.5), Result(0, 1)), repeat=table.games)
    fitting = (way for way in ways if sum(game.first for game in way) == points[0])
    return max(fitting, key=lambda way: sum(map(eq, way, played)))


def finished_rounds(table: Crosstable) -> Crosstable:
    """The table without the round that is being played."""
    last = table.rounds_paired
    if any(p.round == last and needs_another_game(table, p) for p in table.pairings):
        return replace(table, pairings=tuple(p for p in table.pairings if p.round < last))
    return table
