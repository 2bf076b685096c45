"""Telling which names on a list are players who exist already."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from accounts import names
from accounts.speech import word_filter
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading.lines import Line, Skipped, told_apart


class Proposal(Struct, frozen=True):
    line: int
    text: str
    name: str
    #: `new`: make a player. `known`: take `user`. `entered`: the name is in already. Or `skipped`.
    action: Literal["new", "known", "entered", "skipped"]
    skipped: Skipped | None = None
    changed: Literal["shortened", "numbered"] | None = None
    #: A player of this name who was made earlier, and has a card.
    user: int | None = None
    #: If the name is in already, what a different person of that name could be called.
    other_name: str | None = None


def propose(
    lines: list[Line],
    entered_keys: Collection[str],
    earlier: Iterable[MadePlayer],
    *,
    may_make: bool = True,
) -> list[Proposal]:
    """Two classes can share a name or two, so earlier players are taken only if most match.

    Without `may_make`, the earlier players are one class, and a line is one of them or nobody.
    """
    keys = {names.key_of(line.name) for line in lines if not line.skipped}
    wanted = keys - set(entered_keys)
    matches = [player for player in earlier if names.key_of(player.name) in wanted]
    sizes = Counter(player.group for player in matches)
    # Of several with one name, the last stays: the newest in the group that matches best.
    matches.sort(key=lambda player: (sizes[player.group], player.pk))
    known = {names.key_of(player.name): player.pk for player in matches}
    is_same_class, taken = 2 * len(known) > len(wanted), {*entered_keys, *keys}
    blocked_word_in = word_filter.finder()

    def proposal(line: Line) -> Proposal:
        key, start = names.key_of(line.name), (line.number, line.text, line.name)
        if line.skipped:
            return Proposal(*start, "skipped", line.skipped)
        if blocked_word_in(line.name):
            return Proposal(line.number, line.text, "", "skipped", "blocked_word")
        if key in entered_keys:
            if not may_make:
                return Proposal(*start, "entered", changed=line.changed)
            taken.add(names.key_of(other := told_apart(line.name, taken)))
            return Proposal(*start, "entered", changed=line.changed, other_name=other)
        if key in known and (is_same_class or not may_make):
            return Proposal(*start, "known", changed=line.changed, user=known[key])
        if not may_make:
            return Proposal(*start, "skipped", "not_in_class")
        return Proposal(*start, "new", changed=line.changed, user=known.get(key))

    return [proposal(line) for line in lines]
