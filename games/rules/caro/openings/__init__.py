"""The ways to begin a game. `stages` describes each as data, and `running` plays any of them."""

from games.rules.caro.openings.stages import laid_out

__all__ = ["laid_out"]
