"""The check that proxies and supervisors poll."""

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from accounts.refusals import Refusal
from games.models import Room


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Room.objects.exists()
    except DatabaseError:
        refusal = Refusal.unavailable()
        return JsonResponse(refusal.body(), status=refusal.status)
    return JsonResponse({"status": "ok"})
