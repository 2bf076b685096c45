"""Django's settings for the server that CARO_EMAIL_URL names."""

from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from caro_site.serving import addresses

_PLAIN_PORT, _TLS_PORT, _STARTTLS_PORT = 25, 465, 587


def settings_for(url: str) -> dict[str, Any]:
    """A password crosses a network only encrypted. A well-known port says which kind of TLS."""
    config: dict[str, Any] = environ.Env.email_url_config(url)
    scheme = urlsplit(url).scheme
    if not scheme.startswith("smtp"):
        return config
    host, port = config["EMAIL_HOST"], config["EMAIL_PORT"]
    if not host:
        raise ImproperlyConfigured("CARO_EMAIL_URL must name a host, as in smtp+tls://HOST:587.")
    asks_for_tls = config.get("EMAIL_USE_TLS") or config.get("EMAIL_USE_SSL")
    sends_password = config["EMAIL_HOST_PASSWORD"] and not addresses.is_loopback(host)
    if port == _TLS_PORT or (
        (scheme == "smtps" or config.get("EMAIL_USE_SSL"))
        and port not in (_PLAIN_PORT, _STARTTLS_PORT)
    ):
        from_the_start, by_starttls, usual_port = True, False, _TLS_PORT
    elif asks_for_tls or sends_password:
        from_the_start, by_starttls, usual_port = False, True, _STARTTLS_PORT
    else:
        from_the_start, by_starttls, usual_port = False, False, _PLAIN_PORT
    return config | {
        "EMAIL_USE_SSL": from_the_start,
        "EMAIL_USE_TLS": by_starttls,
        "EMAIL_PORT": port or usual_port,
    }
