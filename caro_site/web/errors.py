"""Error pages, and their JSON twins under /api/."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from accounts.refusals import Refusal
from games.five.records import formats
from site_settings.current import site


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        headers = {"WWW-Authenticate": "Bearer"} if refusal.code == "unauthenticated" else None
        return JsonResponse(refusal.body(), status=refusal.status, headers=headers)
    return render(request, "refused.html", {"reason": refusal.message}, status=refusal.status)


def too_large(request: HttpRequest) -> HttpResponse:
    message = _(
        "That was too large. A file may be no larger than {file} MB, "
        "and the text of a form no larger than {text} kB."
    )
    limits = {
        "file": formats.MAX_BYTES // 2**20,
        "text": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024,
    }
    response = refuse(request, Refusal("malformed", message, **limits))
    response.status_code = 413
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not hasattr(request, "user"):
        # It failed before the middleware that every page needs.
        return defaults.bad_request(request, exception)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return too_large(request)
    message = _("That request could not be read. Go back, reload the page and try again.")
    return refuse(request, Refusal("malformed", message))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("not_found", _("There is nothing at this address.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("forbidden", _("This page is not open to you.")))


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    reason = _("This address is not a page. Go back, and use the button again.")
    context = {"reason": reason, "is_no_page": True}
    response = render(request, "refused.html", context, status=405)
    response["Allow"] = allowed
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are off. Go back, reload it and try again.")
    return refuse(request, Refusal("forbidden", message))


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refuse(request, Refusal.unavailable())
    # Rendered without the request, because the database may be what failed.
    return HttpResponse(render_to_string("500.html", {"site": site()}), status=500)
