"""Who gets which mail, and what the forms give away."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.core import serializers
from django.test import Client

from accounts.models import ApiToken, User
from accounts.sign_in import client_sign_ins
from accounts.sign_in.identity import strangers_request
from jobs.models import Job
from tests.support.clients import PASSWORD
from tests.support.forms import NEW_PASSWORD, sign_in, sign_up, signed_up, twice
from tests.support.jobs import run_due_jobs
from tests.support.servers.mail import PUBLIC_URL, mail_server, path_in

pytestmark = pytest.mark.django_db
ADDRESS = "lan@example.org"


@pytest.fixture(autouse=True)
def with_mail(settings):
    settings.CARO_HAS_MAIL, settings.CARO_PUBLIC_URL = True, PUBLIC_URL
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"


@pytest.fixture
def sent(mailoutbox):
    """The mail since the last call."""

    def since():
        run_due_jobs()
        return [mailoutbox.pop(0) for _ in list(mailoutbox)]

    return since


@pytest.fixture
def confirmed(sent):
    client = signed_up("Lan", email=ADDRESS)
    (mail,) = sent()
    client.post(path_in(mail.body))
    assert EmailAddress.objects.get().verified
    return client


@pytest.fixture
def smtp(settings):
    with mail_server() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        yield server


def ask_for_reset(address=ADDRESS):
    page = Client().post("/accounts/password/reset/", {"email": address}, follow=True)
    return re.search("<main.*</main>", page.text, re.DOTALL)[0]


def reset_with(mail):
    client = Client()
    client.post(client.get(path_in(mail.body)).url, twice(NEW_PASSWORD))


def test_an_unconfirmed_address_gets_no_reset_link(sent):
    signed_up("Lan", email=ADDRESS)
    sent()
    ask_for_reset()
    assert sent() == []


def test_whoever_gets_a_mistyped_confirmation_cannot_use_it(sent):
    signed_up("Lan", email=ADDRESS)
    link = path_in(sent()[0].body)
    assert Client().post(link).url == f"/accounts/login/?next={link.replace(':', '%3A')}"
    assert signed_up("Minh").post(link).status_code == 403
    assert not EmailAddress.objects.get().verified

    elsewhere = Client()
    sign_in(elsewhere, "Lan")
    elsewhere.post(link)
    assert EmailAddress.objects.get().verified


def test_a_members_address_is_answered_like_any_other(confirmed):
    def notes(client, path, form, address):
        page = client.post(path, form | {"email": address}, follow=True)
        return [str(note).replace(address, "") for note in page.context["messages"]]

    for path, first, second in [
        ("/accounts/signup/", Client(), Client()),
        ("/accounts/email/", signed_up("Minh"), signed_up("Hoa")),
    ]:
        form = {"action_add": "", **twice(PASSWORD)}
        taken = notes(first, path, form | {"username": "An"}, ADDRESS)
        free = notes(second, path, form | {"username": "Bình"}, "nobody@example.org")
        assert taken == free != []
    assert ask_for_reset() == ask_for_reset("unknown@example.org")


def test_without_mail_an_address_is_neither_revealed_nor_promised_a_link(settings, client):
    settings.CARO_HAS_MAIL, settings.ACCOUNT_EMAIL_VERIFICATION = False, "none"
    signed_up("Lan", email=ADDRESS)
    assert sign_up(client, "Minh", email=ADDRESS).status_code == 302
    page = client.post("/accounts/email/", {"action_send": "", "email": ADDRESS}, follow=True)
    assert (list(page.context["messages"]), Job.objects.count()) == ([], 0)


def test_someone_who_gives_my_address_first_does_not_keep_me_from_it(sent):
    signed_up("Squatter", email=ADDRESS)
    sent()
    owner = signed_up("Lan", email=ADDRESS)
    owner.post(path_in(sent()[0].body))
    ask_for_reset(ADDRESS.upper())
    (mail,) = sent()
    reset_with(mail)
    assert [u.username for u in User.objects.all() if u.check_password(NEW_PASSWORD)] == ["Lan"]


def test_an_address_from_a_gateway_is_sent_its_link(sent):
    scope = {"type": "websocket", "path": "/", "headers": [], "client": ("127.0.0.1", 1)}
    client_sign_ins.register(strangers_request(scope), "Lan", PASSWORD, ADDRESS)
    assert [mail.to for mail in sent()] == [[ADDRESS]]


def test_an_address_that_staff_replace_gets_no_more_resets(confirmed, sent, client):
    client.force_login(User.objects.create_superuser("Admin"))
    path = f"/admin/accounts/user/{User.objects.get(username='Lan').pk}/change/"
    client.post(path, {"username": "Lan", "email": "new@example.org"})
    ask_for_reset()
    assert [mail.to for mail in sent()] == [["new@example.org"]]


def test_a_reset_revokes_the_api_tokens(confirmed, sent):
    bearer = {"Authorization": f"Bearer {ApiToken.issue(User.objects.get())}"}
    ask_for_reset()
    assert Client().get("/api/v1/me/", headers=bearer).status_code == 200
    reset_with(sent()[0])
    assert Client().get("/api/v1/me/", headers=bearer).status_code == 401


def test_a_waiting_reset_stores_no_link_and_is_sent_once(confirmed, sent):
    ask_for_reset()
    ask_for_reset()
    stored = serializers.serialize("json", Job.objects.all())
    (mail,) = sent()
    assert path_in(mail.body).strip("/").rpartition("-")[2] not in stored
    assert not Job.objects.exists()


def test_mail_is_in_the_language_of_whoever_asked(sent):
    sign_up(Client(headers={"Accept-Language": "vi"}), "Lan", email=ADDRESS)
    assert "xác nhận" in sent()[0].subject.lower()


def test_refused_mail_waits_ever_longer_and_is_given_up_after_a_day(smtp):
    smtp.manner, client, times = "refuse", signed_up("Lan", email=ADDRESS), [0]
    for _ in range(3):
        assert run_due_jobs(times[-1]) == 1
        times.append(Job.objects.get().due_at)
    assert times == [0, 5000, 15_000, 35_000]
    assert "could not be sent yet" in client.get("/accounts/email/").text
    Job.objects.update(failures=150)
    run_due_jobs(times[-1])
    assert (smtp.calls, Job.objects.get().due_at) == (4, None)
    assert "could not be sent yet" not in client.get("/accounts/email/").text


def test_mail_waits_while_the_site_has_no_mail_server(settings, mailoutbox):
    signed_up("Lan", email=ADDRESS)
    settings.CARO_HAS_MAIL = False
    assert (run_due_jobs(), mailoutbox) == (1, [])
    settings.CARO_HAS_MAIL = True
    run_due_jobs(Job.objects.get().due_at)
    assert [mail.to for mail in mailoutbox] == [[ADDRESS]]


def test_mail_to_a_mailbox_that_does_not_exist_is_not_tried_again(smtp):
    smtp.manner = "no such mailbox"
    signed_up("Lan", email=ADDRESS)
    run_due_jobs()
    assert (smtp.calls, Job.objects.count()) == (1, 0)


def test_deleting_an_account_withdraws_its_mail(sent):
    signed_up("Lan", email=ADDRESS).post("/me/delete/", {"proof": PASSWORD})
    assert (Job.objects.count(), sent()) == (0, [])
