from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from lobby.notifications import opting_in, reading, wording
from lobby.notifications.delivery import devices, push_keys
from lobby.notifications.delivery.devices import PushSubscription
from lobby.notifications.kinds import Kind


class NotificationState(Struct):
    id: int
    kind: Kind
    text: str
    url: str
    seen: bool
    at: datetime


class Seen(Struct, forbid_unknown_fields=True):
    up_to: Annotated[int, Meta(ge=0, le=2**62)]
    url: Annotated[str, Meta(max_length=200, pattern=r"^/[!-~]*$")] | None = None


class PushState(Struct):
    key: str
    kinds: list[Kind]
    here: bool


def _listed(user_id: int) -> list[NotificationState]:
    return [
        NotificationState(n.pk, Kind(n.kind), wording.sentence(n), n.url, n.seen, n.created_at)
        for n in reading.newest_first(user_id)[: reading.MAX_LISTED]
    ]


class Notifications(Endpoint):
    @documented("list_notifications", list[NotificationState])
    def get(self, request: Request) -> Response:
        """The caller's newest notifications."""
        return self.reply(_listed(self.signed_in().pk))


class NotificationsSeen(Endpoint):
    @documented("mark_notifications_seen", list[NotificationState], body=Seen)
    def post(self, request: Request) -> Response:
        """Mark those up to an id as seen, so that they are not sent. `url` narrows it."""
        user, seen = self.signed_in(), self.body(Seen)
        reading.mark_seen(user.pk, seen.up_to, seen.url)
        return self.reply(_listed(user.pk))


def _push_state(user_id: int, here: bool) -> PushState:
    return PushState(push_keys.site_keys().public, opting_in.chosen_by(user_id).push, here)


class Push(Endpoint):
    @documented("get_push", PushState)
    def get(self, request: Request) -> Response:
        """The site's public key, the kinds that are pushed, and whether this browser gets them."""
        user = self.signed_in()
        here = devices.of_browser(request._request).filter(user=user).exists()
        return self.reply(_push_state(user.pk, here))

    @documented("subscribe_to_push", PushState, body=PushSubscription, status=201)
    def post(self, request: Request) -> Response:
        """Add a browser's push subscription, and turn on `kinds`."""
        user, subscription = self.signed_in(), self.body(PushSubscription)
        limits.spend("push subscriptions by user", user.pk)
        device = devices.add(user.pk, subscription)
        response = self.reply(_push_state(user.pk, here=True), 201)
        devices.remember(response, device)
        return response
