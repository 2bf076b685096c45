"""Reading notifications, in this process and on a running site."""

from tests.support.waiting import eventually

DAY = 24 * 3600


def post(user, path, body):
    return user.browser.post(f"/api/v1/{path}", body, content_type="application/json")


def listed(user, language="en"):
    return user.browser.get("/api/v1/me/notifications/", HTTP_ACCEPT_LANGUAGE=language).json()


def see_all(user):
    post(user, "me/notifications/seen/", {"up_to": listed(user)[0]["id"]})


def awaited(person, *kinds):
    """On a site: the person's notifications, once they are of just these kinds, newest first."""

    def matching():
        found = person.get("me/notifications/")
        return [each["kind"] for each in found] == list(kinds) and [found]

    return eventually(matching)[0]
