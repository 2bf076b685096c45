"""Who wins, who comes where, and for whom a match counts."""

from collections.abc import Iterable, Sequence

from games.referee.table import ABORTED, VOID_REASONS, Table
from games.rules import Result
from games.rules.rankings import places_in

#: The reason when only one side is left, but for bots that play for those who gave up.
LAST_STANDING = "last_standing"


def _without(seats: Iterable[int], others: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in others)


def contenders(table: Table) -> tuple[int, ...]:
    """The players who can still win."""
    return _without(table.players, [*table.out, *table.play.progress.forfeited])


def count_sides(table: Table, seats: Iterable[int]) -> int:
    return len({table.game.team(table.options, seat) for seat in seats})


def _best_of(table: Table, seats: Sequence[int]) -> tuple[int, ...]:
    places = places_in(table.game.ranking(table.play.state), seats)
    return tuple(seat for seat in seats if places[seat] == min(places.values()))


def took_part(table: Table) -> tuple[int, ...]:
    """The players, less people for whom every move was made."""
    return _without(table.players, table.play.progress.moved_for)


def _is_one_sided(table: Table) -> bool:
    if not table.play.progress.moved_for:
        return False
    return count_sides(table, took_part(table)) < min(2, count_sides(table, table.players))


def is_under_way(table: Table) -> bool:
    """Until then the match can be aborted, and nobody can lose it by giving up."""
    return all(table.play.progress.first_ply) and not _is_one_sided(table)


def counts(table: Table) -> bool:
    """Whether the result goes into the records of those who took part."""
    result = table.play.result
    if result is None or result.reason in VOID_REASONS:
        return False
    return is_under_way(table) and table.game.may_be_rated(table.options)


def after_forfeit(table: Table, seat: int, reason: str) -> Result:
    if not is_under_way(table):
        return ABORTED
    game, options = table.game, table.options
    rivals = [s for s in contenders(table) if game.team(options, s) != game.team(options, seat)]
    return Result(_best_of(table, rivals), reason)


def after_step(before: Table, table: Table) -> Result | None:
    """The game's own result, as far as it can stand. None while the match goes on."""
    result, forfeited = table.game.result(table.play.state), table.play.progress.forfeited
    if result is None and forfeited and count_sides(table, contenders(table)) < 2:
        result = Result(forfeited, LAST_STANDING)
    if result is None or not result.winners:
        return result
    if _is_one_sided(table):
        return ABORTED
    winners = _without(result.winners, forfeited)
    # One step may have put out all who were left.
    return Result(
        winners or _best_of(table, contenders(table) or contenders(before)), result.reason
    )


def places(table: Table, result: Result) -> tuple[int, ...]:
    """Winners, then the rest by the game's ranking, then those who are out, then who gave up."""
    if result.reason in VOID_REASONS:
        return ()
    seats, out = range(len(table.seats)), table.out
    ranked = places_in(table.game.ranking(table.play.state) if result.winners else (), seats)

    def order(seat: int) -> tuple[int, int]:
        if seat in result.winners:
            return (0, 0)
        if seat in table.play.progress.forfeited or seat not in table.players:
            return (3, 0)
        return (2 if seat in out else 1, ranked[seat])

    levels = sorted(set(map(order, seats)))
    return tuple(levels.index(order(seat)) for seat in seats)


def points(result: Result, seat: int, places: Sequence[int] = ()) -> float:
    """A draw is shared only by those who were still in the game."""
    if result.winners:
        return float(seat in result.winners)
    return 0 if result.reason in VOID_REASONS or (places and places[seat]) else 0.5
