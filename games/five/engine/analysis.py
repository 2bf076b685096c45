"""Answers a `Query`: the best few lines of a position, and a forced win if one can be proved."""

import time
from collections.abc import Iterable, Sequence

from games.five.engine.board import Position, name_of
from games.five.engine.core.layout import CELLS, NOWHERE
from games.five.engine.core.threats import DOUBLE_BUILD, FIVE, FOUR, OPEN_THREE
from games.five.engine.engine import Engine, chance_of, shared_engine
from games.five.engine.questions import Findings, Query, Variation
from games.five.outside import installed
from games.rules.caro import play
from games.rules.caro.model import State
from games.rules.contract import Illegal

LINE_LENGTH = 12
#: The least threat of each kind of forced win, and the share of the time spent looking for it.
_PROOF_SHARES = ((FOUR, 0.1), (OPEN_THREE, 0.2), (DOUBLE_BUILD, 0.1))
_CHECK_SHARE = 0.85
#: Spent on fours whatever the clock says, or a busy machine would miss the plainest wins.
_SURE_NODES = 5_000
#: A search's own "win" rests on pruned moves, so it stops short of certainty.
_UNPROVED = 0.999
_REPLY_SECONDS = 0.3


def analyse(query: Query) -> Findings:
    if query.engine:
        return _outside_opinion(query, query.engine)
    engine, began = shared_engine(), time.monotonic()
    position = Position.after(query.rule, query.size, query.moves)
    win = _forced_win(engine, position, query, began)
    lines = [Variation(tuple(map(name_of, win)), 1.0)] if win else []
    left_out, depth = win[:1], len(win)
    if not position.stones:
        # A short search cannot tell first stones apart, and would advise one at random.
        left_out = [point for point in range(CELLS) if point != position.centre]
    while len(lines) < query.lines:
        left = max(began + query.seconds - time.monotonic(), 0.005)
        engine.set_up(position)
        choice = engine.search(
            time.monotonic() + left / (query.lines - len(lines)), without=left_out
        )
        if choice.point == NOWHERE:
            break
        chance = max(1 - _UNPROVED, min(_UNPROVED, chance_of(choice.score)))
        lines.append(Variation(_expected_line(engine, position, choice.point), chance))
        left_out.append(choice.point)
        depth = depth or choice.depth
    lines.sort(key=lambda line: -line.chance)
    return Findings(tuple(lines), depth, lines[0].moves if win else None)


def _outside_opinion(query: Query, name: str) -> Findings:
    """The protocol gives only a move, so what follows it is our own engine's."""
    move = installed.best_move(name, query.rule, query.size, query.moves, query.seconds)
    if move is None or (after := _played_on(query, [move])) is None:
        return Findings((), 0)
    if after.ending:
        return Findings((Variation((move,), 1.0 if after.ending == "five" else 0.5),), 1)
    replies = analyse(Query(query.size, query.rule, after.moves, _REPLY_SECONDS))
    lines = (Variation((move, *reply.moves), 1 - reply.chance) for reply in replies.lines)
    return Findings(tuple(lines), replies.depth + 1)


def _expected_line(engine: Engine, position: Position, point: int) -> tuple[str, ...]:
    line: list[str] = []
    while point != NOWHERE and len(line) < LINE_LENGTH:
        line.append(name_of(point))
        engine.set_up(position)
        if engine.threat_at(point, position.mover) == FIVE:
            break
        position = position.then(point)
        engine.set_up(position)
        point = engine.expected_move()
    return tuple(line)


def _forced_win(engine: Engine, position: Position, query: Query, began: float) -> list[int]:
    """The line against the longest defence, or nothing."""
    engine.set_up(position)
    if not _is_proved(engine, query.seconds, began):
        return []
    line = _proved_line(engine, position)
    return line if _wins_by_the_rules(query, line) else []


def _is_proved(engine: Engine, seconds: float, began: float) -> bool:
    if engine.prove(FOUR, nodes=_SURE_NODES) and engine.check_proof(nodes=_SURE_NODES):
        return True
    for least_threat, share in _PROOF_SHARES:
        if engine.prove(least_threat, time.monotonic() + share * seconds):
            return bool(engine.check_proof(began + _CHECK_SHARE * seconds))
    return False


def _proved_line(engine: Engine, position: Position) -> list[int]:
    line: list[int] = []
    while True:
        # Where nothing helps the defender, the likeliest try will do.
        point = engine.follow_proof() or engine.search(depth=1).point
        line.append(point)
        if point == NOWHERE or engine.threat_at(point, position.mover) == FIVE:
            return line
        position = position.then(point)
        engine.set_up(position)


def _played_on(query: Query, names: Iterable[str]) -> State | None:
    """None if the rules forbid it. The last move is played again, which finds the fouls."""
    state = State(query.rule, query.size, 0, 0, "play", query.moves[:-1])
    try:
        for name in (*query.moves[-1:], *names):
            if state.ending:
                return None
            state = play.move(state, name)
    except Illegal:
        return None
    return state


def _wins_by_the_rules(query: Query, line: Sequence[int]) -> bool:
    end = _played_on(query, map(name_of, line))
    return end is not None and end.ending == "five" and len(line) % 2 == 1
