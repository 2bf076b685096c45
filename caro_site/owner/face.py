"""Serves what the owner has chosen: the colour, the logo, the written pages and robots.txt."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from caro_site.owner import colours, logos, markdown
from site_settings.choices import PageKind
from site_settings.current import site
from site_settings.models import Page, SiteSettings

_KEPT_SECONDS = 365 * 24 * 3600
#: Rooms and matches are left out, since some chat apps obey this file when they preview a link.
_NOT_FOR_ROBOTS = "/accounts/ /admin/ /api/v1/ /card/ /clubs/ /me/ /new/ /players/ /setup/"

_stylesheet = lru_cache(maxsize=1)(colours.stylesheet)


def _versioned(request: HttpRequest, response: HttpResponse, version: str) -> HttpResponse:
    """Another process may have written the page, a moment before this one heard of a change."""
    if version and request.GET.get("v") == version:
        patch_cache_control(response, max_age=_KEPT_SECONDS, immutable=True)
    else:
        patch_cache_control(response, no_cache=True)
    return response


@require_safe
def colour(request: HttpRequest) -> HttpResponse:
    chosen = site().colour
    sheet = HttpResponse(_stylesheet(chosen) if chosen else "", "text/css")
    return _versioned(request, sheet, chosen[1:])


@lru_cache(maxsize=len(logos.SHAPES))
def _logo(digest: str, shape: str) -> bytes:
    stored = SiteSettings.objects.filter(logo_digest=digest).values_list("logo", flat=True).first()
    if not stored:
        raise Http404
    return logos.in_shape(bytes(stored), shape)


@require_safe
def logo(request: HttpRequest, shape: str) -> HttpResponse:
    if shape not in logos.SHAPES:
        raise Http404
    digest = site().logo_digest
    return _versioned(request, HttpResponse(_logo(digest, shape), "image/png"), digest)


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(site().logo_url(64) or static("favicon.svg"))


@require_safe
def written_page(request: HttpRequest, kind: PageKind) -> HttpResponse:
    """In the reader's language, or else in the one that it was written in."""
    pages = Page.objects.filter(kind=kind)
    page = pages.filter(language=get_language()).first() or pages.first()
    if page is None:
        raise Http404
    context = {"title": kind.label, "language": page.language, "text": markdown.as_html(page.text)}
    return render(request, "owner/page.html", context)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    paths = ["/"] if site().is_closed else _NOT_FOR_ROBOTS.split()
    rules = "".join(f"Disallow: {path}\n" for path in paths)
    return HttpResponse(f"User-agent: *\n{rules}", "text/plain")
