"""A seeded bracket. Each player's place in it follows from their number alone."""

from collections import Counter
from itertools import groupby

from .crosstable import Crosstable, End, Pairing
from .scoring import forfeit_absent, game_points, needs_another_game


def total_rounds(players: int) -> int:
    return max(0, players - 1).bit_length()


def winner(table: Crosstable, pairing: Pairing) -> int | None:
    """Who goes through: nobody yet if it is unfinished, and nobody at all if both are out."""
    if pairing.second is None:
        return pairing.first
    if pairing.overtime or needs_another_game(table, pairing):
        return None
    first, second = game_points(table, pairing)
    last = pairing.results[-1]
    if first == second and last.forfeit:
        first, second = last.first, last.second
    if first != second:
        return pairing.first if first > second else pairing.second
    return min(pairing.players) if first else None


def pair(table: Crosstable) -> tuple[Pairing, ...] | End:
    number, rounds = table.rounds_paired + 1, total_rounds(len(table.entrants))
    previous = [(p, winner(table, p)) for p in table.pairings if p.round == number - 1]
    if previous:
        left = [won for _, won in previous if won]
    else:
        left = [entrant.number for entrant in table.entrants]
    if len(left) < 2:
        return End.COMPLETE

    opened = Counter(p.first for p in table.pairings if p.second is not None)
    available = table.available

    def match(players: list[int], third_place: bool = False) -> Pairing:
        first, *rest = sorted(players, key=lambda player: (opened[player], player))
        pairing = Pairing(number, first, rest[0] if rest else None, third_place=third_place)
        return forfeit_absent(pairing, available)

    line = {seed: index for index, seed in enumerate(_bracket(rounds))}
    left.sort(key=line.__getitem__)
    pairings = [match(list(met)) for _, met in groupby(left, lambda seed: line[seed] >> number)]
    if table.third_place and number == rounds:
        losers = [player for p, won in previous for player in p.players if player != won]
        if len(losers) == 2:
            pairings.append(match(losers, third_place=True))
    return tuple(sorted(pairings, key=lambda pairing: pairing.second is None))


def progress(table: Crosstable) -> dict[int, tuple[int, bool]]:
    """Each player's round reached, and whether they are ahead of those who went out in it.

    Only the latest round's results are read, so correcting an earlier one moves nobody.
    """
    latest = table.rounds_paired
    reached = {entrant.number: (1, not latest) for entrant in table.entrants}
    for pairing in sorted(table.pairings, key=lambda pairing: pairing.round):
        won = winner(table, pairing) if pairing.round == latest else None
        playing = pairing.round == latest and needs_another_game(table, pairing)
        for player in pairing.players:
            if pairing.third_place:
                reached[player] = (pairing.round - 1, player == won)
            elif player == won:
                reached[player] = (pairing.round + 1, True)
            else:
                reached[player] = (pairing.round, playing)
    return reached


def _bracket(rounds: int) -> list[int]:
    """The seeds from top to bottom. Those past the last entrant are byes for the best."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds
