"""Notifications are stored, read in the reader's language, and follow what happens to people."""

from datetime import timedelta

from django.utils import timezone

from accounts import friends, moderation, removal
from games.rules import Text
from jobs.models import Job
from lobby.notifications import reading
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Notification
from lobby.notifications.notifying import notify, withdraw
from tests.support.notifications import listed, post


def texts(user, language="en"):
    return [each["text"] for each in listed(user, language)]


def test_a_key_makes_one_notification_until_it_is_withdrawn(person, django_assert_max_num_queries):
    users = [person(name) for name in ("Ann", "Bao", "Chi", "Dan", "Eve", "Fay")]
    ids, news = [user.pk for user in users], {"text": Text("{n} & <b>", n="{x}"), "url": "/"}
    with django_assert_max_num_queries(7):
        notify([*ids, 10**6], Kind.CLUB, key="club", **news)
    notify(ids, Kind.CLUB, key="club", **news)
    assert [texts(user) for user in users] == [["{x} & <b>"]] * 6
    assert "{x} &amp; &lt;b&gt;" in users[0].browser.get("/notifications/").text
    assert not Job.objects.exists(), "nobody has opted in"
    withdraw("club", ids[:1])
    assert (texts(users[0]), len(texts(users[1]))) == ([], 1)
    withdraw("club")
    assert not Notification.objects.exists()


def test_a_friend_request_waits_in_the_readers_language_under_the_senders_current_name(person):
    ann, bao = person("Ann"), person("Bao")
    friends.befriend(ann, bao)
    ann.username = "Ánh"
    ann.save()
    assert (texts(ann), texts(bao)) == ([], ["Ánh wants to be your friend."])
    assert texts(bao, "vi") == ["Ánh muốn kết bạn với bạn."]
    mine = bao.browser.get("/me/data/").json()["notifications"]
    assert [each["kind"] for each in mine["received"]] == ["friend"]
    friends.befriend(bao, ann)
    assert texts(ann) == texts(bao) == []


def test_only_what_the_reader_was_shown_is_marked_as_seen(person, tell):
    ann, bao = person("Ann"), person("Bao")
    for user, url in [(bao, "/a/"), (ann, "/a/"), (ann, "/b/"), (ann, "/a/")]:
        tell(user, url=url)
    up_to = listed(ann)[1]["id"]
    reply = post(ann, "me/notifications/seen/", {"up_to": up_to, "url": "/a/"})
    assert [each["seen"] for each in reply.json()] == [False, False, True]
    assert ann.browser.get("/notifications/").text.count("pill gold") == 2
    assert [each["seen"] for each in listed(ann) + listed(bao)] == [True, True, True, False]


def test_a_block_stops_all_but_the_news_of_a_game_under_way(person, tell):
    ann, bao = person("Ann"), person("Bao")
    tell(ann, Kind.CLUB, sender=bao)
    tell(ann, Kind.TURN, sender=bao)
    friends.block(ann, bao)
    tell(ann, Kind.CHALLENGE, sender=bao)
    tell(ann, Kind.LOW_TIME, sender=bao)
    assert [each["kind"] for each in listed(ann)] == ["low_time", "turn"]


def test_notifications_go_with_a_ban_a_deletion_and_age(person, tell):
    ann, banned, deleted = person("Ann"), person("Bao"), person("Chi")
    tell(ann, sender=banned)
    tell(ann, sender=deleted)
    tell(deleted)
    moderation.ban(banned, "Spam")
    removal.remove(deleted)
    tell(banned)
    assert not Notification.objects.exists()
    tell(ann)
    Notification.objects.update(created_at=timezone.now() - timedelta(days=91))
    tell(ann)
    reading.forget_old()
    assert texts(ann) == ["News 6"]
