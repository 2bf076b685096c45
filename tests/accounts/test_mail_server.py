"""The site against a mail server that answers, refuses and hangs."""

import ssl
from smtplib import SMTPNotSupportedError

import pytest
import trustme
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.core.mail.backends.smtp import EmailBackend

from caro_site import environment
from tests.support.clients import PASSWORD, Visitor
from tests.support.forms import NEW_PASSWORD, twice
from tests.support.servers.mail import PUBLIC_URL, mail_server
from tests.support.waiting import eventually


@pytest.fixture
def configured(monkeypatch):
    def read(url):
        monkeypatch.setenv("CARO_EMAIL_URL", url)
        return environment.mail(PUBLIC_URL)

    return read


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtps://u:p@mail.test", 465, "EMAIL_USE_SSL"),
        ("smtps://u:p@mail.test:465", 465, "EMAIL_USE_SSL"),
        ("smtps://u:p@mail.test:587", 587, "EMAIL_USE_TLS"),
        ("smtp+ssl://u:p@mail.test", 465, "EMAIL_USE_SSL"),
        ("smtp+tls://u:p@mail.test", 587, "EMAIL_USE_TLS"),
        ("smtp+tls://u:p@mail.test:465", 465, "EMAIL_USE_SSL"),
        ("smtp://u:p@mail.test", 587, "EMAIL_USE_TLS"),
        ("smtp://u:p@mail.test:25", 25, "EMAIL_USE_TLS"),
        ("smtp://mail.test", 25, None),
        ("smtp://u:p@localhost:1025", 1025, None),
    ],
)
def test_a_mail_url_gets_the_usual_port_and_keeps_its_password_safe(
    configured, url, port, encryption
):
    config = configured(url)
    used = [name for name in ("EMAIL_USE_SSL", "EMAIL_USE_TLS") if config.get(name)]
    assert (config["EMAIL_PORT"], used) == (port, [encryption] if encryption else [])


def test_a_mail_url_with_no_host_is_refused(configured):
    with pytest.raises(ImproperlyConfigured, match="CARO_EMAIL_URL"):
        configured("smtp://")


def send_with(config, settings, authority):
    for name, value in config.items():
        setattr(settings, name, value)
    sender = EmailBackend()
    sender.ssl_context = ssl.create_default_context()
    authority.configure_trust(sender.ssl_context)
    sender.send_messages([EmailMessage("Hello", "Hello", to=["lan@example.org"])])


@pytest.mark.parametrize("scheme", ["smtps", "smtp+tls"])
def test_the_password_reaches_the_server_encrypted(configured, settings, scheme):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with mail_server(tls=tls, offers_starttls=scheme == "smtp+tls") as server:
        send_with(configured(f"{scheme}://u:p@127.0.0.1:{server.port}"), settings, authority)
    assert (server.passwords_encrypted, len(server.inbox)) == ([True], 1)


def test_a_server_that_cannot_encrypt_is_not_told_the_password(configured, settings):
    with mail_server() as server, pytest.raises(SMTPNotSupportedError):
        config = configured(f"smtp://u:p@mail.test:{server.port}") | {"EMAIL_HOST": "127.0.0.1"}
        send_with(config, settings, trustme.CA())
    assert server.passwords_encrypted == []


@pytest.mark.parametrize("manner", ["refuse", "hang"])
def test_a_guest_signs_up_while_mail_fails_and_gets_it_after_a_restart(make_site, backend, manner):
    with mail_server(manner) as server:
        site = make_site(**server.settings, **backend()).start()
        visitor, form = Visitor(site.server), {"email": "lan@example.org", **twice(PASSWORD)}
        visitor.submit("/me/guest/")
        guest = visitor.id
        page = visitor.submit("/accounts/signup/", username="Lan", **form)
        assert (page.status_code, visitor.id) == (200, guest)
        assert "We are sending a link to lan@example.org" in page.text

        eventually(lambda: server.calls)
        site.server.kill()
        server.manner = "answer"
        site.advance(5)
        site.server.start()
        assert "You have confirmed" in visitor.submit(server.next_link()).text

        forgetful = Visitor(site.server)
        forgetful.submit("/accounts/password/reset/", email="lan@example.org")
        forgetful.submit(forgetful.get(server.next_link()).url.path, **twice(NEW_PASSWORD))
        assert forgetful.sign_in("lan", NEW_PASSWORD).url.path == "/"
    assert "Traceback" not in site.log
