"""The language for someone whose account names none."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from site_settings.current import site


def language_of(request: HttpRequest) -> str:
    """Their own choice, then the site's default, and last what the browser asks for."""
    # A browser sends the header unasked, but a program means it.
    has_chosen = settings.LANGUAGE_COOKIE_NAME in request.COOKIES or (
        request.path.startswith("/api/") and "Accept-Language" in request.headers
    )
    default = "" if has_chosen else site().language
    return default or translation.get_language_from_request(request)


class InReadersLanguage(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        translation.activate(language_of(request))
        request.LANGUAGE_CODE = translation.get_language()
