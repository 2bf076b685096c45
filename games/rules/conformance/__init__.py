"""Seeded random play that checks a game against the contract."""

from games.rules.conformance.complaints import NotConforming
from games.rules.conformance.matches import check_game, check_opaque_game
from games.rules.conformance.survey import check_all

__all__ = ["NotConforming", "check_all", "check_game", "check_opaque_game"]
