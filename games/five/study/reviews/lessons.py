"""From the engine's verdicts to the course of a game and its turning points."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from games.five.records.model import Record
from games.five.study.reviews.verdicts import Verdict
from games.rules import Text
from games.rules.caro.board import PASS
from games.rules.caro.model import Colour
from games.rules.caro.positions import follow
from games.rules.caro.wording import COLOURS

#: A side with less of a chance than this is lost, and one with `WINNING` or more is winning.
LOST, WINNING = 0.25, 0.8
#: The least fall in a side's chance that makes its move a mistake.
MISTAKE = 0.25
#: A side that slides into a lost position by less than this was not undone by one move.
DECISIVE = 0.1
MOST_SLIPS = 6
SIDES: tuple[Colour, Colour] = ("black", "white")

Kind = Literal["losing_move", "behind", "forced_win", "missed_win", "mistake"]


class Lesson(Struct, frozen=True):
    kind: Kind
    #: The number of the move that it is about. `line` starts from the position before that move.
    move: int
    title: Text
    text: Text
    line: tuple[str, ...]


def _percent(chance: float) -> int:
    """A half rounds up, as on the graph."""
    return math.floor(100 * chance + 0.5)


def _with_proofs(moves: Sequence[str], verdicts: Sequence[Verdict]) -> list[Verdict]:
    """After the first move of a forced win, the defender is lost whatever its search found."""
    known = list(verdicts)
    for index in range(len(known) - 1):
        if known[index].forced and known[index].line[0] == moves[index]:
            known[index + 1] = Verdict(0, known[index + 1].line)
    return known


class Course:
    """A game's positions are numbered by how many stones stand, and `index % 2` is to move.

    Every lesson is read off `graph`, so that none can disagree with it or with another.
    """

    def __init__(self, record: Record, verdicts: Sequence[Verdict], laid_out: int = 0) -> None:
        self.record, self.verdicts = record, _with_proofs(record.moves, verdicts)
        self.last = len(record.moves)
        self.played = range(max(1, laid_out), self.last)
        #: Black's chance in each position.
        self.graph = [
            round(1 - chance if index % 2 else chance, 3)
            for index, chance in enumerate(self._with_hindsight())
        ]

    def _with_hindsight(self) -> list[float]:
        """Each mover's chance. The search after a move saw further than the one before it."""
        standing = follow(self.record.size, self.record.rule, self.record.moves)
        chances = [0 if standing.won else 0.5 if standing.drawn else self.verdicts[-1].chance]
        for index in reversed(range(self.last)):
            verdict, kept = self.verdicts[index], 1 - chances[-1]
            trust_hindsight = self._as_advised(index) and not verdict.forced
            chances.append(kept if trust_hindsight else max(kept, verdict.chance))
        return chances[::-1]

    def chance_of(self, side: int, index: int) -> float:
        return 1 - self.graph[index] if side else self.graph[index]

    def _before(self, index: int) -> float:
        """Of the side that makes this move. Where it then falls, this is the advised move's."""
        return self.chance_of(index % 2, index)

    def _after(self, index: int) -> float:
        return self.chance_of(index % 2, index + 1)

    def _fall(self, index: int) -> float:
        return round(self._before(index) - self._after(index), 3)

    def _played(self, index: int) -> str | Text:
        move = self.record.moves[index]
        return Text("a pass") if move == PASS else move

    def _as_advised(self, index: int) -> bool:
        return self.verdicts[index].line[0] == self.record.moves[index]

    def _final_stretch(self, side: int, holds: Callable[[float], bool]) -> range:
        """The positions from which this holds of a side's chance, to the end of the game."""
        start = self.last + 1
        while start > self.played.start and holds(self.chance_of(side, start - 1)):
            start -= 1
        return range(start, self.last + 1)

    def _about_move(self, kind: Kind, index: int, title: Text) -> Lesson:
        side, verdict, point = index % 2, self.verdicts[index], self._played(index)
        if verdict.forced:
            text = Text(
                "{side} played {point}, but {better} wins against every defence.",
                side=COLOURS[SIDES[side]],
                point=point,
                better=verdict.line[0],
            )
        elif index + 1 < len(self.verdicts) and self.verdicts[index + 1].forced:
            text = Text(
                "{point} gave {other} a forced win. The engine prefers {better}.",
                point=point,
                other=COLOURS[SIDES[1 - side]],
                better=verdict.line[0],
            )
        else:
            text = Text(
                "With {point}, the chance of {side} fell from {before}% to {after}%. "
                "The engine prefers {better}.",
                point=point,
                side=COLOURS[SIDES[side]],
                before=_percent(self._before(index)),
                after=_percent(self._after(index)),
                better=verdict.line[0],
            )
        return Lesson(kind, index + 1, title, text, verdict.line)

    def _losing_move(self, index: int) -> Lesson:
        side, number = COLOURS[SIDES[index % 2]], index + 1
        title = (
            Text("Move {number} lost the game for {side}", number=number, side=side)
            if self.record.winner == SIDES[1 - index % 2]
            else Text("Move {number} left {side} in a lost position", number=number, side=side)
        )
        return self._about_move("losing_move", index, title)

    def _behind(self, index: int, lost: range) -> Lesson:
        side, first = COLOURS[SIDES[index % 2]], lost.start + 1
        most = _percent(max(self.chance_of(index % 2, n) for n in lost))
        line, before, after = self.verdicts[index].line, self._before(index), self._after(index)
        if _percent(before) > _percent(after):
            text = Text(
                "From move {first} on, the chance of {side} was never above {most}%. It fell most "
                "with {point}, from {before}% to {after}%. The engine prefers {better}, though "
                "that stays behind too.",
                first=first,
                side=side,
                most=most,
                point=self._played(index),
                before=_percent(before),
                after=_percent(after),
                better=line[0],
            )
        else:
            text = Text(
                "From move {first} on, the chance of {side} was never above {most}%.",
                first=first,
                side=side,
                most=most,
            )
        title = (
            Text("{side} was behind from the opening", side=side)
            if lost.start == self.played.start
            else Text("{side} was behind from move {number}", side=side, number=first)
        )
        return Lesson("behind", index + 1, title, text, line)

    def _is_decisive(self, index: int) -> bool:
        return not self._as_advised(index) and self._fall(index) >= DECISIVE

    def _how_it_was_lost(self) -> Iterator[Lesson]:
        for loser in (0, 1):
            lost = self._final_stretch(loser, lambda chance: chance < LOST)
            # A side's chance falls only with its own move.
            fatal, hopeless = lost.start - 1, [i for i in self.played if i in lost]
            if lost and fatal in self.played and self._is_decisive(fatal):
                yield self._losing_move(fatal)
            elif own := [index for index in hopeless if index % 2 == loser]:
                yield self._behind(max(own, key=self._fall), lost)

    def _forced_win(self) -> Iterator[Lesson]:
        """The first one after which its owner stayed winning."""
        for owner in (0, 1):
            winning = self._final_stretch(owner, lambda chance: chance >= WINNING)
            for index, verdict in enumerate(self.verdicts):
                if verdict.forced and index % 2 == owner and index in winning:
                    side, number = COLOURS[SIDES[owner]], index + 1
                    title = Text(
                        "{side} had a forced win from move {number}", side=side, number=number
                    )
                    text = Text("{point} wins against every defence.", point=verdict.line[0])
                    yield Lesson("forced_win", number, title, text, verdict.line)
                    break

    def _is_slip(self, index: int) -> bool:
        lets_a_win_go = self.verdicts[index].forced and self._after(index) < WINNING
        return not self._as_advised(index) and (lets_a_win_go or self._fall(index) >= MISTAKE)

    def _slips(self, told: Container[int]) -> Iterator[Lesson]:
        slips = [index for index in self.played if self._is_slip(index) and index + 1 not in told]
        slips.sort(key=lambda index: (not self.verdicts[index].forced, -self._fall(index)))
        for index in sorted(slips[:MOST_SLIPS]):
            side, number = COLOURS[SIDES[index % 2]], index + 1
            if self.verdicts[index].forced:
                title = Text(
                    "{side} missed a forced win at move {number}", side=side, number=number
                )
                yield self._about_move("missed_win", index, title)
            else:
                title = Text("{side} made a mistake at move {number}", side=side, number=number)
                yield self._about_move("mistake", index, title)

    def lessons(self) -> list[Lesson]:
        """What decided the game, and then the other slips in the order of play."""
        decisive = [*self._how_it_was_lost(), *self._forced_win()]
        return [*decisive, *self._slips(told={lesson.move for lesson in decisive})]
