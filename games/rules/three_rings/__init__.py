"""Three Rings: buy, build and trade on three concentric tracks."""

from games.rules.three_rings.game import ThreeRings

__all__ = ["ThreeRings"]
