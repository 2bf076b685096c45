"""Four in a Row, which the site draws from its `grids` alone."""

from games.rules.four_in_a_row.game import FourInARow

__all__ = ["FourInARow"]
