"""How a browser keeps its name and its language, and how a guest reaches the sign-in pages."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from accounts.membership import meeting
from accounts.models import User
from accounts.pages.time_zones import zone_name_of
from accounts.sign_in.guests import OFFER_COOKIE, OFFERED


class HideGuestFromSignIn(MiddlewareMixin):
    """allauth turns signed-in users away from signing up, so to it a guest is nobody."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(("/accounts/", "/admin/")) and getattr(
            request.user, "is_guest", False
        ):
            # Nothing of a pupil's may pass to whoever signs in after them.
            role = "pupil" if meeting.class_of(request.user) else "guest"
            request.__dict__.update({role: request.user, "user": AnonymousUser()})


class RememberVisitor(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if isinstance(request.user, User):
            request.user.mark_seen()
            request.user.move_to_zone(zone_name_of(request))
            if language := request.user.preferences.get("language"):
                translation.activate(language)
                request.LANGUAGE_CODE = language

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
