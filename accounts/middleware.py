"""The cookies by which a browser keeps its name."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import OFFER_COOKIE, OFFERED


class RememberVisitor(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.session.accessed and SESSION_KEY in request.session:
            # Saving the session renews its year. Once a day is often enough.
            today = timezone.now().date().isoformat()
            if request.session.get("seen_on") != today:
                request.session["seen_on"] = today
            if OFFER_COOKIE in request.COOKIES:
                response.delete_cookie(OFFER_COOKIE, samesite="Lax")
        elif OFFERED in request.META and not request.path.startswith("/api/"):
            response.set_signed_cookie(
                OFFER_COOKIE,
                request.META[OFFERED].encode().hex(),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
