"""Between scores, the groups of `Game.ranking`, and each seat's place."""

from collections.abc import Iterable, Mapping, Sequence


def ranked_by(scores: Mapping[int, float]) -> list[list[int]]:
    """The seats with the highest score first."""
    levels = sorted(set(scores.values()), reverse=True)
    return [sorted(seat for seat in scores if scores[seat] == level) for level in levels]


def places_in(ranking: Sequence[Sequence[int]], seats: Iterable[int]) -> dict[int, int]:
    """By seat, from 0. Seats that the ranking leaves out come last."""
    listed = {seat: place for place, group in enumerate(ranking) for seat in group}
    return {seat: listed.get(seat, len(ranking)) for seat in seats}
