import pytest

from accounts.models import User


@pytest.mark.parametrize("path", ["/me/bot/", "/studies/new/"])
def test_opening_a_forms_address_gives_the_usual_error_page(db, client, path):
    client.force_login(User.objects.create(username="Lan"))
    reply = client.get(path)
    assert (reply.status_code, reply["Allow"]) == (405, "POST")
    assert "This address is not a page." in reply.text
    assert "Back to the lobby" in reply.text


def test_signing_in_from_that_page_does_not_lead_back_to_it(db, client):
    reply = client.get("/rooms/abc/join/")
    assert reply.status_code == 405
    assert "/rooms/abc/join/" not in "".join(reply.text.split("?next=")[1:])
