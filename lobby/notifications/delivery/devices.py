"""The browsers to which a user's notifications are pushed.

A cookie ties each to its browser, so that signing out of a shared computer stops its pushes.
"""

from datetime import UTC, datetime
from typing import Annotated

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from msgspec import Meta, Struct, field
from py_vapid import Vapid

from accounts.friends import lock_users
from accounts.refusals import Refusal
from lobby.notifications import opting_in
from lobby.notifications.delivery import public_https
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Device

#: Past this, the oldest makes way.
MAX_DEVICES = 10
COOKIE = "caro_device"
_YEAR_3000_MS = 32_503_680_000_000


class BrowserKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushSubscription(Struct):
    """What a browser's `PushSubscription.toJSON()` gives, and the kinds to turn on."""

    endpoint: Annotated[str, Meta(max_length=2000, pattern=r"^[!-~]+$")]
    keys: BrowserKeys
    expires: Annotated[float, Meta(ge=0, le=_YEAR_3000_MS)] | None = field(
        default=None, name="expirationTime"
    )
    kinds: Annotated[list[Kind], Meta(max_length=len(Kind))] = field(default_factory=list)


def _check(subscription: PushSubscription) -> None:
    try:
        public_https.parse(subscription.endpoint)
    except public_https.Forbidden as reason:
        raise Refusal.malformed(f"`endpoint` {reason}") from None
    try:
        Vapid.from_raw_public(subscription.keys.p256dh.encode())
    except ValueError:
        raise Refusal.malformed("`p256dh` is not a point of the curve P-256") from None


def add(user_id: int, subscription: PushSubscription) -> Device:
    _check(subscription)
    expires = subscription.expires
    fields = {
        "user_id": user_id,
        "p256dh": subscription.keys.p256dh.rstrip("="),
        "auth": subscription.keys.auth.rstrip("="),
        "expires_at": datetime.fromtimestamp(expires / 1000, UTC) if expires else None,
    }
    with transaction.atomic():
        if not lock_users([user_id]):
            raise Refusal.unavailable()
        device, _ = Device.objects.update_or_create(endpoint=subscription.endpoint, defaults=fields)
        others = Device.objects.filter(user=user_id).exclude(pk=device.pk).order_by("-pk")
        others.filter(pk__in=list(others.values_list("pk", flat=True)[MAX_DEVICES - 1 :])).delete()
        opting_in.choose(user_id, "push", subscription.kinds, keep=True)
    return device


def remember(response: HttpResponseBase, device: Device) -> None:
    response.set_signed_cookie(
        COOKIE,
        f"{device.pk}.{device.p256dh}",
        max_age=10 * settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def of_browser(request: HttpRequest) -> QuerySet[Device]:
    """The key is checked too, since after a backup is restored the id may be another's."""
    number, _, key = (request.get_signed_cookie(COOKIE, default="") or "0").partition(".")
    return Device.objects.filter(pk=number, p256dh=key)
