from dataclasses import dataclass
from itertools import zip_longest

from games.five.lessons.course import goals
from games.rules.caro.winning import Rule
from games.rules.text import Text


@dataclass(frozen=True, kw_only=True)
class Step:
    rule: Rule = "freestyle"
    #: Each side's points, in the order played. It is O's turn if X has one more.
    x: str
    o: str
    #: A line to highlight, by its two ends.
    look: str = ""
    teach: Text
    goal: goals.Goal
    #: Every right first answer, for the hint and for naming the others. Empty where any will do.
    answers: str
    #: The first hint, which also follows a wrong try.
    tip: Text
    praise: Text

    @property
    def moves(self) -> tuple[str, ...]:
        pairs = zip_longest(self.x.split(), self.o.split())
        return tuple(point for pair in pairs for point in pair if point)

    @property
    def task(self) -> Text:
        match self.goal:
            case goals.MakeFive():
                return Text("Win with one move.")
            case goals.Make(threat):
                return Text("Make {threat}.", threat=threat)
            case goals.Defend():
                return Text("Stop O from winning.")
            case goals.WinByFours():
                return Text("Win with a four on every move.")
            case goals.FindFoul():
                return Text("Pick the square where X may not play.")
            case goals.SetOut():
                return Text("Place the stones wherever you like.")
            case goals.PickSide():
                return Text("Pick the stronger side.")


@dataclass(frozen=True)
class Lesson:
    #: Stored with those who finish it, so it never changes.
    id: str
    title: Text
    summary: Text
    steps: tuple[Step, ...]

    @property
    def picture(self) -> dict[str, object]:
        """The first position that has stones, for the list of lessons."""
        return {"size": goals.SIZE, "moves": next(step.moves for step in self.steps if step.moves)}
