"""Everyone meets everyone, in the order of FIDE's Berger tables."""

from functools import lru_cache

from gacrux.berger import bergertables
from msgspec.structs import replace

from .crosstable import Crosstable, Pairing
from .scoring import forfeit_absent


def total_rounds(players: int, cycles: int = 1) -> int:
    return max(0, players + players % 2 - 1) * cycles


def pair(table: Crosstable) -> tuple[Pairing, ...]:
    number = table.rounds_paired + 1
    players, available = len(table.entrants), table.available
    pairings = [
        Pairing(number, min(seats), None)
        if max(seats) > players
        else forfeit_absent(Pairing(number, *seats), available)
        for seats in _boards(players, number)
    ]
    return tuple(sorted(pairings, key=lambda pairing: pairing.second is None))


def seat_late_entrant(table: Crosstable) -> Crosstable:
    """Once the empty seat of an odd field is taken, the byes so far are its forfeits.

    Otherwise those who had had their bye would have a game fewer to score in than the rest.
    """
    players = len(table.entrants)
    if table.system != "round_robin" or players % 2:
        return table
    pairings = (
        forfeit_absent(Pairing(p.round, *_boards(players, p.round)[0]), available=[p.first])
        if p.second is None
        else p
        for p in table.pairings
    )
    return replace(table, pairings=tuple(pairings))


def _boards(players: int, number: int) -> list[tuple[int, int]]:
    """The last seat is always on the first board. The second time through, the other opens."""
    cycle, index = divmod(number - 1, total_rounds(players))
    boards = _berger_table(players)[index]
    return [(second, first) for first, second in boards] if cycle % 2 else boards


@lru_cache(maxsize=8)
def _berger_table(players: int) -> list[list[tuple[int, int]]]:
    return [
        [(board["white"], board["black"]) for _, board in sorted(boards.items())]
        for _, boards in sorted(bergertables(players)["pairing"].items())
    ]
