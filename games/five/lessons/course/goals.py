"""What a step can ask for. A goal works out its verdict, so every right answer is accepted."""

from dataclasses import dataclass
from typing import Literal

from games.five.tactics.explaining import SYMBOLS, Explanation, explain, threat_made
from games.five.tactics.lines import FIVE, members
from games.five.tactics.position import COLOUR_OF_SIDE, Position
from games.five.tactics.search import Search
from games.rules.caro import renju
from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule, line_through
from games.rules.text import Text

SIZE = 15
#: Far more positions than any search in a lesson needs.
_POSITIONS = 5_000

FOUR = Text("a four")
OPEN_FOUR = Text("an open four")
OPEN_THREE = Text("an open three")
TWO_THREES = Text("two open threes")
TWO_FOURS = Text("two fours")
FOUR_THREE = Text("a four and an open three")


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Literal["right", "going", "wrong"]
    text: Text | None = None
    #: The stones that stay on the board.
    placed: tuple[str, ...] = ()
    #: It starts with the learner's move.
    explanation: Explanation = Explanation()  # noqa: RUF009 (it is frozen)
    #: A point to mark as a foul.
    forbidden: str | None = None
    #: For `going`: a right next move.
    hint: str | None = None


class Turn:
    """The learner is to move, and picks an empty point."""

    def __init__(self, rule: Rule, moves: tuple[str, ...], point: str) -> None:
        self.rule, self.moves, self.point = rule, moves, point
        self.before = Position.after(rule, SIZE, moves)
        self.index = self.before.layout.points[point]
        self.after = self.before.then(self.index)
        self.cell = self.before.layout.cells[self.index]
        self.threat = threat_made(self.before, self.index)
        self.other = SYMBOLS[self.after.mover]

    def foul(self) -> renju.Foul | None:
        """What X would commit here, whoever is to move."""
        return renju.foul_at(self.before.board(), self.cell) if self.rule == "renju" else None

    def told(self, *replies: int) -> Explanation:
        reader: Colour = "white" if self.before.mover else "black"
        line = (self.point, *self.before.names(replies))
        return explain(self.rule, SIZE, self.moves, line, reader)

    def right(self) -> Verdict:
        return Verdict("right", placed=(self.point,), explanation=self.told())

    def wrong(self, text: Text | None, *replies: int) -> Verdict:
        return Verdict("wrong", text, explanation=self.told(*replies))

    def lengths(self) -> list[int]:
        """Of the unbroken row through the new stone, in each direction."""
        board, lengths = self.after.board(), []
        for step in board.grid.steps:
            length = 1
            for way in (step, -step):
                cell = self.cell + way
                while board.cells[cell] == COLOUR_OF_SIDE[self.before.mover]:
                    length, cell = length + 1, cell + way
            lengths.append(length)
        return lengths


@dataclass(frozen=True)
class MakeFive:
    def judge(self, turn: Turn) -> Verdict:
        if turn.before.makes_five(turn.index):
            return turn.right()
        point, length = turn.point, max(turn.lengths())
        if line := line_through(turn.after.board(), turn.rule, turn.cell):
            text = Text("{point} makes six or more, and here only five wins.", point=point)
            if line.verdict == "blocked":
                one, other = line.blockers
                text = Text("That five is blocked at both {one} and {other}.", one=one, other=other)
            return turn.wrong(text)
        if turn.before.marked(FIVE, turn.after.mover) >> turn.index & 1:
            return turn.wrong(Text("{point} blocks, but you could have won.", point=point))
        if length == 1:
            return turn.wrong(Text("{point} touches none of your stones.", point=point))
        return turn.wrong(Text("{point} makes only {length} in a row.", point=point, length=length))


@dataclass(frozen=True)
class Make:
    threat: Text

    def judge(self, turn: Turn) -> Verdict:
        point, made = turn.point, turn.threat
        if made == self.threat:
            return turn.right()
        if made is None:
            return turn.wrong(Text("{point} makes no four and no open three.", point=point))
        if made == FOUR and self.threat == OPEN_FOUR:
            text = Text("{point} makes a four, but one stone blocks it.", point=point)
            return turn.wrong(text, members(turn.after.blocks())[0])
        return turn.wrong(Text("{point} makes only {threat}.", point=point, threat=made))


@dataclass(frozen=True)
class Defend:
    #: After a wrong move, the opponent makes five within so many.
    within: int

    def judge(self, turn: Turn) -> Verdict:
        search = Search(threes=True, positions=_POSITIONS)
        if moves := search.shortest_win(turn.after, self.within):
            return turn.wrong(None, *search.line(turn.after, moves))
        return turn.right()


@dataclass(frozen=True)
class WinByFours:
    """It is over at a four that cannot be blocked. A longer chain is as good as the shortest."""

    def judge(self, turn: Turn) -> Verdict:
        if turn.told().highlight:
            return turn.right()
        if not turn.after.marked(FIVE, turn.before.mover):
            text = Text("{point} is not a four, so it does not force a block.", point=turn.point)
            return turn.wrong(text)
        search = Search(threes=False, positions=_POSITIONS)
        if defence := search.longest_defence(turn.after):
            onward = search.line(turn.after.then(defence.point), defence.lasts)[0]
            reply, hint = turn.before.names([defence.point, onward])
            told = turn.told(defence.point)
            return Verdict("going", None, (turn.point, reply), told, hint=hint)
        if moves := search.shortest_win(turn.after):
            return turn.wrong(None, *search.line(turn.after, moves))
        text = Text("After that, no chain of fours wins.")
        return turn.wrong(text, *members(turn.after.blocks())[:1])


@dataclass(frozen=True)
class FindFoul:
    """The learner points, and places no stone."""

    def judge(self, turn: Turn) -> Verdict:
        if turn.foul():
            return Verdict("right", forbidden=turn.point)
        if made := turn.threat:
            text = Text(
                "X may play {point}: it makes only {threat}.", point=turn.point, threat=made
            )
        else:
            text = Text("X may play {point}: it makes no four and no open three.", point=turn.point)
        return turn.wrong(text)


@dataclass(frozen=True)
class SetOut:
    """In Swap2 one player places both sides' stones, anywhere."""

    #: How many then stand on the board.
    stones: int

    def judge(self, turn: Turn) -> Verdict:
        if len(turn.moves) + 1 == self.stones:
            return Verdict("right", placed=(turn.point,))
        return Verdict("going", Text("Now place {side}.", side=turn.other), (turn.point,))


@dataclass(frozen=True)
class PickSide:
    """Answered with a colour, not a point."""

    stronger: Colour


Goal = MakeFive | Make | Defend | WinByFours | FindFoul | SetOut | PickSide
