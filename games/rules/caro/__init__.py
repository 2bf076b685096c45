"""Five in a row: freestyle, standard, Renju and both Caro rules."""

from games.rules.caro.game import Caro

__all__ = ["Caro"]
