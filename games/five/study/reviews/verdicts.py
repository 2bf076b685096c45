"""What a review keeps of the engine's findings about each position."""

from msgspec import Struct

from games.five.engine.questions import Findings, Query
from games.five.records.model import Record
from games.rules.caro.positions import follow

#: Sixty positions then take nine seconds of one core.
SECONDS_A_POSITION = 0.15
LONGEST_LINE = 5


class Verdict(Struct, frozen=True, omit_defaults=True):
    #: Of the side to move.
    chance: float
    #: Best play. If `forced`, all of the win, which was checked against the rules.
    line: tuple[str, ...] = ()
    forced: bool = False


def positions_in(record: Record) -> int:
    """The one before each move, and the last too if play could go on from it."""
    return len(record.moves) + (not follow(record.size, record.rule, record.moves).over)


def query_for(record: Record, count: int) -> Query:
    return Query(record.size, record.rule, record.moves[:count], SECONDS_A_POSITION)


def verdict_from(findings: Findings) -> Verdict:
    if findings.forced_win:
        return Verdict(1, findings.forced_win, forced=True)
    best = findings.lines[0]
    return Verdict(round(best.chance, 3), best.moves[:LONGEST_LINE])
