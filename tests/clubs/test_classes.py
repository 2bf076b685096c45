"""A club's pupils, their homework, and what their leader sees."""

import re

import msgspec
import pytest
from django.utils import timezone

from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from games.five.puzzles import choosing, tries
from games.five.puzzles.models import MissedWin
from games.models import Match, Room
from lobby.class_lists import players
from lobby.clubs import founding, joining
from lobby.clubs.models import Homework
from lobby.clubs.teaching import homework, progress, pupils
from lobby.notifications.models import Notification
from tests.support.forms import sign_in, sign_up, signed_up
from tests.support.puzzles import alike, pick


@pytest.fixture(autouse=True)
def seeded_dice():
    choosing.dice.seed(1)


def test_a_pasted_list_makes_a_class_once(club, teacher, client):
    client.force_login(teacher)
    path, text = f"/clubs/{club.pk}/class/", "STT\tHọ và tên\n1\tTrần Lan\n2\tLê Minh\n3\tLê Minh"
    preview = client.post(path, {"do": "check", "text": text}).text
    chosen = re.findall(r'value="(name:[^"]+)" checked', preview)
    for _ in range(2):
        client.post(path, {"do": "confirm", "player": chosen})
    made = players.pupils_of(club.pk).order_by("pk")
    assert [each.name for each in made] == ["Trần Lan", "Lê Minh", "Lê Minh (2)"]
    assert client.get(f"{path}cards/").text.count('class="card-code"') == 3


def test_a_leaders_power_reaches_only_their_clubs_pupils(club, teacher, member, account):
    other = founding.found(nam := account("Thầy Nam"), founding.ClubTerms("Lớp 8B"))
    (far,) = pupils.add(other.pk, nam, "", ["Tú"])
    (own,) = players.make(nam, "tournament:x", ["Vy"])
    for user_id in (member.pk, far.pk, own.pk):
        for deed, *more in [
            (pupils.replace_card, user_id, None),
            (pupils.rename, user_id, "Khác"),
            (pupils.remove, user_id),
            (pupils.add, "", [], [user_id]),
        ]:
            with pytest.raises(Refusal, match="forbidden"):
                deed(club.pk, teacher, *more)


def test_a_former_leader_keeps_no_card_of_the_class(club, teacher, member, add_pupils):
    (lan,) = add_pupils("Lan")
    joining.set_role(club.pk, teacher, member.pk, "leader")
    joining.set_role(club.pk, member, teacher.pk, "member")
    assert not players.kept_by(teacher, "").exists()
    with pytest.raises(Refusal, match="forbidden"):
        pupils.replace_card(club.pk, teacher, lan.pk, None)
    assert pupils.replace_card(club.pk, member, lan.pk, 1).card == 2


def test_a_tournaments_players_come_into_the_class_with_their_cards(club, teacher, account):
    lan, minh = players.make(teacher, "tournament:x", ["Lan", "Minh"])
    elsewhere = founding.found(account("Thầy Nam"), founding.ClubTerms("Cờ", entry="open"))
    joining.join(elsewhere.pk, lan.user)
    proposed = pupils.preview(club.pk, teacher, "Lan\nMinh\nTú")
    assert [each.user for each in proposed] == [lan.pk, minh.pk, None]
    pupils.add(club.pk, teacher, "", ["Tú"], [lan.pk, minh.pk])
    assert meeting.circle_of(lan.pk) == meeting.Circle(frozenset([club.pk]), club.pk)
    assert players.pupils_of(club.pk).get(pk=lan.pk).card_digest == lan.card_digest


def test_a_pupil_cannot_get_out_of_the_class(club, add_pupils, account, client):
    (lan,) = add_pupils("Lan")
    other = founding.found(account("Thầy Nam"), founding.ClubTerms("Cờ", entry="open"))
    client.force_login(lan)
    for reply in (
        sign_up(client, "Lan"),
        client.post("/me/", {"name": "Ai Đó"}),
        client.post("/me/delete/", {"proof": "Lan"}),
        client.post(f"/clubs/{club.pk}/leave/"),
        client.post(f"/clubs/{other.pk}/join/"),
    ):
        assert reply.status_code == 403
    signed_up("Ann")
    sign_in(client, "Ann")
    assert client.get("/api/v1/me/").json()["name"] == "Ann"
    assert [each.user.username for each in club.members.filter(role="pupil")] == ["Lan"]
    assert club.members.count() == 2


