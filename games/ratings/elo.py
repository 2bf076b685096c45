"""The Elo formula, for any number of players. Plain Python."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from games.rules import Result

K = 32


def elo_changes(
    ratings: Mapping[int, int],
    result: Result,
    last: Collection[int] = (),
    places: Sequence[int] = (),
    teams: Sequence[int] = (),
) -> dict[int, int]:
    """By seat. Each pair of rivals trades a whole number, so the changes sum to zero.

    Those in `last` rank below everyone else. With no `places`, all who did not win are level.
    """
    ranks = {
        seat: (1, 0)
        if seat in last
        else (0, places[seat] if places else seat not in result.winners)
        for seat in ratings
    }
    changes = dict.fromkeys(ratings, 0)
    for one, other in combinations(ratings, 2):
        drew = not (result.winners or one in last or (places and places[one]))
        # Partners, two winners, and two losers who are level did not beat each other.
        if (teams and teams[one] == teams[other]) or (ranks[one] == ranks[other] and not drew):
            continue
        score = 0.5 if ranks[one] == ranks[other] else float(ranks[one] < ranks[other])
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        traded = round(K * (score - expected))
        changes[one] += traded
        changes[other] -= traded
    return changes
