"""Depth-first proof-number search for wins by threats alone: fours, or fours and threes.

A node's two numbers estimate the work to prove a win for its mover, and to disprove it.
The defender wins by surviving: by leaving the attacker with no threat.
"""

from games.five.engine.core.candidates import (
    ABOVE_ALL,
    APPEAL_SCALE,
    list_threatening,
    next_ranked,
    point_of,
    rank,
)
from games.five.engine.core.compiling.native import compiled, inlined, internal
from games.five.engine.core.fouls import is_foul
from games.five.engine.core.layout import MAX_PLY, NOWHERE, POINT_BITS, PROOFS_SIZE, State
from games.five.engine.core.limits import must_stop
from games.five.engine.core.position import (
    first_threat,
    key_after,
    play,
    strongest,
    threat_at,
    undo,
)
from games.five.engine.core.tactics.defences import UNTHREATENED, list_blocks, list_defences
from games.five.engine.core.threats import FIVE, FOUR, OPEN_THREE, WINNING_FOUR

NEVER = (1 << 22) - 1
_PROOF, _DISPROOF, _PLIES = range(3)


@inlined
def _proof_key(state: State, key: int) -> int:
    return key + 2 * state.least_threat + state.attacker


@inlined
def _recall(state: State, key: int) -> tuple[int, int, int, int]:
    """Proof, disproof, plies to the end and the best move. All are 0 if nothing is known."""
    key = _proof_key(state, key)
    slot = state.proofs[key & PROOFS_SIZE - 1]
    packed = slot[1] if slot[0] == key else 0
    return packed & NEVER, packed >> 22 & NEVER, packed >> 44 & 255, packed >> 52


@inlined
def _note(
    state: State, proof: int, disproof: int, plies: int, move: int
) -> tuple[int, int, int, int]:
    key = _proof_key(state, state.key)
    slot = state.proofs[key & PROOFS_SIZE - 1]
    slot[0], slot[1] = key, proof | disproof << 22 | plies << 44 | move << 52
    return proof, disproof, plies, move


@internal
def _expand(state: State) -> int:
    """List the moves with a first guess at each one's numbers, or say UNTHREATENED."""
    attacking, blocking = state.mover == state.attacker, strongest(state, 1 - state.mover) == FIVE
    if blocking:
        count = list_blocks(state)
    elif not attacking:
        count = list_defences(state) if state.least_threat < FOUR else UNTHREATENED
    else:
        count = list_defences(state)
        if count == UNTHREATENED:
            count = list_threatening(state, state.least_threat, FIVE + 1)
    if count == UNTHREATENED:
        return count
    rank(state, count, not attacking)
    moves, top, kept = state.moves[state.ply], next_ranked(state, count, ABOVE_ALL), 0
    for index in range(count):
        point = point_of(moves[index])
        threat = threat_at(state, point, state.mover)
        if (attacking and not blocking and threat < state.least_threat) or is_foul(state, point):
            continue
        proof, disproof, plies, _ = _recall(state, key_after(state, point))
        if not proof | disproof:
            unlikely = (top - moves[index] >> POINT_BITS) // APPEAL_SCALE
            replies = 1 if threat >= FOUR else 3 if threat >= OPEN_THREE else 6
            proof, disproof = 1, (replies + unlikely if attacking else 1)
        child = state.children[state.ply, kept]
        moves[kept], child[_PROOF], child[_DISPROOF], child[_PLIES] = point, proof, disproof, plies
        kept += 1
    return kept


@compiled
def _explore(state: State, proof_limit: int, disproof_limit: int) -> tuple[int, int, int, int]:
    """Work on this node until one of its numbers reaches its limit."""
    mover = state.mover
    own, theirs = strongest(state, mover), strongest(state, 1 - mover)
    if own == FIVE or (own == WINNING_FOUR and theirs < FIVE):
        return _note(state, 0, NEVER, 1 if own == FIVE else 3, first_threat(state, mover, own))
    count = _expand(state) if state.ply < MAX_PLY - 8 else UNTHREATENED
    if count == UNTHREATENED:
        survived = mover != state.attacker
        return _note(state, NEVER * (not survived), NEVER * survived, 0, NOWHERE)
    children = state.children[state.ply]
    while True:
        proof, runner_up, disproof, best, longest = NEVER, NEVER, 0, 0, 0
        for index in range(count):
            child = children[index]
            disproof = min(disproof + child[_PROOF], NEVER if child[_PROOF] == NEVER else NEVER - 1)
            if child[_DISPROOF] < proof:
                proof, runner_up, best = child[_DISPROOF], proof, index
            else:
                runner_up = min(runner_up, child[_DISPROOF])
            if child[_PLIES] > children[longest, _PLIES]:
                longest = index
        if not count:
            return _note(state, NEVER, 0, 2 if theirs == FIVE else 4, NOWHERE)
        if not proof or not disproof:
            best = longest if proof else best
            plies, move = children[best, _PLIES] + 1, state.moves[state.ply, best] + 0
            return _note(state, NEVER if proof else 0, 0 if proof else NEVER, plies, move)
        if proof >= proof_limit or disproof >= disproof_limit or must_stop(state):
            return _note(state, proof, disproof, 0, NOWHERE)
        child = children[best]
        play(state, state.moves[state.ply, best])
        # Staying a little past the runner-up saves much switching between the two.
        child[_PROOF], child[_DISPROOF], child[_PLIES], _ = _explore(
            state,
            min(disproof_limit - disproof + child[_PROOF], NEVER),
            min(proof_limit, runner_up + runner_up // 4 + 1),
        )
        undo(state)


@compiled
def solve(state: State) -> tuple[int, int]:
    """If the attacker is shown to win: the plies to the five and the mover's move. Else zeros.

    The attacker's move wins, and the defender's lasts longest, or is NOWHERE if nothing helps.
    """
    proof, disproof, plies, move = _recall(state, state.key)
    if bool(proof) == bool(disproof):
        proof, disproof, plies, move = _explore(state, NEVER, NEVER)
    won = not proof if state.mover == state.attacker else not disproof
    return (plies, move) if won else (0, NOWHERE)
