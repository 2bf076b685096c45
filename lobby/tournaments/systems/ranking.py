"""The standings, always worked out from the pairings alone."""

from functools import lru_cache
from typing import NamedTuple

from gacrux.tiebreak import tiebreak
from msgspec import Struct

from . import arena, knockout
from .crosstable import Crosstable, Entrant, System
from .fide import gacrux_tournament, single_games
from .round_robin import seat_late_entrant
from .scoring import finished_rounds, game_points, needs_another_game

TIEBREAKS: dict[System, tuple[str, ...]] = {
    "swiss": ("BH/C1", "BH", "SB"),
    "round_robin": ("DE", "SB", "WIN"),
    "knockout": ("ROUND",),
    "arena": ("WIN",),
}


class Standing(Struct, frozen=True):
    # Shared by those who stay level: 1, 2, 2, 4.
    rank: int
    number: int
    points: float
    tiebreaks: dict[str, float]
    # The last tie-break needed to part them from a neighbour on the same points.
    decided_by: str | None = None
    # In an arena: their next game counts double.
    streak: bool = False


class _Row(NamedTuple):
    # Lowest first. Except in a knockout: the points, then one for each tie-break.
    order: tuple[float, ...]
    number: int
    points: float
    values: tuple[float, ...]
    streak: bool = False


def pairing_points(table: Crosstable) -> list[tuple[float, ...] | None]:
    """What each pairing gave each of its players, or None while it is unfinished."""
    if table.system == "arena":
        _, earned = arena.score(table)
        return [
            None if needs_another_game(table, pairing) else points
            for pairing, points in zip(table.pairings, earned, strict=True)
        ]
    listed: list[tuple[float, ...] | None] = []
    for pairing, scored in zip(table.pairings, seat_late_entrant(table).pairings, strict=True):
        by_player = dict(zip(scored.players, game_points(table, scored), strict=False))
        points = tuple(by_player[number] for number in pairing.players)
        listed.append(None if needs_another_game(table, pairing) else points)
    return listed


def standings(table: Crosstable) -> list[Standing]:
    names = TIEBREAKS[table.system]
    rows = sorted(_arena_rows(table) if table.system == "arena" else _rows(table))
    listed: list[Standing] = []
    for index, row in enumerate(rows):
        level = index > 0 and rows[index - 1].order == row.order
        neighbours = rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        depth = max((_agreement(row, other) for other in neighbours), default=0)
        decided = table.system != "knockout" and 0 < depth <= len(names)
        listed.append(
            Standing(
                rank=listed[-1].rank if level else index + 1,
                number=row.number,
                points=row.points,
                tiebreaks=dict(zip(names, row.values, strict=True)),
                decided_by=names[depth - 1] if decided else None,
                streak=row.streak,
            )
        )
    return listed


def _agreement(one: _Row, other: _Row) -> int:
    """On how many criteria two rows are level before they part."""
    differences = (i for i, value in enumerate(one.order) if value != other.order[i])
    return next(differences, len(one.order))


def _arena_rows(table: Crosstable) -> list[_Row]:
    return [
        _Row((-tally.points, -tally.wins), number, tally.points, (tally.wins,), tally.streak)
        for number, tally in arena.score(table)[0].items()
    ]


def _rows(table: Crosstable) -> list[_Row]:
    table = seat_late_entrant(table)
    points = {entrant.number: 0.0 for entrant in table.entrants}
    for pairing in table.pairings:
        for number, earned in zip(pairing.players, game_points(table, pairing), strict=False):
            points[number] += earned
    if table.system == "knockout":
        return [
            _Row((-reached, -ahead), number, points[number], (reached,))
            for number, (reached, ahead) in knockout.progress(table).items()
        ]
    # FIDE's Swiss tie-breaks would take a game in progress for an absence.
    counted = finished_rounds(table) if table.system == "swiss" else table
    entrants = tuple(Entrant(number) for number in points)
    tiebreaks = _fide_tiebreaks(
        Crosstable(table.system, entrants, counted.pairings, games=table.games)
    )
    # Direct encounter is a place among those who are level, so less is better.
    signs = [1 if name == "DE" else -1 for name in TIEBREAKS[table.system]]
    rows = []
    for number, values in tiebreaks.items():
        order = (sign * value for sign, value in zip(signs, values, strict=True))
        rows.append(_Row((-points[number], *order), number, points[number], values))
    return rows


# The standings are asked for after every result, and a Swiss's tie-breaks change once a round.
@lru_cache(maxsize=16)
def _fide_tiebreaks(table: Crosstable) -> dict[int, tuple[float, ...]]:
    names = TIEBREAKS[table.system]
    games = list(single_games(table))
    if not games:
        return {entrant.number: (0.0,) * len(names) for entrant in table.entrants}
    rounds = max(game.round for game in games)
    tournament = gacrux_tournament(table, games, rounds)
    options = {
        "swiss" if table.system == "swiss" else "pre_determined": True,
        "tiebreak": ["PTS", *names],
        "check": False,
    }
    computed = tiebreak(tournament, rounds, options).compute_tiebreaks(tournament, options)
    return {
        row["cid"]: tuple(float(value) for value in row["tiebreakScore"][1:])
        for row in computed["competitors"]
    }
