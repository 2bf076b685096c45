"""Where a room came from, and what is allowed in it.

This is the stored format of `Room.policy`. Only what differs from the defaults is stored, so a
default never changes, and a new field needs one.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.referee.judging.progress import OfferKind


class Origin(Struct, frozen=True):
    """The event that opened a room. Judging never looks at it."""

    kind: Annotated[str, Meta(min_length=1, max_length=20)]
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    #: A path on this site, to which players go back.
    url: Annotated[str, Meta(max_length=200, pattern=r"^(/(?![/\\])\S*)?$")] = ""


class Policy(Struct, frozen=True, omit_defaults=True):
    """The defaults are those of a casual game."""

    origin: Origin | None = None
    #: If false, giving up or running out of time loses even before everyone has moved.
    abort: bool = True
    takeback: bool = True
    draw: bool = True
    rematch: bool = True
    save: bool = True
    #: What staying away costs. `stand_in` is `forfeit` in a game where no bot can take over.
    absence: Literal["stand_in", "forfeit", "clock"] = "stand_in"
    #: If set, the clocks wait for everyone to come, and whoever takes longer than this loses.
    no_show_seconds: Annotated[int, Meta(ge=1, le=30 * 24 * 3600)] | None = None
    #: Whether someone who often aborts or leaves such matches must wait before they search again.
    walkouts_count: bool = False
    engine_help: bool = True
    #: `players` lets in only the players and the arbiters, until the match ends.
    watchers: Literal["anyone", "players"] = "anyone"
    #: The ids of the users who may pause the match and decide its result.
    arbiters: tuple[int, ...] = ()
    #: The club whose members alone may come in, even after the match. `watching` enforces it.
    club: Annotated[str, Meta(min_length=1, max_length=13)] | None = None

    @classmethod
    def for_event(cls, origin: Origin, no_show_seconds: int = 60, **changes: Any) -> "Policy":
        """One match, which always gets a result."""
        strict = cls(
            origin,
            abort=False,
            takeback=False,
            rematch=False,
            save=False,
            absence="forfeit",
            no_show_seconds=no_show_seconds,
            engine_help=False,
        )
        return replace(strict, **changes)

    def allows(self, kind: OfferKind) -> bool:
        return kind == "resume" or getattr(self, kind)


CASUAL = Policy()
