"""FIDE's Dutch system (C.04.3, February 2026), by the gacrux library."""

from msgspec.structs import replace

from .crosstable import Crosstable, End, Pairing, Result
from .fide import gacrux_tournament
from .scoring import game_points


def pair(table: Crosstable) -> tuple[Pairing, ...] | End:
    # These bring networkx, which only the process that pairs should have to load.
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    number = table.rounds_paired + 1
    meetings = (_as_one_game(table, pairing) for pairing in table.pairings)
    tournament = gacrux_tournament(table, meetings, table.rounds, win=table.games)
    engine = pairing_dutch(tournament, number, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(checkonly=False)
    except GacruxNoLegalPairing:
        return End.NO_LEGAL_PAIRING
    boards = sorted((b for bracket in brackets for b in bracket["pairs"]), key=lambda b: b["board"])
    return tuple(Pairing(number, board["w"], board["b"] or None) for board in boards)


def _as_one_game(table: Crosstable, pairing: Pairing) -> Pairing:
    """Two have met if they played any game, and the one who opened it had White."""
    unplayed = bool(pairing.results) and pairing.results[0].forfeit
    return replace(pairing, results=(Result(*game_points(table, pairing), forfeit=unplayed),))
