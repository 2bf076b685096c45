"""Iterative deepening over the moves of the position itself."""

from games.five.engine.core import pruning, table
from games.five.engine.core.candidates import (
    ABOVE_ALL,
    list_empty,
    list_threatening,
    next_ranked,
    point_of,
    rank,
)
from games.five.engine.core.compiling.native import compiled, internal
from games.five.engine.core.evaluation import evaluate, refine
from games.five.engine.core.fouls import is_foul
from games.five.engine.core.layout import CELLS, DECIDED, MAX_PLY, NOWHERE, POINT_BITS, WIN, State
from games.five.engine.core.limits import must_stop
from games.five.engine.core.position import first_threat, play, strongest, undo
from games.five.engine.core.pruning import PLY
from games.five.engine.core.search import OPEN, search
from games.five.engine.core.tactics.defences import list_blocks, list_defences
from games.five.engine.core.threats import FIVE, LINK

#: No position of a search gets this deep, so its list is free to hold the root's moves in order.
ORDER = MAX_PLY - 1
_WINDOW = 30
#: Iterations after a win or loss is seen, to find a quicker win or a longer defence.
_CONFIRMATIONS = 3


@internal
def _keep_playable(state: State, count: int) -> int:
    moves, kept = state.moves[state.ply], 0
    for index in range(count):
        if not (state.banned[moves[index]] or is_foul(state, moves[index])):
            moves[kept] = moves[index]
            kept += 1
    return kept


@compiled
def order_moves(state: State, at_a_glance: bool) -> int:
    """Rank the sensible legal moves into `moves[ORDER]`. It counts none only if none is legal."""
    if strongest(state, state.mover) == FIVE:
        state.moves[state.ply, 0], count = first_threat(state, state.mover, FIVE), 1
    elif strongest(state, 1 - state.mover) == FIVE:
        count = list_blocks(state)
    else:
        count = list_defences(state)
    count = _keep_playable(state, count)
    defending = count > 0
    count = count or _keep_playable(state, list_threatening(state, LINK, LINK))
    count = count or _keep_playable(state, list_empty(state))
    rank(state, count, defending)
    if not at_a_glance:
        refine(state, count)
    ranked = ABOVE_ALL
    for index in range(count):
        ranked = state.moves[ORDER, index] = next_ranked(state, count, ranked)
    return count


@internal
def _search_root(state: State, count: int, alpha: int, beta: int, depth: int) -> int:
    """A move that beats alpha goes to the front, so an unfinished pass still leaves its best."""
    order, best = state.moves[ORDER], OPEN
    top = max(order[:count])
    for tried in range(count):
        ranked = order[tried]
        shortfall = top - ranked >> POINT_BITS
        if best > -DECIDED and pruning.is_too_late_at_root(tried, shortfall, depth):
            continue
        play(state, point_of(ranked))
        score = alpha + 1
        if tried:
            less = pruning.reduction_at_root(tried, shortfall, depth)
            score = -search(state, -alpha - 1, -alpha, depth - PLY - less, True)
            if score > alpha and less:
                score = -search(state, -alpha - 1, -alpha, depth - PLY, True)
        if score > alpha:
            score = -search(state, -beta, -alpha, depth - PLY, False)
        undo(state)
        if must_stop(state):
            break
        best = max(best, score)
        if score > alpha:
            for index in range(tried, 0, -1):
                order[index] = order[index - 1]
            order[0], alpha = ranked, score
            state.best_move, state.best_score = point_of(ranked), score
            if score >= beta:
                break
    return best


@compiled
def deepen(state: State, max_depth: int) -> None:
    """Leaves `best_move`, `best_score` and `depth`."""
    state.age += 1
    for colour in range(2):
        for point in range(CELLS):
            state.history[colour, point] = state.replies[colour, point] = 0
    count = order_moves(state, False)
    state.best_move = point_of(state.moves[ORDER, 0]) if count else NOWHERE
    state.best_score = state.statics[0] = evaluate(state) if count else 0
    state.depth = 0
    if count and state.threats[state.mover * CELLS + state.best_move] == FIVE:
        state.best_score = WIN - 1
        return
    confirmations = 0
    for depth in range(1, max_depth + 1 if count else 0):
        below = above = _WINDOW if depth > 3 and abs(state.best_score) < DECIDED else 2 * WIN
        centre = state.best_score
        while True:
            alpha, beta = max(centre - below, -WIN), min(centre + above, WIN)
            score = _search_root(state, count, alpha, beta, depth * PLY)
            if must_stop(state):
                return
            if alpha < score < beta:
                break
            widening = 2 * WIN if abs(score) >= DECIDED else abs(score - centre)
            below, above = (
                (below + widening, above) if score <= alpha else (below, above + widening)
            )
        state.depth = depth
        confirmations = confirmations + 1 if abs(score) >= DECIDED else 0
        if confirmations > _CONFIRMATIONS:
            return


@compiled
def expected_move(state: State) -> int:
    """The move that the last search expects here, or NOWHERE if it has no opinion."""
    if strongest(state, state.mover) == FIVE:
        return first_threat(state, state.mover, FIVE)
    if strongest(state, 1 - state.mover) == FIVE:
        return state.moves[state.ply, 0] if list_blocks(state) else NOWHERE
    return table.move_of(table.look_up(state))
