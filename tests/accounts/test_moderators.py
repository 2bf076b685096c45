import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from lobby.models import Report


@pytest.fixture
def moderator(db, client):
    """Signs `client` in as a moderator with these permissions."""

    def sign_in(*permissions):
        user = User.objects.create(username="Moderator", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client.force_login(user)
        return user

    return sign_in


def test_a_sanction_on_someone_who_is_gone_says_so(client, moderator):
    moderator("view_report", "change_user")
    report = Report.objects.create(accused_name="Minh")
    ban = {"action": "ban", "_selected_action": report.pk}
    page = client.post("/admin/lobby/report/?handled__exact=0", ban, follow=True).text
    assert "The account of Minh is deleted, so the report was only closed." in page
    assert "There is no such player." not in page
    assert Report.objects.get().handled

    page = client.post("/admin/accounts/user/", ban | {"_selected_action": 0}, follow=True).text
    assert "There is no such player." in page
