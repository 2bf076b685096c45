"""The queue of reviews that somebody waits for. It is kept in their rows, for every process."""

from django.db.models import F, Max, Q, QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.five.study.models import Review
from games.five.study.reviews.verdicts import SECONDS_A_POSITION

#: A review leaves the queue this many milliseconds after the last request for it.
WANTED = 20_000
#: Asked for again within this long, it gets its place back: a phone's screen may have been off.
PLACE_KEPT = 600_000
MOST_FOR_AN_ADDRESS = 120
MOST_IN_ALL = 2000


def _unfinished(wanted_after: int) -> QuerySet[Review]:
    return Review.objects.filter(wanted_until__gt=wanted_after, done__lt=F("total"))


def waiting(now: int) -> QuerySet[Review]:
    """Those that are wanted and that no process is working on, the next one first."""
    return _unfinished(now).filter(claimed_until__lte=now).order_by("turn", "pk")


def is_queued(review: Review, now: int) -> bool:
    return review.wanted_until > now and review.done < review.total


def join(review: Review, address: str, now: int) -> None:
    """An address's reviews follow one another, so a crowd at one address holds up no other."""
    asker = salted_hmac(__name__, address, algorithm="sha256").hexdigest()[:16]
    if _unfinished(now).filter(asker=asker).count() >= MOST_FOR_AN_ADDRESS:
        raise Refusal("rate_limited", _("Too many reviews from your address are waiting."))
    if _unfinished(now).count() >= MOST_IN_ALL:
        raise Refusal("unavailable", _("Too many reviews are waiting. Try again in a minute."))
    if review.wanted_until <= now - PLACE_KEPT:
        last = _unfinished(now - PLACE_KEPT).filter(asker=asker).aggregate(last=Max("turn"))["last"]
        work = round(1000 * SECONDS_A_POSITION * (review.total - review.done))
        review.turn = max(now, last or 0) + work
    review.asker, review.wanted_until = asker, now + WANTED
    # Not `save`, which fails if an import's review has just been deleted.
    Review.objects.filter(pk=review.pk, done__lt=review.total).update(
        total=review.total, asker=asker, turn=review.turn, wanted_until=review.wanted_until
    )


def stay(review: Review, now: int) -> None:
    """Most requests write nothing, since every write is one that a move may wait for."""
    if review.wanted_until < now + WANTED // 2:
        Review.objects.filter(pk=review.pk).update(wanted_until=now + WANTED)


def place_of(review: Review, now: int) -> int:
    """1 for the next to be taken up."""
    earlier = Q(turn__lt=review.turn) | Q(turn=review.turn, pk__lt=review.pk)
    return waiting(now).filter(earlier).count() + 1
