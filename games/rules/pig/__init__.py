"""Pig: roll for more, or bank what you have."""

from games.rules.pig.game import Pig

__all__ = ["Pig"]
