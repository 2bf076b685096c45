"""Making a review in short stints, each paid for by a request from someone who waits for it."""

import time
from collections.abc import Callable

import msgspec
from asgiref.sync import async_to_sync

from games.models import Match
from games.referee.site_time import clock
from games.study import access
from games.study.models import Review
from games.study.subjects import Subject
from games.study.verdicts import Verdict, positions_in, query_for, verdict_from

STINT_SECONDS = 1
#: After this many milliseconds, a claim is taken to have died with its process.
CLAIM = 6000


def stored(subject: Subject) -> Review:
    if isinstance(subject.source, Match):
        return Review.objects.get_or_create(match=subject.source)[0]
    return Review.objects.get_or_create(imported=subject.source)[0]


def verdicts_of(review: Review) -> list[Verdict]:
    return msgspec.convert(review.verdicts, list[Verdict])


def advance(review: Review, subject: Subject, spend: Callable[[], None]) -> bool:
    """False if another request is at work on it. Raises `bot_pool.Busy`, and keeps what it has."""
    now, total = async_to_sync(clock.now)(), positions_in(subject.record)
    row = Review.objects.filter(pk=review.pk)
    if review.claimed_until > now:
        return False
    spend()
    if not row.filter(done=review.done, claimed_until__lte=now).update(claimed_until=now + CLAIM):
        return False
    verdicts, deadline = verdicts_of(review), time.monotonic() + STINT_SECONDS
    try:
        while len(verdicts) < total and time.monotonic() < deadline:
            findings = access.ask_engine(query_for(subject.record, len(verdicts)))
            verdicts.append(verdict_from(findings))
    finally:
        # If the claim lapsed and another stint got further first, that one's verdicts stand.
        fields = {"verdicts": msgspec.to_builtins(verdicts), "done": len(verdicts)}
        if row.filter(done=review.done).update(**fields, claimed_until=0):
            review.verdicts, review.done = fields["verdicts"], len(verdicts)
    return True
