"""Who plays whom, and who is ahead: plain functions of a crosstable, with no database."""

from .arena import pair_arena
from .crosstable import Crosstable, End, Entrant, Pairing, Result, System
from .knockout import winner
from .planning import Suggestion, most_swiss_rounds, suggest
from .ranking import TIEBREAKS, Standing, pairing_points, standings
from .rounds import pair_round, takes_late_entry, total_rounds
from .scoring import awarded_results, game_points, needs_another_game
from .trf_file import Header, trf

__all__ = [
    "TIEBREAKS",
    "Crosstable",
    "End",
    "Entrant",
    "Header",
    "Pairing",
    "Result",
    "Standing",
    "Suggestion",
    "System",
    "awarded_results",
    "game_points",
    "most_swiss_rounds",
    "needs_another_game",
    "pair_arena",
    "pair_round",
    "pairing_points",
    "standings",
    "suggest",
    "takes_late_entry",
    "total_rounds",
    "trf",
    "winner",
]
