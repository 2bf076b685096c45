"""When to stop thinking: at a count of nodes, or at a reading of `time.monotonic()`."""

import ctypes
import time

from games.five.engine.core.compiling.instructions import call_for_float
from games.five.engine.core.compiling.native import inlined
from games.five.engine.core.layout import State

#: About half a millisecond's worth.
_NODES_BETWEEN_LOOKS = 512

_clock = ctypes.CFUNCTYPE(ctypes.c_double)(time.monotonic)
#: It goes in the state, since code that held an address could not be cached.
CLOCK_ADDRESS = ctypes.cast(_clock, ctypes.c_void_p).value


@inlined
def must_stop(state: State) -> bool:
    if state.nodes >= state.next_look:
        state.next_look = state.nodes + _NODES_BETWEEN_LOOKS
        state.late = call_for_float(state.clock) >= state.deadline
    return state.late or state.nodes >= state.node_limit
