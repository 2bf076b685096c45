"""Joining, leaving and leading, and the rule of who may meet whom."""

from itertools import product

import pytest

from accounts import friends, moderation, removal
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.models import Friendship, User
from accounts.refusals import Refusal
from lobby.clubs import finding, founding, joining, parting
from lobby.clubs.founding import ClubTerms
from lobby.clubs.teaching import pupils
from lobby.notifications.models import Notification
from tests.support.forms import sign_in, signed_up
from tests.support.jobs import run_due_jobs


def role(club, user):
    return finding.role_in(club, user.pk) or (club.requests.filter(user=user).exists() and "asking")


def follow_up():
    run_due_jobs(lanes={parting.LANE})


def test_every_form_of_the_rule_agrees_on_who_may_meet(club, teacher, member, add_pupils, account):
    stranger, other_teacher = account("Người Lạ"), account("Thầy Nam")
    other = founding.found(other_teacher, ClubTerms("Lớp 8B"))
    far = pupils.add(other.pk, other_teacher, "", ["Tú"])[0].user
    lan, minh = add_pupils("Lan", "Minh")
    everyone = [teacher, member, stranger, other_teacher, far, lan, minh]
    together = [
        {teacher, member, lan, minh},
        {other_teacher, far},
        {teacher, member, stranger, other_teacher},
    ]
    apart = friends.blocks_among([user.pk for user in everyone])
    for one, two in product(everyone, repeat=2):
        expected = any({one, two} <= group for group in together)
        assert meeting.may_meet(one.pk, two.pk) == expected, (one, two)
        assert User.objects.filter(meeting.met_by(one.pk), pk=two.pk).exists() == expected
        assert (frozenset((one.pk, two.pk)) not in apart) == expected
    assert set(User.objects.filter(meeting.met_by(None))) == together[2]


def test_founding_takes_an_account_and_a_name(account, teacher):
    with pytest.raises(Refusal, match="forbidden"):
        founding.found(account("Khách", is_guest=True), ClubTerms("Cờ"))
    for name in ("", " \u200d", "x" * 61):
        with pytest.raises(Refusal, match="malformed"):
            founding.found(teacher, ClubTerms(name))
    founding.found(teacher, ClubTerms("Cờ"))
    with pytest.raises(Refusal, match="name_taken"):
        founding.found(teacher, ClubTerms("Cờ"))


def test_a_request_tells_the_leaders_once_until_it_is_answered(teacher, account):
    club, ann = founding.found(teacher, ClubTerms("Cờ")), account("Ann")
    for _ in range(2):
        joining.join(club.pk, ann)
    assert role(club, ann) == "asking"
    assert [each.user_id for each in Notification.objects.all()] == [teacher.pk]
    with pytest.raises(Refusal, match="forbidden"):
        joining.answer(club.pk, ann, ann.pk, accept=True)
    for _ in range(2):
        joining.answer(club.pk, teacher, ann.pk, accept=True)
    assert role(club, ann) == "member"
    assert [each.user_id for each in Notification.objects.all()] == [ann.pk]


def test_a_leader_cannot_put_anyone_in_who_did_not_ask(club, teacher, account):
    with pytest.raises(Refusal, match="stale"):
        joining.answer(club.pk, teacher, account("Ann").pk, accept=True)


def test_a_club_by_code_is_hidden_and_its_code_can_be_replaced(teacher, account):
    club, ann = founding.found(teacher, ClubTerms("Cờ", entry="code")), account("Ann")
    assert finding.by_code(f" {club.code[:4].lower()}-{club.code[4:]}", "") == club
    founding.replace_code(club.pk, teacher)
    for attempt in (
        lambda: finding.find(club.pk, ann.pk),
        lambda: finding.by_code(club.code, ""),
        lambda: joining.join(club.pk, ann, club.code),
        lambda: joining.join(club.pk, ann),
    ):
        with pytest.raises(Refusal, match="not_found"):
            attempt()
    joining.join(club.pk, ann, Club.objects.get().code)
    assert role(club, ann) == "member"


