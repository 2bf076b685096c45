"""Making the reviews that are queued, in the background, and storing each second's work."""

import asyncio
import threading
import time

import msgspec
from django.db.models import F

from games.five.records.model import Record
from games.five.study import analysis, subjects
from games.five.study.models import Review
from games.five.study.reviews.verdicts import Verdict, query_for, verdict_from
from games.five.study.subjects import Subject
from games.runtime import database
from games.runtime.worker_pool import pool
from jobs import tasks

STINT_SECONDS = 1
#: A position that kills the engine is soon given up. Asking for the review queues it again.
LANE = tasks.Lane(
    "reviews", pool.BACKGROUND_WORKERS, longest_pause_ms=4000, give_up_after_ms=300_000
)

#: Set while the engine's last answer to this process was that it is starting up or busy.
stalled = threading.Event()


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


@tasks.task("study.review", lane=LANE)
async def make_review(review_id: int, asker: str) -> None:
    """`asker` is a keyed hash of the address that asked, by which `queueing` counts and orders."""
    unfinished = Review.objects.filter(pk=review_id, done__lt=F("total"))
    review = await database.read(unfinished.first)
    subject = await database.read(subject_of, review) if review else None
    try:
        while review and subject:
            await _stint(review, subject.record)
            review = await database.read(unfinished.first)
    except analysis.Busy as busy:
        stalled.set()
        # Or every review in the queue would be loaded at once, to meet the same answer.
        await asyncio.sleep(STINT_SECONDS)
        raise tasks.RetryLater("The engine is starting up or busy.") from busy


async def _stint(review: Review, record: Record) -> None:
    """Raises `analysis.Busy`, and keeps what it has."""
    verdicts, deadline = verdicts_of(review), time.monotonic() + STINT_SECONDS
    try:
        while len(verdicts) < review.total and time.monotonic() < deadline:
            verdicts.append(verdict_from(await analysis.analyse(query_for(record, len(verdicts)))))
            stalled.clear()
    finally:
        if len(verdicts) > review.done:
            # If the claim lapsed and another process got further first, that one's verdicts stand.
            row = Review.objects.filter(pk=review.pk, done=review.done)
            progress = {"verdicts": msgspec.to_builtins(verdicts), "done": len(verdicts)}
            await database.write(row.update, **progress)
