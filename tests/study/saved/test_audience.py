"""Who can read a study that is shared with a club."""

import pytest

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


def test_only_leaders_share_with_a_club_that_allows_no_free_text(club):
    Club.objects.update(speech="phrases")
    with pytest.raises(Refusal):
        shared(person("Pupil", club, "pupil"), club.pk)
    assert shared(person("Teacher", club, "leader"), club.pk).is_shared


def test_a_rude_name_or_a_banned_author_is_not_shared():
    author = person("Author")
    with pytest.raises(Refusal):
        shared(author, "link", "fuck")
    study = shared(author, "link")
    assert may_read(None, study)
    User.objects.update(is_active=False)
    assert not may_read(None, study)
