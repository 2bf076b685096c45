"""Making the reviews that are queued, in the background, and storing each second's work."""

import time
from dataclasses import dataclass

import msgspec
from django.db.models import F

from games.five.records.model import Record
from games.five.study import analysis, subjects
from games.five.study.models import Review
from games.five.study.reviews import queueing
from games.five.study.reviews.verdicts import Verdict, query_for, verdict_from
from games.five.study.subjects import Subject
from games.runtime import background, database
from games.runtime.site_time import clock
from games.runtime.worker_pool import pool

STINT_SECONDS = 1
#: After this many milliseconds, a claim is taken to have died with its process.
CLAIM = 6000


@dataclass
class _Reviewers:
    """This process's tasks, each of which works through the queue until it is empty."""

    running: int = 0
    #: The engine's last answer was that it is starting up or busy.
    stalled: bool = False


_reviewers = _Reviewers()


def stored(match_id: str | None, import_id: str | None) -> Review:
    """Made if there is none, and made anew for a match that a takeback has reopened since."""
    key = {"match_id": match_id, "imported_id": import_id}
    review = Review.objects.filter(**key).annotate(last_end=F("match__ended_at")).first()
    if review and review.match_ended_at == review.last_end:
        return review
    ended_at = subjects.find_finished(match_id=match_id, import_id=import_id).ended_at
    if review:
        review.delete()
    return Review.objects.get_or_create(**key, defaults={"match_ended_at": ended_at})[0]


def subject_of(review: Review) -> Subject | None:
    """None if the game is gone, or is not the one that the review was begun for."""
    subject = subjects.lookup(review.match_id, review.imported_id)
    # Asked after the game is read, since a change of an import's rule deletes its review.
    kept = Review.objects.filter(pk=review.pk).exists()
    return subject if subject and kept and subject.ended_at == review.match_ended_at else None


def verdicts_of(review: Review) -> list[Verdict]:
    return msgspec.convert(review.verdicts, list[Verdict])


def is_stalled() -> bool:
    return _reviewers.stalled


def wake() -> None:
    """Every request for an unfinished review calls this, so the queue outlives any failure."""
    background.from_any_thread(_work_through_queue)


async def _work_through_queue() -> None:
    if _reviewers.running >= pool.BACKGROUND_WORKERS:
        return
    _reviewers.running += 1
    try:
        while review := await _claim_next():
            subject = await database.read(subject_of, review)
            while subject and await _stint(review, subject.record):
                pass
    except analysis.Busy:
        _reviewers.stalled = True
    finally:
        _reviewers.running -= 1


async def _claim_next() -> Review | None:
    now = await clock.now()
    while review := await database.read(queueing.waiting(now).first):
        unchanged = queueing.waiting(now).filter(pk=review.pk, done=review.done)
        if await database.write(unchanged.update, claimed_until=now + CLAIM):
            return review
    return None


async def _stint(review: Review, record: Record) -> bool:
    """Whether to go on with this review. Raises `analysis.Busy`, and keeps what it has."""
    verdicts, deadline = verdicts_of(review), time.monotonic() + STINT_SECONDS
    try:
        while len(verdicts) < review.total and time.monotonic() < deadline:
            verdicts.append(verdict_from(await analysis.analyse(query_for(record, len(verdicts)))))
            _reviewers.stalled = False
    except analysis.Busy:
        # Its claim is left to lapse, so that a position that kills the engine holds up no other.
        await database.write(_store, review, verdicts, await clock.now())
        raise
    return await database.write(_store, review, verdicts, await clock.now())


def _store(review: Review, verdicts: list[Verdict], now: int) -> bool:
    """Whether the claim is renewed, as it is while the review is unfinished and wanted."""
    # If the claim lapsed and another process got further first, that one's verdicts stand.
    row = Review.objects.filter(pk=review.pk, done=review.done)
    review.verdicts, review.done = msgspec.to_builtins(verdicts), len(verdicts)
    progress = {"verdicts": review.verdicts, "done": review.done}
    if review.done == review.total:
        row.update(**progress, claimed_until=0, wanted_until=0, asker="")
        return False
    if row.filter(wanted_until__gt=now).update(**progress, claimed_until=now + CLAIM):
        return True
    row.update(**progress, claimed_until=0)
    return False
