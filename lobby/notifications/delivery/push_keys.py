"""The site's VAPID keys (RFC 8292), by which a push service knows it."""

from py_vapid import Vapid, b64urlencode

from lobby.notifications.models import PushKeys

_COORDINATE_BYTES = 32
_UNCOMPRESSED_POINT = b"\x04"


def _generate() -> dict[str, str]:
    vapid = Vapid()
    vapid.generate_keys()
    point = vapid.public_key.public_numbers()
    raw = b"".join(each.to_bytes(_COORDINATE_BYTES) for each in (point.x, point.y))
    return {
        "private": vapid.private_pem().decode(),
        "public": b64urlencode(_UNCOMPRESSED_POINT + raw),
    }


def site_keys() -> PushKeys:
    """The first start makes them. Of two processes that start together, one wins."""
    stored = PushKeys.objects.first()
    return stored or PushKeys.objects.get_or_create(pk=1, defaults=_generate())[0]
