"""Notifications by mail."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from lobby.notifications.kinds import Kind
from tests.support.notifications import see_all
from tests.support.servers.mail import mail_server

WAIT = 300


@pytest.fixture
def ann(person, settings):
    settings.CARO_HAS_MAIL, settings.CARO_PUBLIC_URL = True, "http://caro.test"
    user = person("Ann")
    EmailAddress.objects.create(user=user, email="ann@example.org", verified=True, primary=True)
    return user


def opt_in(user, *kinds, language="en"):
    user.browser.post("/notifications/choices/", {"mail": kinds}, HTTP_ACCEPT_LANGUAGE=language)


def test_only_chosen_kinds_that_are_unseen_are_mailed_and_as_one(ann, tell, time, mailoutbox):
    tell(ann)
    assert time.wait(WAIT) == 0
    opt_in(ann, "friend", "turn")
    tell(ann)
    see_all(ann)
    assert time.wait(WAIT) == 1 and mailoutbox == []

    tell(ann, Kind.TURN, url="/rooms/a/")
    time.wait(WAIT - 1)
    tell(ann, Kind.CLUB)
    tell(ann)
    assert mailoutbox == []
    time.wait(1)
    (merged,) = mailoutbox
    assert (merged.to, merged.subject) == (
        ["ann@example.org"],
        "Caro: 2 notifications are waiting for you",
    )
    assert re.findall(r"News \d", merged.body) == ["News 5", "News 3"]
    assert "http://caro.test/rooms/a/" in merged.body

    tell(ann)
    time.wait(WAIT)
    assert [mail.subject for mail in mailoutbox[1:]] == ["Caro: News 6"]


def test_mail_needs_a_verified_address_and_is_in_the_readers_language(
    ann, person, tell, time, mailoutbox
):
    opt_in(ann, "friend", language="vi")
    EmailAddress.objects.update(verified=False)
    tell(ann, sender=person("Bao & Co"))
    time.wait(WAIT)
    assert mailoutbox == []
    see_all(ann)
    EmailAddress.objects.update(verified=True)
    tell(ann, sender=person("O'Neil"))
    time.wait(WAIT)
    assert mailoutbox[0].body.startswith("O'Neil muốn kết bạn với bạn.")


def test_a_closed_site_mails_no_guest_whom_it_has_shut_out(ann, tell, time, mailoutbox, set_site):
    opt_in(ann, "friend")
    tell(ann)
    User.objects.update(is_guest=True)
    set_site(entry="accounts")
    assert time.wait(WAIT) == 1 and mailoutbox == []
    User.objects.update(is_guest=False)
    tell(ann)
    time.wait(WAIT)
    assert len(mailoutbox) == 1


def test_a_mail_server_gets_it_whole(ann, person, tell, time, settings):
    opt_in(ann, "friend", language="vi")
    tell(ann, sender=person("Nguyễn Thị Hồng Nhung"))
    with mail_server() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        time.wait(WAIT)
    (mail,) = server.inbox
    assert mail["Subject"].strip() == "Caro: Nguyễn Thị Hồng Nhung muốn kết bạn với bạn."
    link = re.search(r"http\S+/unsubscribe/\S+", mail.get_content())[0]
    # A mail program does not decode this header, so it must arrive as it is.
    assert dict(mail.raw_items())["List-Unsubscribe"].strip() == f"<{link}>"


def test_one_post_with_no_sign_in_stops_all_mail(ann, tell, time, mailoutbox):
    opt_in(ann, "friend")
    tell(ann)
    time.wait(WAIT)
    headers, stranger = mailoutbox[0].extra_headers, Client(enforce_csrf_checks=True)
    link = headers["List-Unsubscribe"].strip("<>")
    assert link in mailoutbox[0].body
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = link.removeprefix("http://caro.test")
    assert stranger.post(path.replace(f"/{ann.pk}.", f"/{ann.pk + 1}.")).status_code == 404
    assert stranger.get(path).status_code == 200
    tell(ann)
    time.wait(WAIT)
    assert len(mailoutbox) == 2, "a filter that follows the link stops nothing"
    tell(ann)
    assert stranger.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    time.wait(WAIT)
    assert len(mailoutbox) == 2
