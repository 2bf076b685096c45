"""Between the stored rows and the plain crosstable that `systems` works on."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, cast

from msgspec.structs import astuple, replace

from lobby.tournaments import systems
from lobby.tournaments.models import Entry, Pairing, Tournament


class PairingRow(NamedTuple):
    """A `Pairing` without the cost of a model, since an arena has thousands."""

    id: int
    round: int
    board: int
    first_id: int
    second_id: int | None
    third_place: bool
    results: list[list[Any]]
    ended_at: int | None
    overtime: bool
    awarded: bool
    paused: bool


class Table(NamedTuple):
    crosstable: systems.Crosstable
    #: By number.
    entries: dict[int, Entry]
    #: In the order of the crosstable's.
    pairings: list[PairingRow]


def results_of(pairing: Pairing | PairingRow) -> tuple[systems.Result, ...]:
    return tuple(systems.Result(*game) for game in pairing.results)


def stored(results: Iterable[systems.Result]) -> list[list[Any]]:
    return [list(astuple(result)) for result in results]


def rules_of(tournament: Tournament) -> systems.Crosstable:
    """A crosstable with nobody in it, which is enough to score one pairing."""
    return systems.Crosstable(
        cast(systems.System, tournament.system),
        (),
        rounds=tournament.rounds or 0,
        games=tournament.games,
        cycles=tournament.cycles,
        third_place=tournament.third_place,
    )


def alone(pairing: Pairing) -> systems.Pairing:
    """The pairing as between players 1 and 2."""
    second = 2 if pairing.second_id else None
    return systems.Pairing(pairing.round, 1, second, results_of(pairing), overtime=pairing.overtime)


def seeded(entries: Iterable[Entry]) -> dict[int, Entry]:
    """The numbers that they would get if the tournament started now."""
    playing = (entry for entry in entries if entry.is_available)
    return dict(enumerate(sorted(playing, key=lambda entry: (-entry.rating, entry.pk)), start=1))


def load(tournament: Tournament) -> Table:
    # Pairings first: outside a transaction, that way none can name an entry that was not read.
    rows = tournament.pairings.order_by("round", "board").values_list(*PairingRow._fields)
    pairings = [PairingRow(*row) for row in rows]
    everyone: Sequence[Entry] = list(tournament.entries.select_related("user").order_by("number"))
    entries = {entry.number: entry for entry in everyone if entry.number} or seeded(everyone)
    numbers: dict[int | None, int] = {entry.pk: number for number, entry in entries.items()}
    crosstable = replace(
        rules_of(tournament),
        entrants=tuple(
            systems.Entrant(number, rating=entry.rating, available=entry.is_available)
            for number, entry in entries.items()
        ),
        pairings=tuple(
            systems.Pairing(
                row.round,
                numbers[row.first_id],
                numbers.get(row.second_id),
                results_of(row),
                row.third_place,
                row.overtime,
            )
            for row in pairings
        ),
    )
    return Table(crosstable, entries, pairings)


def ranked(table: Table) -> list[tuple[int | None, systems.Standing]]:
    """Ranks among the people. The house bot comes last, and has none."""
    standings = systems.standings(table.crosstable)
    bots = [row for row in standings if table.entries[row.number].bot]
    people = (row for row in standings if row not in bots)
    return [
        *((row.rank - sum(bot.rank < row.rank for bot in bots), row) for row in people),
        *((None, row) for row in bots),
    ]