def test_nobody_joins_a_club_with_a_class_unasked(club, teacher, add_pupils, account):
    add_pupils("Lan")
    assert Club.objects.get().entry == "request"
    with pytest.raises(Refusal, match="illegal"):
        founding.change(club.pk, teacher, ClubTerms("Lớp 7A", entry="open"))
    founding.change(club.pk, teacher, ClubTerms("Lớp 7A", entry="code"))
    joining.join(club.pk, ann := account("Ann"), club.code)
    assert role(club, ann) == "asking"


def test_only_someone_who_was_removed_must_ask_to_come_back(club, teacher, member):
    joining.leave(club.pk, member)
    joining.join(club.pk, member)
    assert role(club, member) == "member"
    joining.remove(club.pk, teacher, member.pk)
    joining.join(club.pk, member)
    assert role(club, member) == "asking"


def test_the_last_leader_must_name_another_before_going(club, teacher, member, account):
    for attempt in (
        lambda: joining.leave(club.pk, teacher),
        lambda: joining.remove(club.pk, teacher, teacher.pk),
        lambda: joining.set_role(club.pk, teacher, teacher.pk, "member"),
    ):
        with pytest.raises(Refusal, match="illegal"):
            attempt()
    joining.join(club.pk, guest := account("Khách", is_guest=True))
    with pytest.raises(Refusal, match="illegal"):
        joining.set_role(club.pk, teacher, guest.pk, "leader")
    joining.set_role(club.pk, teacher, member.pk, "leader")
    joining.leave(club.pk, teacher)
    assert not role(club, teacher)


@pytest.mark.parametrize("go", [removal.remove, lambda user: moderation.ban(user, "")])
def test_a_club_that_loses_its_leader_passes_to_its_oldest_account(club, teacher, member, go):
    go(teacher)
    follow_up()
    assert role(club, member) == "leader"


def test_a_class_passes_to_nobody_until_staff_name_a_leader(
    club, teacher, member, add_pupils, account, client
):
    (lan,) = add_pupils("Lan")
    removal.remove(teacher)
    follow_up()
    assert role(club, member) == "member"
    assert meeting.circle_of(lan.pk).pupil_of == club.pk
    client.force_login(account("Trọng tài", is_staff=True, is_superuser=True))
    fields = {"name": club.name, "speech": "free", "new_leader": account("Thầy Nam").username}
    assert client.post(f"/admin/membership/club/{club.pk}/change/", fields).status_code == 302
    assert finding.leaders_of(club.pk).get().user.username == "Thầy Nam"


def test_a_club_goes_with_its_last_member(club, teacher):
    removal.remove(teacher)
    follow_up()
    assert not Club.objects.exists()


def test_deleting_a_club_deletes_its_pupils_and_nobody_else(club, teacher, member, add_pupils):
    add_pupils("Lan", "Minh")
    founding.delete(club.pk)
    assert set(User.objects.all()) == {teacher, member}
    assert not Club.objects.exists()


def test_a_former_member_is_no_longer_a_pupils_friend(club, teacher, member, add_pupils):
    (lan,) = add_pupils("Lan")
    for friend in (lan, teacher):
        friends.befriend(member, friend)
        friends.befriend(friend, member)
    joining.remove(club.pk, teacher, member.pk)
    follow_up()
    assert [tie.other_than(member.pk) for tie in Friendship.objects.all()] == [teacher]
    assert friends.search("lan", member.pk) == []
    with pytest.raises(Refusal, match="forbidden"):
        friends.befriend(member, lan)


def test_a_guests_clubs_follow_them_into_their_account_and_its_data(club, client):
    signed_up("Ann")
    client.post(f"/clubs/{club.pk}/join/")
    sign_in(client, "Ann")
    assert [each.user.username for each in Member.objects.filter(role="member")] == ["Ann"]
    (joined,) = client.get("/me/data/").json()["clubs"]["member_of"]
    assert (joined["name"], joined["role"]) == ("Lớp 7A", "member")
