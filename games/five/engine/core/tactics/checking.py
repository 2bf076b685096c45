"""Checks a proof by playing every legal defence, where the proof itself tried the likely ones."""

from games.five.engine.core import shapes
from games.five.engine.core.candidates import list_empty
from games.five.engine.core.compiling.native import compiled, internal
from games.five.engine.core.fouls import is_foul
from games.five.engine.core.layout import EMPTY, MAX_PLY, REACH, STEPS, State
from games.five.engine.core.limits import must_stop
from games.five.engine.core.position import first_threat, play, shape_at, strongest, undo
from games.five.engine.core.tactics.proofs import solve
from games.five.engine.core.threats import FIVE


@internal
def _list_replies(state: State) -> int:
    """All empty points. Against a four, those of its line: no rule looks further."""
    if strongest(state, state.attacker) < FIVE:
        return list_empty(state)
    five, count = first_threat(state, state.attacker, FIVE), 0
    for direction in range(4):
        if shape_at(state, five, direction, state.attacker) == shapes.FIVE:
            for offset in range(-REACH, REACH + 1):
                if state.cells[five + offset * STEPS[direction]] == EMPTY:
                    state.moves[state.ply, count] = five + offset * STEPS[direction]
                    count += 1
    return count


@compiled
def wins_against_all(state: State) -> bool:
    """Whether the attacker, who is to move, makes five whatever the defender does."""
    if strongest(state, state.attacker) == FIVE:
        return True
    if state.ply >= MAX_PLY - 10 or must_stop(state):
        return False
    plies, move = solve(state)
    if not plies:
        return False
    play(state, move)
    holds = strongest(state, state.mover) < FIVE and state.vacant > 1
    for index in range(_list_replies(state) if holds else 0):
        reply = state.moves[state.ply, index] + 0
        if not is_foul(state, reply):
            play(state, reply)
            holds = wins_against_all(state)
            undo(state)
            if not holds:
                break
    undo(state)
    return holds
