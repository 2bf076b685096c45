"""From the engine's verdicts to the course of a game and its turning points."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from games.records.model import Record
from games.rules import Text
from games.rules.caro.model import Colour
from games.rules.caro.positions import follow
from games.rules.caro.wording import COLOURS
from games.study.verdicts import Verdict

#: A side with less of a chance than this is lost, and one with more than `WINNING` has won.
LOST, WINNING = 0.25, 0.8
#: The least fall in a side's chance that makes its move a mistake.
MISTAKE = 0.25
MOST_SLIPS = 6
SIDES: tuple[Colour, Colour] = ("black", "white")

Kind = Literal["losing_move", "forced_win", "missed_win", "mistake"]


class Lesson(Struct, frozen=True):
    kind: Kind
    #: The number of the move that it is about. `line` starts from the position before that move.
    move: int
    title: Text
    text: Text
    line: tuple[str, ...]


def _percent(chance: float) -> int:
    return round(100 * chance)


class Course:
    """A game's positions are numbered by how many stones stand, and `index % 2` is to move."""

    def __init__(self, record: Record, verdicts: Sequence[Verdict], laid_out: int = 0) -> None:
        self.record, self.verdicts = record, verdicts
        self.played = range(max(1, laid_out), len(record.moves))
        self.standing = follow(record.size, record.rule, record.moves)
        self.chances = self._with_hindsight()

    def _with_hindsight(self) -> list[float]:
        """Each mover's chance. The search after a move saw further than the one before it."""
        moves, standing = self.record.moves, self.standing
        verdicts = list(self.verdicts)
        for index, (before, move) in enumerate(zip(self.verdicts[:-1], moves, strict=False)):
            # After the first move of a forced win, the defender is lost whatever its search found.
            if before.forced and before.line[0] == move:
                verdicts[index + 1] = Verdict(0)
        chances = [0 if standing.won else 0.5 if standing.drawn else verdicts[-1].chance]
        for verdict, move in reversed(list(zip(verdicts, moves, strict=False))):
            kept = 1 - chances[-1]
            as_advised = verdict.line[:1] == (move,) and not verdict.forced
            chances.append(kept if as_advised else max(kept, verdict.chance))
        return chances[::-1]

    def chance_of(self, side: int, index: int) -> float:
        return self.chances[index] if index % 2 == side else 1 - self.chances[index]

    def _fall(self, index: int) -> float:
        return self.chances[index] - self.chance_of(index % 2, index + 1)

    def _lets_a_win_go(self, index: int) -> bool:
        verdict = self.verdicts[index]
        strayed = verdict.forced and verdict.line[0] != self.record.moves[index]
        return strayed and self.chance_of(index % 2, index + 1) < WINNING

    def _forced_from(self) -> int | None:
        """Where the forced win began that its owner still held at the end."""
        start = None
        for index, verdict in enumerate(self.verdicts):
            if verdict.forced and (start is None or start % 2 != index % 2):
                start = index
            if index < len(self.record.moves) and self._lets_a_win_go(index):
                start = None
        last = len(self.record.moves)
        return start if start is not None and self.chance_of(start % 2, last) >= WINNING else None

    def _losing_move(self) -> int | None:
        last = len(self.record.moves)
        loser = min((0, 1), key=lambda side: self.chance_of(side, last))
        falls = [i for i in self.played if i % 2 == loser and self._fall(i) > 0.01]
        if self.chance_of(loser, last) >= LOST or not falls:
            return None
        fatal = [i for i in falls if self.chances[i] >= LOST > self.chance_of(loser, i + 1)]
        return fatal[-1] if fatal else max(falls, key=self._fall)

    def _about_move(self, kind: Kind, index: int, title: Text) -> Lesson:
        side, verdict, point = index % 2, self.verdicts[index], self.record.moves[index]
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
                before=_percent(self.chances[index]),
                after=_percent(self.chance_of(side, index + 1)),
                better=verdict.line[0],
            )
        return Lesson(kind, index + 1, title, text, verdict.line)

    def _slips(self, losing: int | None) -> Iterator[Lesson]:
        slips = [
            index
            for index in self.played
            if index != losing
            and self.verdicts[index].line[0] != self.record.moves[index]
            and (self._lets_a_win_go(index) or self._fall(index) >= MISTAKE)
        ]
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
        found = []
        if (losing := self._losing_move()) is not None:
            side, number = COLOURS[SIDES[losing % 2]], losing + 1
            title = (
                Text("Move {number} lost the game for {side}", number=number, side=side)
                if self.record.winner == SIDES[1 - losing % 2]
                else Text("Move {number} left {side} in a lost position", number=number, side=side)
            )
            found.append(self._about_move("losing_move", losing, title))
        if (start := self._forced_from()) is not None:
            side, number, line = COLOURS[SIDES[start % 2]], start + 1, self.verdicts[start].line
            title = Text("{side} had a forced win from move {number}", side=side, number=number)
            text = Text("{point} wins against every defence.", point=line[0])
            found.append(Lesson("forced_win", number, title, text, line))
        return [*found, *self._slips(losing)]
