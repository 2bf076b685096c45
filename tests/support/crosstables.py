"""Short ways to write a crosstable and to play its rounds."""

from msgspec.structs import replace

from lobby.tournaments.systems import (
    Crosstable,
    End,
    Entrant,
    Result,
    needs_another_game,
    pair_round,
    standings,
)

WIN, DRAW, LOSS = Result(1, 0), Result(0.5, 0.5), Result(0, 1)


def event(system, players, *pairings, **settings):
    entrants = tuple(Entrant(number) for number in range(1, players + 1))
    return Crosstable(system, entrants, pairings, **settings)


def without(table, *numbers):
    """The table with these players, and no others, unavailable."""
    entrants = (replace(e, available=e.number not in numbers) for e in table.entrants)
    return replace(table, entrants=tuple(entrants))


def with_late_entrant(table):
    return replace(table, entrants=(*table.entrants, Entrant(len(table.entrants) + 1)))


def better_seed_wins(pairing):
    return WIN if pairing.first < pairing.second else LOSS


def play_round(table, result=better_seed_wins):
    for pairing in pair_round(table):
        while needs_another_game(table, pairing):
            pairing = replace(pairing, results=(*pairing.results, result(pairing)))
        table = replace(table, pairings=(*table.pairings, pairing))
    return table


def play_all(table, result=better_seed_wins):
    while not isinstance(pair_round(table), End):
        table = play_round(table, result)
    return table


def seats(pairings):
    return [(pairing.first, pairing.second) for pairing in pairings]


def ranks(table):
    return {row.number: row.rank for row in standings(table)}


def points(table):
    return {row.number: row.points for row in standings(table)}
