"""The Django apps in which installed packages bring templates, static files and catalogs."""

from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

ENTRY_POINT_GROUP = "caro.apps"


def _folder(package: str) -> Path:
    try:
        spec = find_spec(package)
    except ImportError:
        spec = None
    if spec is None or not spec.submodule_search_locations:
        raise ImproperlyConfigured(
            f"An entry point in {ENTRY_POINT_GROUP} names {package!r}, which is not an installed "
            "package. Correct or uninstall that plug-in."
        )
    return Path(next(iter(spec.submodule_search_locations)))


def app_folders() -> dict[str, Path]:
    """By the package's name."""
    packages = sorted(entry.value for entry in entry_points(group=ENTRY_POINT_GROUP))
    return {package: _folder(package) for package in packages}
