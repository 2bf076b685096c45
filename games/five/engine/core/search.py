"""Principal variation search, with chains of fours as its quiescence."""

from games.five.engine.core import pruning, table
from games.five.engine.core.candidates import (
    ABOVE_ALL,
    BELOW_ALL,
    list_sensible,
    next_ranked,
    point_of,
    rank,
)
from games.five.engine.core.compiling.native import compiled, inlined, internal
from games.five.engine.core.evaluation import evaluate, refine
from games.five.engine.core.fouls import is_foul
from games.five.engine.core.layout import DECIDED, MAX_PLY, NOWHERE, POINT_BITS, WIN, State
from games.five.engine.core.limits import must_stop
from games.five.engine.core.position import key_after, play, recent_move, strongest, threat_at, undo
from games.five.engine.core.pruning import PLY
from games.five.engine.core.tactics.defences import list_blocks
from games.five.engine.core.tactics.fours import evident_win, win_by_fours
from games.five.engine.core.threats import FIVE, FOUR, FOUR_THREE, OPEN_THREE

#: No score is this low, so it stands for none.
OPEN = -WIN - 1
_FOURS_NODES = 60
_HISTORY_BOUND = 135
#: The appeal of a move that refuted the opponent's last one elsewhere in the search.
_REPLY_APPEAL = 55


@inlined
def fours_score(state: State) -> int:
    """The score of a win by fours that a quick look finds, or else OPEN."""
    state.fours_limit = state.nodes + _FOURS_NODES
    plies = win_by_fours(state, NOWHERE)
    return WIN - state.ply - plies if plies else OPEN


@internal
def _settle(state: State, alpha: int, beta: int, depth: int, entry: int) -> int:
    """The score, if it can be had without trying moves, or else OPEN."""
    ply, principal = state.ply, beta - alpha > 1
    known, bound = table.score_of(entry, ply), table.bound_of(entry)
    deep_enough = table.depth_of(entry) >= depth or abs(known) >= DECIDED
    decisive = bound & (table.AT_LEAST if known >= beta else table.AT_MOST)
    if deep_enough and decisive and not principal:
        return known
    static = state.statics[ply] = table.static_of(entry) if entry else evaluate(state)
    guess = known if bound & (table.AT_LEAST if known > static else table.AT_MOST) else static
    if depth <= 0 and guess >= beta:
        return guess
    threatened = strongest(state, 1 - state.mover) >= FOUR_THREE
    may_guess = not principal and abs(beta) < DECIDED
    if may_guess and pruning.is_far_ahead(guess, beta, depth, threatened):
        return guess if guess >= DECIDED else (guess + beta) // 2
    won = OPEN if entry else fours_score(state)
    if won != OPEN:
        table.store(state, NOWHERE, table.AT_LEAST, 0, static, won)
        return won
    if depth <= 0 or (may_guess and pruning.is_far_behind(guess, alpha, depth)):
        if not entry:
            table.store(state, NOWHERE, 0, 0, static, 0)
        return guess
    return OPEN


@inlined
def _remember(state: State, point: int, change: int) -> None:
    """Nudge a point's appeal, by less as it nears its bounds."""
    held = state.history[state.mover, point]
    state.history[state.mover, point] = held + change - held * abs(change) // _HISTORY_BOUND


@internal
def _rank_closely(state: State, count: int, defending: bool) -> None:
    rank(state, count, defending)
    refine(state, count)
    moves, reply = state.moves[state.ply], state.replies[state.mover, recent_move(state, 1)]
    for index in range(count):
        moves[index] += (point_of(moves[index]) == reply) * _REPLY_APPEAL << POINT_BITS


@compiled
def search(state: State, alpha: int, beta: int, depth: int, expected_cut: bool) -> int:
    """The mover's score. Once `must_stop`, it means nothing."""
    ply, principal = state.ply, beta - alpha > 1
    reply_cuts = not (principal or expected_cut)
    plies = evident_win(state)
    if plies:
        return WIN - ply - plies
    if ply >= MAX_PLY - 8 or must_stop(state):
        return 0
    if strongest(state, 1 - state.mover) == FIVE:
        # A forced reply costs no depth.
        best = ply + 2 - WIN
        state.statics[ply] = OPEN
        for index in range(list_blocks(state)):
            play(state, state.moves[ply, index])
            best = max(best, -search(state, -beta, -max(alpha, best), depth, reply_cuts))
            undo(state)
            if best >= beta:
                break
        return best
    if WIN - ply - 5 <= alpha:
        return alpha
    if ply + 4 - WIN >= beta:
        return beta

    entry = table.look_up(state)
    settled = _settle(state, alpha, beta, depth, entry)
    if settled != OPEN:
        return settled
    first = table.move_of(entry)
    if not first:
        depth = pruning.without_guide(depth)
    count, defending = list_sensible(state)
    improving = ply < 2 or state.statics[ply] > state.statics[ply - 2]
    # Among the defences, only a four takes the lead.
    least_threat = FOUR if defending else OPEN_THREE

    best, best_move, floor = OPEN, NOWHERE, alpha
    tried, ranked, top = 0, ABOVE_ALL, 0
    while True:
        shortfall = 0
        if first and not tried:
            point = first
        else:
            if ranked == ABOVE_ALL:
                _rank_closely(state, count, defending)
                top = next_ranked(state, count, ABOVE_ALL)
            ranked = next_ranked(state, count, ranked)
            point, shortfall = point_of(ranked), top - ranked >> POINT_BITS
            if ranked == BELOW_ALL:
                break
            if point == first or is_foul(state, point):
                continue
            # Until one move is known not to lose, leaving any out would claim a false loss.
            if best > -DECIDED and pruning.is_too_late(tried, shortfall, depth, improving):
                break
        threatening = threat_at(state, point, state.mover) >= least_threat
        onward = depth - pruning.move_cost(defending, threatening)
        table.expect(state, key_after(state, point))
        play(state, point)
        if tried:
            # `tried > 0` and `not principal` stand for True and False, which `compiled` forbids.
            less = pruning.reduction(tried, shortfall, depth, expected_cut, principal)
            score = -search(state, -alpha - 1, -alpha, onward - less, tried > 0)
            if score > alpha and less and onward > 0:
                score = -search(state, -alpha - 1, -alpha, onward, not expected_cut)
            if alpha < score < beta:
                score = -search(state, -beta, -alpha, onward, not principal)
        else:
            score = -search(state, -beta, -alpha, onward, reply_cuts)
        undo(state)
        if must_stop(state):
            return 0
        tried += 1
        best = max(best, score)
        nudge = min(13 * depth // PLY, _HISTORY_BOUND // 2)
        if score > alpha:
            alpha, best_move = score, point
            if score >= beta:
                _remember(state, point, nudge)
                state.replies[state.mover, recent_move(state, 1)] = point
                break
        elif tried < 6:
            _remember(state, point, -nudge // 4)
    if not tried:
        return ply + 4 - WIN if defending else 0
    bound = table.AT_LEAST if best >= beta else table.EXACT if best > floor else table.AT_MOST
    table.store(state, best_move or first, bound, depth, state.statics[ply], best)
    return best
