"""The part of the board in which an opening's stone must go."""

from dataclasses import dataclass

from games.rules.caro.board import coordinates, point_name
from games.rules.text import Text


@dataclass(frozen=True)
class Zone:
    """The central square of this width, or with `inside` false, all the rest."""

    width: int
    inside: bool = True

    def allows(self, size: int, at: str) -> bool:
        distance = max(abs(along - size // 2) for along in coordinates(at))
        return (distance <= self.width // 2) == self.inside

    def corners(self, size: int) -> tuple[str, str]:
        """The bottom left and the top right."""
        low, high = size // 2 - self.width // 2, size // 2 + self.width // 2
        return point_name(low, low), point_name(high, high)

    def in_words(self, size: int) -> Text:
        first, last = self.corners(size)
        if self.width == 1:
            return Text("on the centre, {point}", point=first)
        square = Text(
            "the central {width}×{width}, {first} to {last}",
            width=self.width,
            first=first,
            last=last,
        )
        if self.inside:
            return Text("inside {square}", square=square)
        return Text("outside {square}", square=square)
