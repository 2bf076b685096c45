"""Addresses that are handed to other people and devices."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme

_THIS_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "::1")
_QR_LOOK: dict[str, Any] = {"light": "#fff", "border": 3, "omitsize": True}


def is_on_this_machine(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_MACHINE


def shareable_url(request: HttpRequest, path: str) -> str:
    if settings.CARO_PUBLIC_URL:
        return settings.CARO_PUBLIC_URL + path
    url = request.build_absolute_uri(path)
    if settings.CARO_NETWORK_URL and is_on_this_machine(url):
        return settings.CARO_NETWORK_URL + path
    return url


def as_typed(url: str) -> str:
    """The least that leads there from an address bar."""
    return url.split("://", 1)[1].rstrip("/")


def qr_code(url: str) -> str:
    """An SVG picture as a data: address."""
    return segno.make_qr(url).svg_data_uri(**_QR_LOOK)


def qr_file(url: str) -> bytes:
    """The same picture as a file."""
    segno.make_qr(url).save(file := BytesIO(), kind="svg", **_QR_LOOK)
    return file.getvalue()


def next_path(request: HttpRequest) -> str:
    """Where a form asked to return to, if that is a page of this site."""
    path = request.POST.get("next") or request.GET.get("next") or ""
    local = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return path if local and path.isprintable() and len(path) <= 200 else "/"
