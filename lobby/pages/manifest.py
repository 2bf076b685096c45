"""What a phone needs to put the site on its home screen."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from site_settings.current import site

#: `--page` of tokens.css, by day.
DESK = "#f3eee2"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """A page and not a static file, whose address would change with each version."""
    icons = [
        {
            "src": site().logo_url(size) or static(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": site().name,
        "description": _("No sign-up. One tap and you are at the board."),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": DESK,
        "theme_color": DESK,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
