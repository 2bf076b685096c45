"""Reviews wait their turn, and waiting costs nothing."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from unittest.mock import AsyncMock

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.five.engine.questions import Findings, Query
from games.five.study import access, analysis
from games.five.study.models import ImportedGame, Review
from games.five.study.reviews import queueing
from jobs.models import Job
from tests.support.clients import Visitor, offer, place
from tests.support.servers import engine_cache
from tests.support.waiting import eventually

NOW = 10**12
#: Each side has a four, and Black is to move.
RACE = "a1 h8 a2 i8 a3 j8 a4 k8"


def import_games(site, count):
    """The paths of their reviews, which take two positions each."""
    Visitor(site.server).submit("/imports/", text="(;GM[4]SZ[15];B[hh])" * count)
    return [f"imports/{id}/review/" for (id,) in site.sql("SELECT id FROM study_importedgame")]


@pytest.mark.slow
def test_a_class_behind_one_address_queues_for_its_reviews_and_gets_them_all(make_site, backend):
    engine_cache.fill()
    site = make_site(**backend(), CARO_RATE_LIMITS="on").start()
    paths, pupil, places = import_games(site, 30), site.stranger(), set()

    def wait_for(path):
        while (state := pupil.post(path, status=200))["status"] != "finished":
            places.add(state.get("place"))
            assert time.monotonic() < deadline
            time.sleep(state.get("ask_again_in", 1))

    deadline = time.monotonic() + 300
    with ThreadPoolExecutor(60) as pupils:
        list(pupils.map(wait_for, paths * 2))
    assert len(places - {None}) > 1
    eventually(lambda: not site.sql("SELECT id FROM jobs_job"))
    assert "Traceback" not in site.log


def test_a_review_finishes_with_nobody_asking_and_across_a_kill(make_site, backend):
    engine_cache.fill()
    site = make_site(**backend()).start()
    game = "h8 i9 j8 i8 i7 g9 h9 k6 h7 h6 j7 g7 k7 l7"
    Visitor(site.server).submit("/imports/", text=game, rule="freestyle")
    ((imported,),) = site.sql("SELECT id FROM study_importedgame")
    site.stranger().post(f"imports/{imported}/review/", status=200)
    eventually(lambda: site.sql("SELECT id FROM jobs_job WHERE claimed_by != ''"))
    site.server.kill()
    assert site.sql("SELECT id FROM study_review WHERE done < total")
    site.server.start()
    site.advance(5)
    eventually(lambda: site.sql("SELECT done, total FROM study_review") == [(15, 15)], 120)
    assert len(site.stranger().post(f"imports/{imported}/review/")["chances"]) == 15


@pytest.mark.slow
def test_a_match_that_a_takeback_reopened_is_reviewed_anew(site):
    player = site.guest()
    room = player.create(bots=["hard"], first=0, options={"start": RACE.split()})
    socket = player.connect(room)

    def reviewed():
        path = f"matches/{socket.state_where(lambda state: state['result'])['match']}/review/"
        return eventually(lambda: player.post(path)["chances"], 300)

    socket.act(place("o15"))
    assert reviewed()[-1] == 0
    socket.act(offer("takeback"))
    socket.state_where(lambda state: not state["result"])
    player.post(f"matches/{socket.state['match']}/review/", status=409)
    socket.act(place("a5"))
    assert reviewed()[-2:] == [1, 1]


@pytest.fixture
def queue(db):
    owner = User.objects.create(username="owner")

    def join(address, now=NOW):
        game = ImportedGame.objects.create(
            owner=owner, size=15, rule_assumed=False, created_at=timezone.now(), number=0
        )
        review = Review.objects.create(imported=game, total=40)
        queueing.join(review, address, now)
        return review

    return join


def places(reviews):
    return [queueing.place_of(queueing.job_of(review)) for review in reviews]


def test_a_crowd_at_one_address_keeps_its_order_and_holds_up_no_other(queue):
    crowd = [queue("192.0.2.1") for _ in range(4)]
    assert places(crowd) == [1, 2, 3, 4]
    other = queue("192.0.2.2", NOW + 1)
    assert places([*crowd, other]) == [1, 3, 4, 5, 2]


def test_two_who_ask_at_once_share_one_job_and_one_place(queue):
    first, second = queue("192.0.2.1"), queue("192.0.2.2", NOW + 1)
    queueing.join(first, "192.0.2.1", NOW)
    assert (places([first, second]), Job.objects.count()) == ([1, 2], 2)


def test_the_queue_is_bounded_for_an_address_and_in_all(queue, monkeypatch):
    monkeypatch.setattr(queueing, "MOST_FOR_AN_ADDRESS", 1)
    monkeypatch.setattr(queueing, "MOST_IN_ALL", 2)
    queue("192.0.2.1")
    with pytest.raises(Refusal, match="rate_limited"):
        queue("192.0.2.1")
    queue("192.0.2.2")
    with pytest.raises(Refusal, match="unavailable"):
        queue("192.0.2.3")


def test_only_an_analysis_that_was_made_counts_against_the_limit(rf, settings, monkeypatch):
    settings.CARO_RATE_LIMITS, settings.REDIS_URL = True, ""
    request, query = rf.post("/", REMOTE_ADDR="192.0.2.77"), Query(15, "freestyle", (), 0.1)
    request.user, most = AnonymousUser(), limits.LIMITS["analyses by address"].amount
    monkeypatch.setattr(analysis, "analyse", AsyncMock(side_effect=analysis.Busy))
    for _ in range(most + 1):
        with suppress(analysis.Busy):
            access.ask_engine(request, query)
    monkeypatch.setattr(analysis, "analyse", AsyncMock(return_value=Findings((), 0)))
    for _ in range(most):
        access.ask_engine(request, query)
    with pytest.raises(Refusal, match="rate_limited"):
        access.ask_engine(request, query)
