"""Keeps outsiders from every route of a closed site that is not listed as open."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from accounts import moderation
from accounts.entry import insiders, open_routes
from accounts.refusals import Refusal
from accounts.sign_in.identity import bearer_of
from caro_site.web import errors
from site_settings.current import site

_READING = ("GET", "HEAD")


def _is_closed(request: HttpRequest) -> bool:
    found = request.resolver_match
    return site().is_closed and found is not None and not open_routes.is_open_route(found.route)


def _require_insider(request: HttpRequest) -> None:
    """A token acts in the API. Elsewhere the session acts, and a token may only read."""
    user: object = request.user
    is_api = request.path.startswith("/api/v1/")
    if is_api or (request.method in _READING and not request.user.is_authenticated):
        user = bearer_of(request.headers.get("Authorization", "")) or user
    if not insiders.gets_in(user):
        raise moderation.ban_on(request) or insiders.closed_refusal()


class ClosedSite(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view_and_arguments: Any) -> HttpResponse | None:
        if not _is_closed(request):
            return None
        try:
            _require_insider(request)
        except Refusal as refusal:
            if request.method in _READING and not request.path.startswith("/api/v1/"):
                return redirect_to_login(request.get_full_path())
            return errors.refuse(request, refusal)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if _is_closed(request):
            # Or a cache on the way could hand an insider's picture to anyone.
            patch_cache_control(response, private=True)
        return response
