"""How soon a player may make the same offer again."""

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging.progress import Asking, Offer, OfferKind, Progress
from games.rules import Text

#: Offers that start play. No moves pass while they are open, so only time ends their wait.
STARTING_PLAY = ("rematch", "resume")
WAIT_TO_START_MS = 30_000
#: During play, whichever passes first.
WAIT_IN_PLAY_MS, WAIT_IN_PLAY_PLIES = 120_000, 10
#: So many in a row that are withdrawn or lapse count as one refusal.
MOST_UNANSWERED = 3


def _ms_left(asking: Asking, now: int) -> int:
    wait = WAIT_TO_START_MS if asking.kind in STARTING_PLAY else WAIT_IN_PLAY_MS
    return asking.at + wait - now


def _recent(progress: Progress, seat: int, kind: OfferKind, now: int) -> Asking | None:
    for asking in progress.askings:
        if (asking.seat, asking.kind) == (seat, kind):
            played_on = progress.ply >= asking.ply + WAIT_IN_PLAY_PLIES
            return None if played_on or _ms_left(asking, now) <= 0 else asking
    return None


def cleared(progress: Progress, offer: Offer) -> Progress:
    """After an offer that was accepted."""
    kept = (a for a in progress.askings if (a.seat, a.kind) != (offer.seat, offer.kind))
    return replace(progress, askings=tuple(kept))


def _noted(progress: Progress, offer: Offer, spare: int, now: int) -> Progress:
    asking = Asking(offer.seat, offer.kind, spare, progress.ply, now)
    return replace(progress, askings=(*cleared(progress, offer).askings, asking))


def refused(progress: Progress, offer: Offer, now: int) -> Progress:
    return _noted(progress, offer, 0, now)


def spend(progress: Progress, offer: Offer, now: int) -> Progress:
    """Note a new offer, or refuse it if it comes too soon."""
    recent = _recent(progress, offer.seat, offer.kind, now)
    if recent is None or recent.spare:
        return _noted(progress, offer, (recent.spare if recent else MOST_UNANSWERED) - 1, now)
    seconds = -(-_ms_left(recent, now) // 1000)
    message = Text("You can ask again after a few more moves, or in {seconds} s.", seconds=seconds)
    if offer.kind in STARTING_PLAY:
        message = Text("You can ask again in {seconds} s.", seconds=seconds)
    raise Refusal("rate_limited", message)
