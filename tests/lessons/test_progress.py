"""Finishing lessons through the pages and the API."""

import re

import pytest
from django.test import Client

from accounts.models import User
from accounts.removal import remove
from games.five.lessons import progress
from games.five.lessons.course.catalogue import LESSONS
from games.five.lessons.models import FinishedLesson
from games.signals import lesson_finished
from tests.support.clients import PASSWORD

pytestmark = pytest.mark.django_db

FIRST, SECOND, *_, LAST = LESSONS.values()


@pytest.fixture
def guest(client):
    return User.objects.get(pk=client.post("/me/guest/").text)


@pytest.fixture
def announced():
    heard = []

    def hear(lesson, **rest):
        heard.append(lesson)

    lesson_finished.connect(hear)
    yield heard
    lesson_finished.disconnect(hear)


def attempt(client, step, answers, lesson=FIRST.id, **headers):
    body = {"step": step, "answers": answers}
    path = f"/api/v1/lessons/{lesson}/attempt/"
    return client.post(path, body, "application/json", headers=headers)


def finish(client):
    reply = attempt(client, len(FIRST.steps), [FIRST.steps[-1].answers])
    assert reply.json()["status"] == "right"


def test_only_a_right_answer_to_the_last_step_finishes_a_lesson(client, guest, announced):
    assert attempt(client, 1, ["j8"]).json()["status"] == "right"
    assert attempt(client, len(FIRST.steps), ["a1"]).json()["status"] == "wrong"
    assert (progress.finished_by(guest.pk), announced) == (set(), [])
    finish(client)
    finish(client)
    assert FinishedLesson.objects.get().lesson == FIRST.id
    assert announced == [FIRST.id, FIRST.id]


def test_the_index_shows_each_reader_their_own_progress(client, guest):
    finish(client)
    page = client.get("/lessons/").text
    assert f"finished 1 of {len(LESSONS)}" in page
    assert "Next: Fours" in page
    assert "Start the first lesson" in Client().get("/lessons/").text


def test_someone_who_has_finished_them_all_is_led_to_puzzles(client, guest):
    FinishedLesson.objects.bulk_create(
        FinishedLesson(user=guest, lesson=lesson) for lesson in (*LESSONS, "withdrawn")
    )
    assert f"finished {len(LESSONS)} of {len(LESSONS)}" in client.get("/lessons/").text
    for path in ("/lessons/", f"/lessons/{FIRST.id}/"):
        assert re.search(r'class="btn primary"\s+href="/puzzles/rated/"', client.get(path).text)


def test_the_next_lesson_is_the_first_still_to_do_after_this_one():
    assert progress.next_lesson({FIRST.id}) == SECOND
    assert progress.next_lesson(set(), after=FIRST) == SECOND
    assert progress.next_lesson({FIRST.id}, after=LAST) == SECOND
    assert progress.next_lesson(LESSONS.keys() - {LAST.id}, after=LAST) is None


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_visitor_can_open_any_lesson_without_becoming_a_guest(client, lesson):
    assert client.get(f"/lessons/{lesson}/").status_code == 200
    assert not User.objects.exists()


def test_a_wrong_try_is_answered_in_the_readers_language(client, guest):
    verdict = attempt(client, 1, ["a1"], accept_language="vi").json()
    assert verdict["text"] == "Ô a1 không liền với quân nào của bạn."


@pytest.mark.parametrize(
    ("lesson", "step", "answers", "status"),
    [
        ("unknown", 1, ["j8"], 404),
        (FIRST.id, 99, ["j8"], 404),
        (FIRST.id, 0, ["j8"], 400),
        (FIRST.id, 1, [], 400),
        (FIRST.id, 1, ["j8"] * 13, 400),
        (FIRST.id, 1, ["h8"], 422),
    ],
)
def test_a_bad_attempt_is_refused(client, guest, lesson, step, answers, status):
    reply = attempt(client, step, answers, lesson)
    assert reply.status_code == status
    assert reply.json()["message"]


def test_progress_is_kept_on_signing_up_can_be_downloaded_and_goes_with_the_account(client, guest):
    finish(client)
    form = {"username": "learner", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", form).status_code == 302
    member = User.objects.get(username="learner")
    assert progress.finished_by(member.pk) == {FIRST.id}
    assert [each["lesson"] for each in client.get("/me/data/").json()["lessons"]] == [FIRST.id]
    remove(member)
    assert not FinishedLesson.objects.exists()
