"""The next round, and how many there are, in whichever system."""

from . import knockout, round_robin, swiss
from .crosstable import Crosstable, End, Pairing
from .scoring import finished_rounds


def pair_round(table: Crosstable) -> tuple[Pairing, ...] | End:
    """The next round in board order. Byes and walkovers come back already finished.

    A large Swiss takes seconds, so pair it in a worker process.
    """
    if table.system == "arena":
        raise ValueError("An arena has no rounds.")
    paired = table.rounds_paired
    if finished_rounds(table).rounds_paired < paired:
        raise ValueError(f"Round {paired} is not over.")
    if paired and paired >= total_rounds(table):
        return End.COMPLETE
    # A bracket that has begun runs out by walkovers.
    if len(table.available) < 2 and not (table.system == "knockout" and paired):
        return End.TOO_FEW_PLAYERS
    if table.system == "swiss":
        return swiss.pair(table)
    return round_robin.pair(table) if table.system == "round_robin" else knockout.pair(table)


def total_rounds(table: Crosstable) -> int:
    match table.system:
        case "swiss":
            return table.rounds
        case "round_robin":
            return round_robin.total_rounds(len(table.entrants), table.cycles)
        case "knockout":
            return knockout.total_rounds(len(table.entrants))
        case "arena":
            return 0


def takes_late_entry(table: Crosstable) -> bool:
    if table.system == "arena" or not table.pairings:
        return True
    if table.system == "knockout" or table.rounds_paired >= total_rounds(table):
        return False
    # A round robin has room only in the empty seat of an odd field.
    return table.system == "swiss" or len(table.entrants) % 2 == 1
