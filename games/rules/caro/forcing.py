"""The search for a win by threats that must each be answered."""

from games.rules.caro.board import opponent
from games.rules.caro.threats import FOUR_THREE, Shape, Threats
from games.rules.contract import Thinking

MAX_FOURS = 8
MAX_ATTACKS = 6


class OutOfTime(Exception):
    pass


class ForcedWins:
    def __init__(self, threats: Threats, thinking: Thinking) -> None:
        self._threats = threats
        self._thinking = thinking
        self._known: dict[tuple[bytes, int, int], int | None] = {}

    def find(self, colour: int, threes: int, fours: int = MAX_FOURS) -> int | None:
        """A first move that wins by force for the side to move, with up to so many threats."""
        if self._thinking.out_of_time():
            raise OutOfTime
        key = (bytes(self._threats.board.cells), colour, threes)
        if key not in self._known:
            self._known[key] = self._search(colour, threes, fours)
        return self._known[key]

    def _search(self, colour: int, threes: int, fours: int) -> int | None:
        threats = self._threats
        if fives := threats.making(Shape.FIVE, colour):
            return fives[0]
        if not fours:
            return None
        attacks = threats.making(Shape.OPEN_THREE if threes else Shape.FOUR, colour)
        if threats.making(Shape.FIVE, opponent(colour)):
            answers = threats.answers_to_four(colour)
            attacks = [point for point in attacks if point in answers]
        for point in attacks[:MAX_ATTACKS]:
            with threats.trying(point, colour):
                if self._beats_every_defence(colour, point, threes, fours):
                    return point
        return None

    def _beats_every_defence(self, colour: int, attack: int, threes: int, fours: int) -> bool:
        threats, other = self._threats, opponent(colour)
        if threats.making(Shape.FIVE, colour):
            defences, fours = threats.answers_to_four(other), fours - 1
        elif threes and self.find(other, 0) is None:
            blocks = threats.making(Shape.FOUR, colour)
            if not blocks or threats.worth(blocks[0], colour) < FOUR_THREE:
                return False
            near = threats.around(attack, 4)
            defences = threats.making(Shape.FOUR, other) + [at for at in blocks if at in near]
            threes -= 1
        else:
            return False
        for defence in defences:
            with threats.trying(defence, other):
                if self.find(colour, threes, fours) is None:
                    return False
        return True
