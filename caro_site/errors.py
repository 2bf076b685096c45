"""Error pages, and their JSON twins under /api/."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.refusals import Refusal


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(refusal.body(), status=refusal.status)
    return render(request, "refused.html", {"reason": refusal.message}, status=refusal.status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse(request, Refusal("not_found", _("There is nothing at this address.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse(request, Refusal("forbidden", _("This page is not open to you.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are off. Go back, reload it and try again.")
    return _refuse(request, Refusal("forbidden", message))


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return _refuse(request, Refusal.unavailable())
    # Rendered without the request, because the database may be what failed.
    return HttpResponse(render_to_string("500.html"), status=500)
