"""A stored result, in the terms in which an event scores it."""

from typing import Literal, NamedTuple

import msgspec

from games.models import Match
from games.referee.judging import standings
from games.referee.judging.progress import Progress
from games.referee.judging.snapshot import DOUBLE_FORFEITS, VOID_REASONS
from games.referee.store import loading


class Outcome(NamedTuple):
    #: `forfeit` is a win against someone who did not come.
    kind: Literal["played", "forfeit", "double_forfeit", "void"]
    #: By seat: 1, ½ or 0.
    points: tuple[float, ...]
    #: The seats that lost by not coming.
    no_shows: tuple[int, ...] = ()


def outcome_of(match: Match) -> Outcome | None:
    """None while the match goes on."""
    if (result := loading.result_of(match)) is None:
        return None
    progress = msgspec.json.decode(match.progress, type=Progress)
    seats = range(len(progress.first_ply))
    points = tuple(standings.points(result, seat, progress.places) for seat in seats)
    if len(points) > 1 and all(each == 1 for each in points):
        # A win that everyone shares, as equally rich players do, is a draw.
        points = (0.5,) * len(points)
    if result.reason in ("no_show", "nobody_came"):
        return Outcome("forfeit" if result.winners else "double_forfeit", points, progress.expected)
    if result.reason in DOUBLE_FORFEITS:
        return Outcome("double_forfeit", points)
    return Outcome("void" if result.reason in VOID_REASONS else "played", points)
