"""The site's settings in the layout, and the owner's part of the admin's first page."""

from typing import Any

from django import template
from django.conf import settings

from caro_site.owner import dashboard
from site_settings.current import Site, site

register = template.Library()


@register.simple_tag
def this_site() -> Site:
    """For the layout, since allauth's pages put something else under the name `site`."""
    return site()


@register.simple_tag
def logo_url(shape: str) -> str:
    return site().logo_url(shape)


@register.inclusion_tag("admin/site_health.html")
def site_health() -> dict[str, Any]:
    return {
        "backups": dashboard.backups(),
        "disks": dashboard.disks(),
        "mail": dashboard.mail_server(),
        "has_mail": settings.CARO_HAS_MAIL,
    }
