"""Who can read a study that is shared with a club."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from games.five.study.models import Chapter, Study
from games.five.study.saved import audience

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return Club.objects.create(id="c" * 13, name="Class 5A", code="ABCD")


def person(name, club=None, role="member"):
    user = User.objects.create(username=name)
    if club:
        Member.objects.create(club=club, user=user, role=role)
    return user


def shared(owner, choice, name="Notes"):
    study = Study.objects.create(owner=owner, name=name)
    Chapter.objects.create(study=study, place=1, size=15, rule="caro", rule_assumed=False)
    audience.share(study, choice)
    return study


def may_read(user, study):
    try:
        return audience.may_read(Study.objects.get(pk=study.pk), user and user.pk)
    except Refusal:
        return False


def test_a_clubs_study_is_for_its_members_while_its_author_is_one(club):
    author, mate, outsider = person("Author", club), person("Mate", club), person("Outsider")
    study = shared(author, club.pk)
    assert [may_read(user, study) for user in (mate, outsider, None)] == [True, False, False]
    assert list(audience.of_clubs(mate.pk)) == [study]
    with pytest.raises(Refusal):
        shared(outsider, club.pk)
    Member.objects.filter(user=author).delete()
    assert (may_read(mate, study), may_read(author, study)) == (False, True)
    Member.objects.all().delete()
    club.delete()
    assert [may_read(user, study) for user in (author, mate, None)] == [True, False, False]


def test_a_pupil_neither_shares_by_link_nor_reads_a_strangers(club):
    pupil = person("Pupil", club, "pupil")
    with pytest.raises(Refusal):
        shared(pupil, "link")
    assert not may_read(pupil, shared(person("Stranger"), "link"))
    assert may_read(pupil, shared(person("Teacher", club, "leader"), club.pk))


def test_a_pupil_exchanges_studies_with_leaders_alone(club):
    roles = {"Lan": "pupil", "Minh": "pupil", "Ba": "member", "Tu": "member", "Hanh": "leader"}
    people = {name: person(name, club, role) for name, role in roles.items()}

    def readers(author):
        study = shared(people[author], club.pk)
        return {name for name, user in people.items() if may_read(user, study)} - {author}

    assert readers("Lan") == {"Hanh"}
    assert readers("Ba") == {"Tu", "Hanh"}
    assert readers("Hanh") == {"Lan", "Minh", "Ba", "Tu"}


def test_a_link_closes_to_strangers_when_its_author_comes_into_a_class(club):
    study = shared(person("Lan"), "link")
    Member.objects.create(club=club, user=study.owner, role="pupil")
    assert not may_read(None, study) and not may_read(person("Stranger"), study)


@pytest.mark.parametrize("strict", ["club", "site"])
def test_only_leaders_share_with_a_club_where_there_is_no_free_text(club, monkeypatch, strict):
    pupil, teacher = person("Pupil", club, "pupil"), person("Teacher", club, "leader")
    earlier = shared(pupil, club.pk)
    if strict == "club":
        Club.objects.update(speech="phrases")
    else:
        monkeypatch.setattr(audience, "site", lambda: SimpleNamespace(speech="nothing"))
    with pytest.raises(Refusal):
        shared(pupil, club.pk)
    assert not may_read(teacher, earlier) and may_read(pupil, shared(teacher, club.pk))


def test_rude_names_and_muted_or_banned_authors_are_not_shared():
    author = person("Author")
    with pytest.raises(Refusal):
        shared(author, "link", "fuck")
    study = shared(author, "link")
    assert may_read(None, study)
    study.chapters.update(event="fuck")
    with pytest.raises(Refusal):
        audience.share(study, "link")
    author.muted_until = timezone.now() + timedelta(days=1)
    with pytest.raises(Refusal):
        shared(author, "link")
    assert not shared(author, "private").is_shared
    User.objects.update(muted_until=author.muted_until)
    assert not may_read(None, study)
    User.objects.update(muted_until=timezone.now() - timedelta(days=1))
    assert may_read(None, study)
    User.objects.update(is_active=False)
    assert not may_read(None, study)
