"""The shortest win by threats, exactly. Lengths count the attacker's moves, the five included.

Each of the attacker's moves makes a four or an open three, or blocks the defender's four. After it
the attacker must threaten a five or, where threes are allowed, an open four or two fours.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.five.tactics.lines import FIVE, FOUR, OPEN_THREE, members
from games.five.tactics.position import Position

#: No search looks for a longer win.
LONGEST_WIN = 40
_UNTHREATENED = -1


class TooHard(Exception):
    """The search has looked at as many positions as it may."""


class Defence(NamedTuple):
    point: int
    #: How many more moves the attacker then needs.
    lasts: int


def _in_order(*groups: int) -> Iterator[int]:
    seen = 0
    for group in groups:
        if fresh := group & ~seen:
            yield from members(fresh)
            seen |= fresh


class Search:
    """For one rule and board size. The limit is in positions, so results never vary with load."""

    def __init__(self, *, threes: bool, positions: int) -> None:
        self.threes, self.positions_left = threes, positions
        #: For each side to move: the most moves known to be too few, and the fewest known to win.
        self._too_few: tuple[dict[int, int], ...] = ({}, {})
        self._enough: tuple[dict[int, tuple[int, int]], ...] = ({}, {})
        #: By the number of stones. What worked beside a position is tried first in it.
        self._last_success: dict[int, int] = {}
        #: Counts failures that more moves might have turned into wins.
        self._cut_short = 0

    def _play(self, position: Position, point: int) -> Position:
        self.positions_left -= 1
        if self.positions_left < 0:
            raise TooHard
        return position.then(point)

    def winning_move(self, position: Position, moves: int) -> int | None:
        """A move with which the mover makes five within so many."""
        mover, stones = position.mover, position.stones
        if fives := position.marked(FIVE, mover):
            return fives.bit_length() - 1
        is_in_check = position.marked(FIVE, 1 - mover)
        if moves > 1 and not is_in_check and (fours := position.winning_fours(mover)):
            return fours.bit_length() - 1
        too_few = self._too_few[mover].get(stones, 1)
        if moves <= too_few:
            self._cut_short += too_few < LONGEST_WIN
            return None
        if (known := self._enough[mover].get(stones)) and known[0] <= moves:
            return known[1]
        cuts_before = self._cut_short
        for point in members(position.blocks()) if is_in_check else self._attacks(position, moves):
            if self._escape(self._play(position, point), moves - 1) is None:
                self._enough[mover][stones] = moves, point
                self._last_success[stones.bit_count()] = 1 << point
                return point
        self._too_few[mover][stones] = moves if self._cut_short > cuts_before else LONGEST_WIN
        return None

    def _attacks(self, position: Position, moves: int) -> Iterator[int]:
        mover = position.mover
        fours, threes = position.marked(FOUR, mover), position.marked(OPEN_THREE, mover)
        attacks = fours | threes if self.threes else fours
        if moves == 2:
            self._cut_short += bool(attacks)
            # A plain four wins at once only if its block is a foul.
            return _in_order(fours if position.has_fouls(1 - mover) else 0)
        attacks = position.legal(attacks, mover)
        return _in_order(
            attacks & self._last_success.get(position.stones.bit_count(), 0),
            attacks & fours & threes,
            attacks & position.marked_twice(OPEN_THREE, mover),
            attacks,
        )

    def _escape(self, position: Position, moves: int) -> int | None:
        """A reply that outlasts so many moves of the attacker, who has just played."""
        if position.marked(FIVE, position.mover):
            return _UNTHREATENED
        if not self.threes and not position.marked(FIVE, 1 - position.mover):
            return _UNTHREATENED
        replies = answers_to_threat(position)
        if replies is None:
            return _UNTHREATENED
        if moves == 1 and not position.marked(FIVE, 1 - position.mover):
            self._cut_short += 1
            return _UNTHREATENED
        count = position.stones.bit_count()
        if len(replies) > 1 and (last := self._last_success.get(count)):
            replies.sort(key=lambda reply: 1 << reply != last)
        for reply in replies:
            if self.winning_move(self._play(position, reply), moves) is None:
                self._last_success[count] = 1 << reply
                return reply
        return None

    def shortest_win(
        self, position: Position, most: int = LONGEST_WIN, least: int = 1
    ) -> int | None:
        """How many moves the mover needs, if that is no more than `most`."""
        for moves in range(least, most + 1):
            cuts_before = self._cut_short
            if self.winning_move(position, moves) is not None:
                return moves
            if self._cut_short == cuts_before:
                break
        return None

    def longest_defence(self, position: Position, most: int = LONGEST_WIN) -> Defence | None:
        """The mover's most stubborn reply, if every legal one loses within `most` moves.

        The attacker's last move may be any move, even one that threatens nothing at once.
        """
        if position.marked(FIVE, position.mover) or most < 1:
            return None
        replies = answers_to_threat(position)
        # Every reply that is left out loses as fast as doing nothing would.
        least = self.shortest_win(position.passed(), most)
        if least is None:
            return None
        if replies is None:
            replies = self.replies_to_quiet_move(position, least)
        best = None
        for reply in replies or _nearest_replies(position)[:1]:
            after = self._play(position, reply)
            lasts = self.shortest_win(after, most, best.lasts if best else 1)
            if lasts is None:
                return None
            if best is None or lasts > best.lasts:
                best = Defence(reply, lasts)
        return best

    def replies_to_quiet_move(self, position: Position, threat: int | None) -> list[int]:
        """Every legal reply, starting with those on the win in `threat` that the attacker has."""
        mover = position.mover
        legal = position.legal(position.empty(), mover)
        on_the_way = self.line(position.passed(), threat) if threat else []
        lively = (
            position.marked(mark, side)
            for mark in (FOUR, OPEN_THREE)
            for side in (1 - mover, mover)
        )
        groups = (*(1 << point for point in on_the_way), *lively, legal)
        return list(_in_order(*(legal & group for group in groups)))

    def line(self, position: Position, moves: int) -> list[int]:
        """Both sides' moves up to the five, where the mover is known to win in so many."""
        line: list[int] = []
        while (point := self.winning_move(position, moves)) is not None:
            line.append(point)
            if position.makes_five(point):
                return line
            position = position.then(point)
            if not (defence := self.longest_defence(position, moves - 1)):
                break
            line.append(defence.point)
            position, moves = position.then(defence.point), defence.lasts
        # A full board, or one with nothing but fouls left, ends the game before the five.
        raise TooHard


def answers_to_threat(position: Position) -> list[int] | None:
    """Every move that might meet the opponent's four or open three. None if there is neither."""
    mover, attacker = position.mover, 1 - position.mover
    if fives := position.marked(FIVE, attacker):
        blocks = position.blocks()
        return list(_in_order(blocks & fives, blocks))
    if not (dangers := position.winning_fours(attacker)):
        return None
    spoilers = position.spoilers(dangers)
    fours = position.legal(position.marked(FOUR, mover), mover)
    return list(
        _in_order(fours and position.winning_fours(mover), spoilers & dangers, spoilers, fours)
    )


def _nearest_replies(position: Position) -> list[int]:
    """Where nothing helps, a move beside the danger at least looks like a try."""
    attacker, size = 1 - position.mover, position.layout.size
    danger = (position.marked(FIVE, attacker) or position.winning_fours(attacker)).bit_length() - 1
    return sorted(
        members(position.legal(position.empty(), position.mover)),
        key=lambda point: (
            (point // size - danger // size) ** 2 + (point % size - danger % size) ** 2
        ),
    )
