"""No rounds: whoever is free plays someone near them, and a run of wins counts double."""

from collections.abc import Callable, Collection

from msgspec import Struct

from .crosstable import Crosstable, Pairing
from .scoring import needs_another_game, scored_games

WIN_POINTS = 2
WINS_FOR_STREAK = 2


class Tally(Struct):
    points: float = 0
    wins: int = 0
    wins_in_a_row: int = 0

    @property
    def streak(self) -> bool:
        return self.wins_in_a_row >= WINS_FOR_STREAK

    def add(self, game_points: float) -> float:
        earned = game_points * WIN_POINTS * (2 if self.streak else 1)
        self.points += earned
        if game_points == 1:
            self.wins += 1
            self.wins_in_a_row += 1
        else:
            self.wins_in_a_row = 0
        return earned


def score(table: Crosstable) -> tuple[dict[int, Tally], list[tuple[float, float]]]:
    """Each player's tally, and what each pairing has earned its players."""
    tallies = {entrant.number: Tally() for entrant in table.entrants}
    earned = []
    for pairing in table.pairings:
        first = second = 0.0
        if pairing.second is not None:
            for game in scored_games(table, pairing):
                first += tallies[pairing.first].add(game.first)
                second += tallies[pairing.second].add(game.second)
        earned.append((first, second))
    return tallies, earned


def pair_arena(
    table: Crosstable, free: Collection[int], patient: bool = True
) -> tuple[Pairing, ...]:
    """Pair those who are free and present.

    Last opponents meet again only if they have nobody else. While `patient`, they first wait
    for those who are still playing.
    """
    available = table.available
    playing = {n for p in table.pairings if needs_another_game(table, p) for n in p.players}
    waiting = available.intersection(free) - playing
    if len(waiting) < 2:
        return ()

    last_opponent: dict[int, int] = {}
    last_paired = dict.fromkeys(waiting, -1)
    openings = dict.fromkeys(waiting, 0)
    opened_last: dict[int, bool] = {}
    for index, pairing in enumerate(table.pairings):
        for player, opponent in zip(pairing.players, pairing.players[::-1], strict=True):
            if player in waiting:
                last_opponent[player], last_paired[player] = opponent, index
                opened_last[player] = player == pairing.first
                openings[player] += 1 if opened_last[player] else -1

    def may_meet(one: int, other: int) -> bool:
        return last_opponent.get(one) != other and last_opponent.get(other) != one

    tallies, _ = score(table)
    order = sorted(waiting, key=lambda n: (-tallies[n].points, -tallies[n].wins, n))
    # In an odd field one of those paired last sits out, so that nobody waits time after time.
    fields = [order]
    if len(order) % 2:
        latest = sorted(order, key=lambda n: (last_paired[n], n), reverse=True)[:3]
        fields = [[n for n in order if n != out] for out in latest]
    pairs, left = min((_neighbours(f, may_meet) for f in fields), key=lambda made: len(made[1]))
    if not (patient and playing & available):
        pairs += zip(left[::2], left[1::2], strict=True)
    seated = (
        sorted(pair, key=lambda n: (openings[n], opened_last.get(n, False), n)) for pair in pairs
    )
    return tuple(Pairing(1, first, second) for first, second in seated)


def _neighbours(
    order: list[int], may_meet: Callable[[int, int], bool]
) -> tuple[list[tuple[int, int]], list[int]]:
    """Pairs of the nearest who may meet, and who is left over."""
    pairs: list[tuple[int, int]] = []
    left: list[int] = []
    for player in order:
        other = next((other for other in left if may_meet(other, player)), None)
        if other is None:
            left.append(player)
        else:
            left.remove(other)
            pairs.append((other, player))
    # Two who may not meet swap partners with the lowest pair that can take them.
    for index in reversed(range(len(pairs))):
        if not left:
            break
        upper, lower = pairs[index]
        for one, other in (left[:2], left[1::-1]):
            if may_meet(upper, one) and may_meet(lower, other):
                pairs[index] = (upper, one)
                pairs.append((lower, other))
                del left[:2]
                break
    return pairs, left
