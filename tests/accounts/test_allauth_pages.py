"""The pages that allauth brings, and that the site does not write itself."""

import pytest
from allauth.account.models import EmailAddress

from accounts.models import User
from tests.support.clients import PASSWORD

pytestmark = pytest.mark.django_db


def test_no_page_mails_a_code_outside_the_outbox(client, mailoutbox):
    user = User.objects.create_user("Ann", password=PASSWORD)
    EmailAddress.objects.create(user=user, email="ann@example.org", verified=True, primary=True)
    client.force_login(user)
    assert "/code/" not in client.get("/accounts/reauthenticate/").text
    for path in ("code/", "code/confirm/"):
        assert client.post(f"/accounts/reauthenticate/{path}").status_code in (403, 404)
    assert mailoutbox == []