def test_a_removed_pupil_is_deleted(club, teacher, add_pupils):
    (lan,) = add_pupils("Lan")
    with pytest.raises(Refusal, match="illegal"):
        joining.remove(club.pk, teacher, lan.pk)
    pupils.remove(club.pk, teacher, lan.pk)
    assert not User.objects.filter(pk=lan.pk).exists()


def test_homework_is_set_once_and_marked_from_each_pupils_tries(club, teacher, add_pupils, client):
    lan, minh = add_pupils("Lan", "Minh")
    client.force_login(teacher)
    fields = {"key": "a" * 13, "title": "Bài 1", "rule": "caro", "kind": "fours", "level": 800}
    for _ in range(2):
        client.post(f"/clubs/{club.pk}/homework/", fields | {"count": 3})
    work = Homework.objects.get()
    puzzles = homework.puzzles_of(work)
    assert [(each.rule, each.kind) for each in puzzles] == [("caro", "fours")] * 3
    assert {each.user_id for each in Notification.objects.all()} == {lan.pk, minh.pk}
    assert not set(homework.draw(club.pk, "caro", "fours", 800, 20)) & set(work.puzzles)

    outcomes = [["solved"], ["failed", "solved"], ["gave_up", "solved"]]
    for puzzle, steps in zip(puzzles, outcomes, strict=True):
        for outcome in steps:
            tries.record(lan, puzzle, outcome, timezone.now())
    tries.record(minh, puzzles[1], "solved", timezone.now())
    rows = client.get(work.get_absolute_url()).context["rows"]
    assert [(solved, [mark for mark, _ in marks]) for _, solved, marks in rows] == [
        (2, ["first", "later", "shown"]),
        (1, ["", "first", ""]),
    ]
    assert "1 of 2 have finished" in client.get(f"/clubs/{club.pk}/class/").text
    assert [(p.puzzles_solved, p.puzzles_tried) for p in progress.of_class(club.pk)] == [
        (2, 3),
        (1, 1),
    ]

    client.force_login(minh)
    page = client.get(work.get_absolute_url())
    assert "Lan" not in page.text
    assert client.get(f"{work.get_absolute_url()}1/").context["next_url"].endswith("/3/")
    assert client.post(work.get_absolute_url()).status_code == 403
    homework.delete(club.pk, teacher, work.pk)
    assert not Notification.objects.exists()


def test_a_leader_can_paste_the_puzzles_addresses():
    one, two = (puzzle.id for puzzle in alike()[:2])
    pasted = f"https://caro.test/puzzles/{one}/?kind=fours\r\n {two}, /puzzles/{one}/"
    assert homework.named_in(pasted) == [one, two]
    with pytest.raises(Refusal) as refused:
        homework.named_in(f"{one} /puzzles/rush/")
    assert "/puzzles/rush/" in refused.value.message


def test_the_wins_that_most_pupils_missed_come_first(club, teacher, member, add_pupils, client):
    lan, minh = add_pupils("Lan", "Minh")
    room = Room.objects.create(
        id="r", game="caro", options={}, private=True, rated=False, first=0, changed_at=0
    )
    match = Match.objects.create(
        id="m", room=room, first=0, format_version=1, started_at=timezone.now()
    )
    short, long = pick(depth=2), pick(depth=4)
    for user, puzzle in [
        (lan, long),
        (minh, long),
        (lan, short),
        (member, short),
        (teacher, short),
    ]:
        problem = msgspec.to_builtins(puzzle)
        MissedWin.objects.create(user=user, match=match, position=puzzle.id, problem=problem)
    themes, missed = progress.missed_wins(list(players.pupils_of(club.pk)))
    assert themes == [("fours", 4, 2, 2), ("fours", 2, 1, 1)]
    assert [(each.puzzle.moves, len(each.by)) for each in missed] == [
        (long.moves, 2),
        (short.moves, 1),
    ]
    client.force_login(teacher)
    assert "Missed by 2 pupils" in client.get(f"/clubs/{club.pk}/class/missed/").text
