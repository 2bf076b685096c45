"""Site-wide HTTP behaviour."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.membership.meeting import MembersOnly
from accounts.refusals import Refusal
from caro_site.web import errors


def content_policy(host: str) -> str:
    """No inline script, and no request to another host."""
    # Safari before 15.4 does not count sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; style-src 'self'; "
        "img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
    )


class ContentSecurityPolicy(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.get("Content-Type", "").startswith("text/html"):
            host = request.get_host() if response.status_code != 400 else ""
            response.headers.setdefault("Content-Security-Policy", content_policy(host))
        return response


class GZipUnlessStreamed(GZipMiddleware):
    """Django packs each chunk of an async stream apart, and many clients read only the first."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if response.streaming and response.is_async:
            return response
        return super().process_response(request, response)


class WithdrawHsts(MiddlewareMixin):
    """For 0 seconds Django sends no header, and browsers would keep the one that they have."""

    def __init__(self, get_response: Callable[..., Any]) -> None:
        if settings.SECURE_HSTS_SECONDS or not settings.SECURE_SSL_REDIRECT:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.is_secure():
            response["Strict-Transport-Security"] = "max-age=0"
        return response


class NoNulInPath(MiddlewareMixin):
    """A view would look such an id up, which PostgreSQL takes for an error."""

    def process_request(self, request: HttpRequest) -> None:
        if "\0" in request.path:
            raise Http404


class ShowRefusals(MiddlewareMixin):
    """Turns a refusal that a page's view did not handle into a page that says why."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        context = {"reason": error.message, "members_only": isinstance(error, MembersOnly)}
        return render(request, "refused.html", context, status=error.status)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """A browser asks for a form's address after signing in, or from its history."""
        if request.method == "GET" and isinstance(response, HttpResponseNotAllowed):
            return errors.wrong_method(request, response["Allow"])
        return response
