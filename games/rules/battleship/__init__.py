"""Battleship: two hidden fleets on seas of 10x10."""

from games.rules.battleship.game import Battleship

__all__ = ["Battleship"]
