"""The engine at full strength: a look for forced wins, then the search."""

import time

from games.five.engine.core.layout import DECIDED
from games.five.engine.core.threats import FOUR, OPEN_THREE
from games.five.engine.engine import UNLIMITED, Choice, Engine

GLANCE_NODES = 2000
#: The least threat of each kind of forced win, and the share of the effort spent looking for it.
PROOF_SHARES = ((FOUR, 0.05), (OPEN_THREE, 0.05))


def best_move(engine: Engine, deadline: float | None, nodes: int = UNLIMITED) -> Choice:
    """For the position that is set up. It answers early if there is nothing to think about."""
    began = time.monotonic()

    def after(share: float) -> float | None:
        return deadline and min(deadline, time.monotonic() + (deadline - began) * share)

    glance = engine.search(nodes=min(nodes, GLANCE_NODES))
    if glance.score >= DECIDED or len(engine.ranked_moves()) < 2:
        return glance
    for least_threat, share in PROOF_SHARES:
        point = engine.prove(least_threat, after(share), int(nodes * share))
        # The proof takes each threat at its word, but in Renju one may lead only to a foul.
        if point and engine.check_proof(after(share)) is not False:
            return Choice(point, DECIDED, glance.depth)
    found = engine.search(deadline, nodes=nodes)
    return found if found.depth >= glance.depth else glance
