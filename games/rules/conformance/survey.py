"""Checking a game across its options and seatings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from math import prod
from random import Random
from typing import Any

import msgspec

from games.rules import Chance, Context, Illegal, Setup
from games.rules.conformance import matches
from games.rules.conformance.complaints import require
from games.rules.contract import AnyGame
from games.rules.registry import check_declaration

#: After this many steps in all, a table is played only if it has a trait that none has had.
ENOUGH_STEPS = 15_000
#: Past this many combinations of options, they are drawn by lot.
MOST_OPTION_SETS = 1000


@dataclass(frozen=True, slots=True)
class _Table:
    chosen: dict[str, Any]
    seating: str
    setup: Setup
    seed: int

    @property
    def traits(self) -> set[object]:
        return {*self.chosen.items(), self.seating, self.setup.seats}


def _listed_values(game: AnyGame) -> dict[str, tuple[Any, ...]]:
    declared = msgspec.inspect.type_info(game.options_type)
    assert isinstance(declared, msgspec.inspect.StructType)
    values: dict[str, tuple[Any, ...]] = {}
    for option in declared.fields:
        kind = option.type
        if isinstance(kind, msgspec.inspect.Metadata):
            kind = kind.type
        if isinstance(kind, msgspec.inspect.LiteralType):
            values[option.name] = kind.values
        elif isinstance(kind, msgspec.inspect.BoolType):
            values[option.name] = (False, True)
    return values


def _option_sets(game: AnyGame, exhaustive: bool) -> list[dict[str, Any]]:
    values, random = _listed_values(game), Random(0)
    if exhaustive or prod(map(len, values.values())) <= MOST_OPTION_SETS:
        return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]
    return [
        {name: random.choice(listed) for name, listed in values.items()}
        for _ in range(MOST_OPTION_SETS)
    ]


def _seatings(game: AnyGame) -> Iterator[tuple[str, Setup]]:
    for seats in range(game.min_seats, game.max_seats + 1):
        yield "full", Setup(seats)
        if spare := seats - game.min_seats:
            yield "first seat vacant", Setup(seats, 1, (0,))
            yield "fewest players", Setup(seats, 0, tuple(range(1, spare + 1)))


def _tables(game: AnyGame, exhaustive: bool) -> list[_Table]:
    """Shuffled, so that the first few are a fair sample."""
    pairs = product(_option_sets(game, exhaustive), _seatings(game))
    tables = [
        _Table(chosen, name, setup, seed) for seed, (chosen, (name, setup)) in enumerate(pairs)
    ]
    Random(0).shuffle(tables)
    return tables


def _is_accepted(game: AnyGame, options: Any, table: _Table) -> bool:
    try:
        game.check_options(options, table.setup.seats)
        game.start(options, table.setup, Context(0, Chance(Random(table.seed))))
    except Illegal:
        return False
    return True


def check_all(
    game: AnyGame, *, exhaustive: bool = False, report: Callable[[str], object] = lambda line: None
) -> int:
    """Play a match for each set of options and seating. Returns how many, and reports each.

    Unless `exhaustive`, a large game gets a sample that has every listed value of an option, size
    of table and kind of seating, and only some of a long match's later steps are inspected.
    """
    check_declaration(game)
    tables, covered = _tables(game, exhaustive), set[object]()
    played = steps = left_out = 0
    for table in tables:
        if not exhaustive and steps >= ENOUGH_STEPS and table.traits <= covered:
            left_out += 1
            continue
        options = game.options_type(**table.chosen)
        seats, vacant = table.setup.seats, table.setup.vacant
        named = f"{options}, seats={seats}, seed={table.seed}, vacant={vacant}"
        try:
            if not _is_accepted(game, options, table):
                continue
            pools = ("", *game.rating_pools)
            require(game.rating_pool(options) in pools, "`rating_pool` is not in `rating_pools`")
            playout = matches.begin(game, options, seats, table.seed, vacant, exhaustive)
            matches.finish(playout)
        except Exception as error:
            error.add_note(f"It happened in check_game(game, {named}).")
            raise
        played, steps = played + 1, steps + len(playout.past)
        covered |= table.traits
        report(f"{played}. {named}: {len(playout.past):,} steps")
    require(played, "the game accepts no options and seating at all")
    if left_out:
        report(f"{left_out:,} of {len(tables):,} tables are left to an exhaustive run.")
    return played
