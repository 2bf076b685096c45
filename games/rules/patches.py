"""Changes of state as JSON Patch (RFC 6902), so that a replay needs no rules."""

from collections.abc import Iterable
from typing import Any

import jsonpatch

Patch = list[dict[str, Any]]


def diff(old: Any, new: Any, path: str = "") -> Patch:
    """Runs on every move, so it skips the search for moved values that `make_patch` does."""
    if type(old) is not type(new):
        return [{"op": "replace", "path": path, "value": new}]
    if old == new:
        return []
    if isinstance(new, dict):
        return _diff_objects(old, new, path)
    if isinstance(new, list):
        return _diff_arrays(old, new, path)
    return [{"op": "replace", "path": path, "value": new}]


def _diff_objects(old: dict[str, Any], new: dict[str, Any], path: str) -> Patch:
    def below(key: str) -> str:
        return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"

    patch: Patch = [{"op": "remove", "path": below(key)} for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            patch.append({"op": "add", "path": below(key), "value": value})
        elif type(old[key]) is not type(value) or old[key] != value:
            patch += diff(old[key], value, below(key))
    return patch


def _diff_arrays(old: list[Any], new: list[Any], path: str) -> Patch:
    shared = min(len(old), len(new))
    patch: Patch = []
    if old[:shared] != new[:shared]:
        if len(old) != len(new):
            return [{"op": "replace", "path": path, "value": new}]
        for index in range(shared):
            patch += diff(old[index], new[index], f"{path}/{index}")
    patch += ({"op": "add", "path": f"{path}/-", "value": value} for value in new[shared:])
    patch += ({"op": "remove", "path": f"{path}/{shared}"} for _ in old[shared:])
    return patch


def replay(patches: Iterable[Patch]) -> Any:
    """The state that a match's patches lead to. The first patch builds it from `{}`."""
    state: Any = {}
    for patch in patches:
        state = jsonpatch.apply_patch(state, patch, in_place=True)
    return state
