"""The link that makes the first staff user, and secrets that come from files."""

from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import timezone

from accounts.models import User
from caro_site import environment
from caro_site.owner import first_start
from site_settings.models import Invitation, SetupLink, SiteSettings
from tests.support.clients import PASSWORD
from tests.support.forms import twice
from tests.support.owner import CHOICES

ANSWERS = CHOICES | {"username": "Admin", **twice(PASSWORD), "name": "Hoa Sen", "time_zone": ""}


@pytest.mark.django_db
def test_the_link_survives_a_mistake_and_then_works_once(client):
    link = first_start.issue_link()
    assert link.split("/")[2] not in str(SetupLink.objects.values().get())
    assert "too common" in client.post(link, ANSWERS | twice("password")).text
    assert "same password" in client.post(link, ANSWERS | {"password2": "other"}).text
    client.cookies["caro_zone"] = "Asia/Saigon"
    page = client.post(link, ANSWERS | {"entry": "invitation"}, follow=True)
    assert Invitation.objects.get().code[:5] in page.text
    assert User.objects.get(is_superuser=True).check_password(PASSWORD)
    chosen = SiteSettings.objects.values_list("name", "time_zone", "word_filter").get()
    assert chosen == ("Hoa Sen", "Asia/Saigon", True)
    assert first_start.issue_link() == ""
    User.objects.all().delete()
    assert Client().post(link, ANSWERS).status_code == 404


@pytest.mark.django_db
def test_a_link_ends_with_a_newer_one_with_its_day_and_with_the_first_staff_user(client):
    older, link = first_start.issue_link(), first_start.issue_link()
    statuses = [client.get(path).status_code for path in (older, link, "/setup/guess/", "/setup/")]
    assert statuses == [404, 200, 404, 404]
    SetupLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link, ANSWERS).status_code == 404
    link = first_start.issue_link()
    User.objects.create_superuser("Cô Hiệu")
    assert client.post(link, ANSWERS).status_code == 404


@pytest.mark.parametrize("name", environment.SECRETS)
def test_a_secret_is_read_from_a_file_as_an_editor_saves_it(name, tmp_path, monkeypatch):
    monkeypatch.setenv(f"{name}_FILE", str(file := tmp_path / "secret"))
    with pytest.raises(ImproperlyConfigured, match=f"{name}_FILE: cannot read .*No such file"):
        environment.text(name)
    for content, cause in [(b"\n", "one line"), (b"a\nb", "one line"), (b"\xff\xfea\0", "UTF-8")]:
        file.write_bytes(content)
        with pytest.raises(ImproperlyConfigured, match=cause):
            environment.text(name)
    file.write_bytes(b"\xef\xbb\xbfs3cret\r\n")
    assert environment.text(name) == "s3cret"
    monkeypatch.setenv(name, "another")
    with pytest.raises(ImproperlyConfigured, match="not both"):
        environment.text(name)
