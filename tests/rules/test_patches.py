import copy

from hypothesis import given
from hypothesis import strategies as st

from games.rules import patches

keys = st.sampled_from(["a", "b", "", "-", "0", "~", "/", "~1"])
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=12,
)


@given(st.lists(st.dictionaries(keys, values), min_size=1, max_size=4))
def test_replaying_the_differences_gives_the_last_state(states):
    steps = [patches.diff(old, new) for old, new in zip([{}, *states], states, strict=False)]
    assert patches.replay(copy.deepcopy(steps)) == states[-1]


def test_a_move_costs_one_small_operation():
    moves = [f"a{row}" for row in range(1, 15)]
    assert patches.diff({"moves": moves, "size": 15}, {"moves": [*moves, "h8"], "size": 15}) == [
        {"op": "add", "path": "/moves/-", "value": "h8"}
    ]
