"""The order and the size of the queue of reviews, each of which is a job."""

from django.db import transaction
from django.db.models import Max, Q
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.five.study.models import Review
from games.five.study.reviews.reviewing import make_review
from games.five.study.reviews.verdicts import SECONDS_A_POSITION
from jobs.models import Job

MOST_FOR_AN_ADDRESS = 120
MOST_IN_ALL = 2000


def job_of(review: Review) -> Job | None:
    """None if the review is finished or is not in the queue."""
    return make_review.jobs().filter(key=review.pk).first() if review.done < review.total else None


def join(review: Review, address: str, now: int) -> None:
    """An address's reviews follow one another, so a crowd at one address holds up no other."""
    asker = salted_hmac(__name__, address, algorithm="sha256").hexdigest()[:16]
    others = make_review.jobs().exclude(key=review.pk)
    from_address = others.filter(arguments__asker=asker)
    if from_address.count() >= MOST_FOR_AN_ADDRESS:
        raise Refusal("rate_limited", _("Too many reviews from your address are waiting."))
    if others.count() >= MOST_IN_ALL:
        raise Refusal("unavailable", _("Too many reviews are waiting. Try again in a minute."))
    # The rank is the time at which it would be finished if the address had the engine to itself.
    start = max(now, from_address.aggregate(last=Max("rank"))["last"] or 0)
    rank = start + round(1000 * SECONDS_A_POSITION * (review.total - review.done))
    with transaction.atomic():
        # Not `save`, which fails if an import's review has just been deleted.
        if Review.objects.filter(pk=review.pk, done__lt=review.total).update(total=review.total):
            make_review.enqueue(review_id=review.pk, asker=asker, key=review.pk, rank=rank)


def place_of(job: Job) -> int:
    """1 for the next to be taken up."""
    earlier = Q(rank__lt=job.rank) | Q(rank=job.rank, pk__lt=job.pk)
    return make_review.jobs().filter(earlier, claimed_by="").count() + 1
