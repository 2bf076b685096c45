from typing import Any

from django.http import HttpRequest

from site_settings.current import site


def site_settings(request: HttpRequest) -> dict[str, Any]:
    return {"site": site()}
