"""What the platform, as opposed to the game, keeps about a match.

This is the stored format of `Match.progress`. A new field needs a default, and any other change
needs a data migration.
"""

from typing import Literal

from msgspec import Struct

OfferKind = Literal["draw", "takeback", "rematch", "save", "resume"]
#: `saved` by agreement, `empty` of people, or stopped by an `arbiter`.
Pause = Literal["saved", "empty", "arbiter"]


class Timer(Struct, frozen=True, array_like=True):
    """`left` was true at `since`, which is None while the timer stands still."""

    left: int
    since: int | None
    lag_allowance: int
    #: The part of `left` that allows for showing the last step, and cannot be saved up.
    showing: int = 0


class Offer(Struct, frozen=True):
    id: int
    kind: OfferKind
    seat: int
    #: The seats that have yet to agree.
    awaiting: tuple[int, ...]
    #: By seat, when it agreed. Leaving after that takes back an agreement to start play.
    agreed_at: dict[int, int] = {}


class Asking(Struct, frozen=True):
    """A seat's latest run of offers of one kind that came to nothing."""

    seat: int
    kind: OfferKind
    #: How many more it may make before it must wait.
    spare: int
    ply: int
    at: int


class Progress(Struct, frozen=True, omit_defaults=True):
    started_seq: int
    #: The start, or the end of the last pause. Absence counts from here.
    running_since: int
    #: For each seat, the oldest seq that still shows the position it would be acting on.
    fresh_from: tuple[int, ...]
    #: For each seat, the ply of its first move that stands: 0 for none, -1 if vacant.
    first_ply: tuple[int, ...]
    timers: tuple[Timer, ...] = ()
    ply: int = 0
    takebacks: int = 0
    offers: tuple[Offer, ...] = ()
    askings: tuple[Asking, ...] = ()
    vacant: tuple[int, ...] = ()
    #: Seats that resigned, ran out of time or left for good, the earliest first.
    forfeited: tuple[int, ...] = ()
    #: Seats that a bot has moved for after their player left.
    helped: tuple[int, ...] = ()
    #: Seats whose present bot was the host's choice, and so costs their player nothing.
    excused: tuple[int, ...] = ()
    #: Seats whose every move so far was made by a bot or by default, and none by their player.
    moved_for: tuple[int, ...] = ()
    #: For each seat, its place from 0, once the match has a result that stands.
    places: tuple[int, ...] = ()
    #: Where walk-outs count: when it ended, and the seats that aborted it or left.
    ended_at: int = 0
    walked_out: tuple[int, ...] = ()
    paused: Pause | None = None
    paused_at: int = 0
    #: The length of all earlier pauses, which the game's own sense of time leaves out.
    paused_for: int = 0
    #: When pages will have played the last step's events, if that takes any time.
    shown_at: int = 0
    #: The seats that have reconnected since the outage that ended at `outage_ended`.
    reconnected: tuple[int, ...] = ()
    outage_ended: int = 0
    #: Where a no-show loses: the seats whose players have yet to come, and since when.
    expected: tuple[int, ...] = ()
    expected_since: int = 0

    def ticking(self, to_act: tuple[int, ...]) -> tuple[int, ...]:
        """The seats whose clocks run."""
        return () if self.expected else to_act
