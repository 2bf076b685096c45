"""The chat of a registered place is kept apart from the lobby's."""

import pytest

from accounts.models import User
from accounts.refusals import Refusal
from lobby.chat import messages, places, reports
from lobby.models import Report

pytestmark = pytest.mark.django_db


@pytest.fixture
def people(settings, monkeypatch):
    settings.CARO_RATE_LIMITS = False
    leader, member, outsider = (User.objects.create(username=n) for n in ("Lan", "Minh", "Khoa"))

    class Team(places.Place):
        def readers(self, id):
            return {leader.pk, member.pk}

        def speech(self, id):
            return "phrases" if id == "strict" else "free"

        def moderators(self, id):
            return {leader.pk} if id == "one" else set()

    monkeypatch.setitem(places._places, "team", Team())
    return leader, member, outsider


def said():
    found = messages.transcripts(places.rules_of([None, "team:one", "team:two"]))
    return [[parcel.line.text for parcel in lines.values()] for lines in found.values()]


def test_lines_stay_in_their_chat_and_only_its_moderator_removes_them(people):
    leader, member, outsider = people
    public, own, other = (
        messages.post(member.pk, key, str(key)).line.id for key in (None, "team:one", "team:two")
    )
    assert said() == [["None"], ["team:one"], ["team:two"]]
    reports.file(outsider, member, "Rude", public, None)
    assert [line["text"] for line in Report.objects.get().chat] == ["None"]
    for refused in (
        lambda: messages.post(outsider.pk, "team:one", "hello"),
        lambda: messages.post(member.pk, "team:strict", "anything"),
        lambda: messages.remove(member.pk, "team:one", own),
        lambda: messages.remove(leader.pk, "team:two", other),
    ):
        with pytest.raises(Refusal, match="forbidden"):
            refused()
    for line in (public, own, other):
        messages.remove(leader.pk, "team:one", line)
    assert said() == [["None"], [], ["team:two"]]
