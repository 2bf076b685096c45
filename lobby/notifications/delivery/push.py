"""Web Push (RFC 8030). Each device has a job of its own, so no move or device waits for another."""

import asyncio
import json
import logging
import time
from collections.abc import Collection, Sequence

import httpx
from django.conf import settings
from django.db import connection
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from py_vapid import Vapid

from accounts.entry import insiders
from games.runtime.site_time import clock
from jobs import tasks
from lobby.notifications import reading, wording
from lobby.notifications.delivery import public_https, push_keys
from lobby.notifications.models import Device, Notification, OptIn
from site_settings.current import site

LANE = tasks.Lane("push", at_once=8, first_pause_ms=15_000, longest_pause_ms=3600_000)
#: In which an open page can say that it has shown the notification, and others can join it.
WAIT_MS = 5000
TIMEOUT_SECONDS = 10
#: How long a push service keeps a message for a device that is switched off.
KEPT_SECONDS = 3 * 24 * 3600
LONGEST_REST_SECONDS = 3600
#: With these, a message stays within the 4,096 bytes that every push service takes.
MAX_LINES, LONGEST_LINE = 3, 200

logger = logging.getLogger(__name__)


def queue(user_ids: Collection[int]) -> None:
    for device_id in Device.objects.filter(user__in=user_ids).values_list("pk", flat=True):
        send.enqueue(device_id=device_id, key=device_id, not_before=clock.peek() + WAIT_MS)


def _message(unseen: Sequence[Notification], language: str) -> bytes:
    """It tells of all that are unseen, since it takes the last one's place on the device."""
    lines = [wording.sentence(each, language)[:LONGEST_LINE] for each in unseen[:MAX_LINES]]
    if more := len(unseen) - len(lines):
        with translation.override(language):
            lines.append(_("…and {count} more").format(count=more))
    urls = {each.url for each in unseen}
    url = urls.pop() if len(urls) == 1 else reverse("notifications")
    message = {"title": site().name, "body": "\n".join(lines), "url": url, "lang": language}
    return json.dumps(message, ensure_ascii=False).encode()


def _headers(endpoint: str) -> dict[str, str]:
    is_public = settings.CARO_PUBLIC_URL.startswith("https:")
    claims = {
        "aud": f"https://{public_https.parse(endpoint).netloc.decode()}",
        "sub": settings.CARO_PUBLIC_URL if is_public else "mailto:caro@localhost",
        "exp": int(time.time()) + 12 * 3600,
    }
    vapid = Vapid.from_pem(push_keys.site_keys().private.encode())
    # Its own check of `sub` refuses a URL that has a port.
    vapid.conf["no-strict"] = True
    return {
        **vapid.sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        # A message that the service still holds is replaced by this one.
        "Topic": "notifications",
    }


def _post(device: Device, message: bytes) -> httpx.Response:
    # It loads two HTTP clients, which a site that never pushes is spared.
    from pywebpush import WebPusher

    keys = {"p256dh": device.p256dh, "auth": device.auth}
    body = WebPusher({"endpoint": device.endpoint, "keys": keys}).encode(message)["body"]
    headers = _headers(device.endpoint)
    if not connection.in_atomic_block:
        # A slow push service must not hold one of the database's connections.
        connection.close()
    try:
        request = public_https.post(device.endpoint, body, headers)
        return asyncio.run(asyncio.wait_for(request, TIMEOUT_SECONDS))
    except (httpx.HTTPError, OSError) as error:
        raise tasks.RetryLater(f"The push service did not answer: {error!r}") from None


def _rest_seconds(reply: httpx.Response) -> int:
    asked = reply.headers.get("Retry-After", "")[:9]
    return min(int(asked), LONGEST_REST_SECONDS) if asked.isdecimal() else 0


def _deliver(device: Device, message: bytes) -> None:
    row = Device.objects.filter(pk=device.pk)
    try:
        reply = _post(device, message)
    except public_https.Forbidden as reason:
        logger.warning("Device %s is dropped: its push address %s.", device.pk, reason)
        row.delete()
        return
    status = reply.status_code
    if status in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
        row.delete()
    elif status == httpx.codes.TOO_MANY_REQUESTS or reply.is_server_error:
        row.update(rests_until=clock.peek() + 1000 * _rest_seconds(reply))
        raise tasks.RetryLater(f"The push service answered {status}.")
    elif not reply.is_success:
        logger.warning(
            "A push to device %s was answered with %s, and is dropped.", device.pk, status
        )


@tasks.task("notifications.push", lane=LANE)
def send(device_id: int) -> None:
    row = Device.objects.filter(pk=device_id)
    device = row.filter(user__is_active=True).select_related("user").first()
    if device is None or (opt_in := OptIn.objects.filter(user=device.user_id).first()) is None:
        return
    if device.expires_at and device.expires_at <= timezone.now():
        row.delete()
        return
    if not insiders.gets_in(device.user):
        return
    unseen = list(reading.newest_first(device.user_id).filter(seen=False, kind__in=opt_in.push))
    if not unseen or unseen[0].pk <= device.pushed_up_to:
        return
    if clock.peek() < device.rests_until:
        raise tasks.RetryLater("The push service has asked for a rest.")
    _deliver(device, _message(unseen, opt_in.reading_language))
    row.update(pushed_up_to=unseen[0].pk)
