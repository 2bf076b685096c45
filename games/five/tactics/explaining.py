"""Tells a line of play in words, a sentence for each numbered stone, naming the threats."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.five.tactics.lines import FIVE, FOUR, OPEN_FOUR, OPEN_THREE, members
from games.five.tactics.position import COLOUR_OF_SIDE, Position
from games.rules.caro import renju, wording
from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule, line_through
from games.rules.text import Text

SYMBOLS = ("X", "O")
_COLOURS: tuple[Colour, ...] = ("black", "white")

#: What the reader is told of their own move, and of any other.
_PLAYS = Text("You play {point}."), Text("{side} plays {point}.")
_MAKES = Text("You make {threat} at {point}."), Text("{side} makes {threat} at {point}.")
_BLOCKS = Text("You block at {point}."), Text("{side} blocks at {point}.")
_MUST_BLOCK = Text("You have to block at {point}."), Text("{side} has to block at {point}.")
_CLOSES = (
    Text("You close the far end at {point}, so that five there would not win."),
    Text("{side} closes the far end at {point}, so that five there would not win."),
)
_BLOCKS_AND_MAKES = (
    Text("You block at {point}, making {threat}."),
    Text("{side} blocks at {point}, making {threat}."),
)
_LEAVES_FOUR = (
    Text("You play {point}, but {other} can still make five."),
    Text("{side} plays {point}, but {other} can still make five."),
)
_LEAVES_THREE = (
    Text("You play {point}, but {other} can still make a four that cannot be stopped."),
    Text("{side} plays {point}, but {other} can still make a four that cannot be stopped."),
)
_WINS = (
    Text("You have {threat} at {point}, and win."),
    Text("{side} has {threat} at {point}, and wins."),
)
_WINS_BY_FOUL = (
    Text("You make a four at {point}, and win. X may not block at {foul}: {reason}."),
    Text("{side} makes a four at {point}, and wins. X may not block at {foul}: {reason}."),
)


@dataclass(frozen=True, slots=True)
class Step:
    #: The number to draw on the stone, from 1.
    number: int
    point: str
    colour: Colour
    text: Text


@dataclass(frozen=True, slots=True)
class Explanation:
    steps: tuple[Step, ...] = ()
    #: The two end stones of each line that wins.
    highlight: tuple[tuple[str, str], ...] = ()


def explain(
    rule: Rule, size: int, moves: Sequence[str], line: Sequence[str], reader: Colour | None = None
) -> Explanation:
    """`line` goes on legally from `moves`. The `reader`'s side is called "you".

    The telling ends early at a four that cannot be answered, unless the line lets that win slip.
    """
    position, steps = Position.after(rule, size, moves), []
    points = [position.layout.points[name] for name in line]
    for number, point in enumerate(points, start=1):
        colour, name = _COLOURS[position.mover], line[number - 1]
        wins = _ends_it(position, points[number - 1 :])
        sentences, details = (_tell_win if wins else _tell_move)(position, point)
        sides = {"side": SYMBOLS[position.mover], "other": SYMBOLS[1 - position.mover]}
        text = Text(sentences[colour != reader].key, point=name, **sides, **details)
        steps.append(Step(number, name, colour, text))
        if wins:
            return Explanation(tuple(steps), _winning_lines(position, point))
        position = position.then(point)
    return Explanation(tuple(steps))


def threat_made(position: Position, point: int) -> Text | None:
    """The name of what the mover would make on a point."""
    mover, after, bit = position.mover, position.then(point), 1 << point
    if position.makes_five(point):
        return Text("five in a row")
    fours = [bool(points & bit) for points in position.by_direction(FOUR, mover)]
    threes = sum(
        # In Renju a three is false if only a foul would extend it.
        bool(points & bit and not is_four and after.legal(extensions & line.cells, mover))
        for points, is_four, extensions, line in zip(
            position.by_direction(OPEN_THREE, mover),
            fours,
            after.by_direction(OPEN_FOUR, mover),
            position.layout.lines[point],
            strict=True,
        )
    )
    if position.marked(OPEN_FOUR, mover) & bit:
        is_straight = len(_winning_lines(position, point)) == 1
        return Text("an open four") if is_straight else Text("two fours")
    if sum(fours) > 1:
        return Text("two fours")
    if any(fours):
        return Text("a four and an open three") if threes else Text("a four")
    if threes:
        return Text("two open threes") if threes > 1 else Text("an open three")
    return None


def _real_blocks(position: Position) -> list[int]:
    attacker = 1 - position.mover
    blocks = members(position.blocks())
    return [point for point in blocks if not position.then(point).marked(FIVE, attacker)]


def _ends_it(position: Position, points: Sequence[int]) -> bool:
    if position.makes_five(points[0]):
        return True
    after = position.then(points[0])
    if len(points) > 2 and not after.then(points[1]).makes_five(points[2]):
        return False
    is_first_to_five = after.marked(FIVE, position.mover) and not after.marked(FIVE, after.mover)
    return bool(is_first_to_five) and not _real_blocks(after)


_Telling = tuple[tuple[Text, Text], dict[str, str | Text]]


def _tell_win(position: Position, point: int) -> _Telling:
    after = position.then(point)
    fives = members(after.marked(FIVE, position.mover))
    if not position.makes_five(point) and len(fives) == 1 and after.has_fouls(after.mover):
        foul = renju.foul_at(after.board(), after.layout.cells[fives[0]])
        if foul:
            return _WINS_BY_FOUL, {"foul": after.names(fives)[0], "reason": wording.FOULS[foul]}
    return _WINS, {"threat": threat_made(position, point) or Text("a four")}


def _tell_move(position: Position, point: int) -> _Telling:
    other, after = 1 - position.mover, position.then(point)
    threat, fives = threat_made(position, point), position.marked(FIVE, other)
    if after.marked(FIVE, other):
        return _LEAVES_FOUR, {}
    is_three_left = bool(after.winning_fours(other))
    blocks = fives or (position.winning_fours(other) and not is_three_left)
    if not fives and is_three_left and not after.marked(FIVE, position.mover):
        return _LEAVES_THREE, {}
    if threat:
        return _BLOCKS_AND_MAKES if blocks else _MAKES, {"threat": threat}
    if fives and not fives >> point & 1:
        return _CLOSES, {}
    if fives and len(_real_blocks(position)) == 1:
        return _MUST_BLOCK, {}
    return _BLOCKS if blocks else _PLAYS, {}


def _winning_lines(position: Position, point: int) -> tuple[tuple[str, str], ...]:
    """For the mover's five or fours on a point."""
    after, layout = position.then(point), position.layout
    board, ends = after.board(), []
    made = position.makes_five(point)
    for five in [point] if made else members(after.marked(FIVE, position.mover)):
        cell = layout.cells[five]
        was, board.cells[cell] = board.cells[cell], COLOUR_OF_SIDE[position.mover]
        if run := line_through(board, layout.rule, cell):
            stones = [name for name in run.points if made or name != layout.names[five]]
            ends.append((stones[0], stones[-1]))
        board.cells[cell] = was
    return tuple(dict.fromkeys(ends))
