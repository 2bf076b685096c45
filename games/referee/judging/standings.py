"""Who wins, who comes where, and for whom a match counts."""

from collections.abc import Iterable, Sequence

from games.referee.judging.snapshot import ABORTED, VOID_REASONS, RoomSnapshot
from games.rules import Result
from games.rules.rankings import places_in

#: The reason when only one side is left, but for bots that play for those who gave up.
LAST_STANDING = "last_standing"


def _without(seats: Iterable[int], others: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in others)


def contenders(room: RoomSnapshot) -> tuple[int, ...]:
    """The players who can still win."""
    return _without(room.players, [*room.out, *room.progress.forfeited])


def count_sides(room: RoomSnapshot, seats: Iterable[int]) -> int:
    return len({room.game.team(room.options, seat) for seat in seats})


def _best_of(room: RoomSnapshot, seats: Sequence[int]) -> tuple[int, ...]:
    places = places_in(room.game.ranking(room.state), seats)
    return tuple(seat for seat in seats if places[seat] == min(places.values()))


def took_part(room: RoomSnapshot) -> tuple[int, ...]:
    """The players, less people for whom every move was made."""
    return _without(room.players, room.progress.moved_for)


def _is_one_sided(room: RoomSnapshot) -> bool:
    if not room.progress.moved_for:
        return False
    return count_sides(room, took_part(room)) < min(2, count_sides(room, room.players))


def is_under_way(room: RoomSnapshot) -> bool:
    """Whether every side has moved. Only then does the match enter anyone's record."""
    return all(room.progress.first_ply) and not _is_one_sided(room)


def loses_by_giving_up(room: RoomSnapshot) -> bool:
    """If not, giving up aborts the match."""
    return is_under_way(room) or not room.policy.abort


def counts(room: RoomSnapshot) -> bool:
    """Whether the result goes into the records of those who took part."""
    result = room.current_match.result
    if result is None or result.reason in VOID_REASONS:
        return False
    return is_under_way(room) and room.game.may_be_rated(room.options)


def after_forfeit(room: RoomSnapshot, seat: int, reason: str) -> Result:
    if not loses_by_giving_up(room):
        return ABORTED
    game, options = room.game, room.options
    rivals = [s for s in contenders(room) if game.team(options, s) != game.team(options, seat)]
    return Result(_best_of(room, rivals), reason)


def after_step(before: RoomSnapshot, room: RoomSnapshot) -> Result | None:
    """The game's own result, as far as it can stand. None while the match goes on."""
    result, forfeited = room.game.result(room.state), room.progress.forfeited
    if result is None and forfeited and count_sides(room, contenders(room)) < 2:
        result = Result(forfeited, LAST_STANDING)
    if result is None or not result.winners:
        return result
    if _is_one_sided(room) and room.policy.abort:
        return ABORTED
    winners = _without(result.winners, forfeited)
    # One step may have put out all who were left.
    return Result(winners or _best_of(room, contenders(room) or contenders(before)), result.reason)


def places(room: RoomSnapshot, result: Result) -> tuple[int, ...]:
    """Winners, then the rest by the game's ranking, then those who are out, then who gave up."""
    if result.reason in VOID_REASONS:
        return ()
    seats, out = range(len(room.seats)), room.out
    ranked = places_in(room.game.ranking(room.state) if result.winners else (), seats)

    def order(seat: int) -> tuple[int, int]:
        if seat in result.winners:
            return (0, 0)
        if seat in room.progress.forfeited or seat not in room.players:
            return (3, 0)
        return (2 if seat in out else 1, ranked[seat])

    levels = sorted(set(map(order, seats)))
    return tuple(levels.index(order(seat)) for seat in seats)


def points(result: Result, seat: int, places: Sequence[int] = ()) -> float:
    """A draw is shared only by those who were still in the game."""
    if result.winners:
        return float(seat in result.winners)
    return 0 if result.reason in VOID_REASONS or (places and places[seat]) else 0.5
