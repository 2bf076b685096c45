"""Reading the operator's settings, with errors that name the variable."""

import os
import secrets
import shutil
from collections.abc import Collection
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from caro_site import atomic_files, mail_server
from games.five.outside import installed

#: Each can also be read from the file that NAME_FILE names.
SECRETS = (
    "CARO_EMAIL_URL",
    "CARO_GOOGLE_CLIENT_SECRET",
    "CARO_METRICS_TOKEN",
    "CARO_SECRET_KEY",
    "DATABASE_URL",
    "REDIS_URL",
)
SETTINGS = (
    "CARO_BACKUPS",
    "CARO_BACKUP_DIR",
    "CARO_COMPONENTS_DIR",
    "CARO_DATA_DIR",
    "CARO_DEBUG",
    "CARO_EMAIL_FROM",
    "CARO_EMAIL_URL",
    "CARO_ENGINES",
    "CARO_ENGINE_CACHE",
    "CARO_GOOGLE_CLIENT_ID",
    "CARO_GOOGLE_CLIENT_SECRET",
    "CARO_HSTS_DAYS",
    "CARO_METRICS_TOKEN",
    "CARO_PUBLIC_URL",
    "CARO_RATE_LIMITS",
    "CARO_SECRET_KEY",
    "CARO_TRUSTED_PROXIES",
    "DATABASE_URL",
    "REDIS_URL",
    "WEB_CONCURRENCY",
)
_SWITCHES = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}


def _from_file(name: str, path: str) -> str:
    try:
        value = Path(path).expanduser().read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise ImproperlyConfigured(f"{name}_FILE: cannot read {path}: {cause}.") from None
    # Or an empty DATABASE_URL_FILE would start an empty site on SQLite.
    if len(value.splitlines()) != 1:
        raise ImproperlyConfigured(f"{name}_FILE: {path} must hold the value, on one line.")
    return value


def text(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if name not in SECRETS or not (path := text(f"{name}_FILE")):
        return value
    if value:
        raise ImproperlyConfigured(f"Set {name} or {name}_FILE, but not both.")
    return _from_file(name, path)


def misspelt_settings() -> dict[str, str]:
    """Each variable that is nearly a setting, with that setting. Others may be a plug-in's."""
    known = [*SETTINGS, *(f"{name}_FILE" for name in SECRETS)]
    unknown = (name for name in os.environ if name.startswith("CARO_") and name not in known)
    nearest = {name: get_close_matches(name, known, 1, cutoff=0.75) for name in unknown}
    return {name: found[0] for name, found in nearest.items() if found}


def _service_url(name: str, schemes: Collection[str], example: str) -> str:
    """The error leaves the value out, since it may hold a password."""
    url = text(name)
    try:
        parts = urlsplit(url)
        if url and (not url.startswith(tuple(f"{s}://" for s in schemes)) or parts.fragment):
            raise ValueError(name)
        parts.port  # noqa: B018 (reading it is the check)
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must look like {example}. In a password, write / ? # as %2F %3F %23."
        ) from None
    return url


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCHES.get(value, default)


def whole_number(name: str, default: int) -> int:
    value = text(name)
    if value and not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value or default)


def data_dir() -> Path:
    folder = Path(text("CARO_DATA_DIR") or platformdirs.user_data_dir("caro", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CARO_DATA_DIR: cannot make {folder}: {error}") from error
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"CARO_DATA_DIR: cannot write to {folder}.")
    return folder


def backup_dir(data: Path) -> Path:
    """It need not be there now: a drive that is unplugged must not keep the site from starting."""
    return Path(text("CARO_BACKUP_DIR") or data / "backups").expanduser().resolve()


def engines() -> tuple[str, ...]:
    """The names of the operator's Gomocup executables."""
    try:
        commands = installed.read_setting(text("CARO_ENGINES"))
    except ValueError as error:
        raise ImproperlyConfigured(f"CARO_ENGINES: {error}.") from None
    for name, (program, *_) in commands.items():
        if not shutil.which(program):
            raise ImproperlyConfigured(f"CARO_ENGINES: {name}'s {program} is not an executable.")
    return tuple(commands)


def components_dir() -> Path | None:
    given = text("CARO_COMPONENTS_DIR")
    if not given:
        return None
    folder = Path(given).expanduser().resolve()
    if not folder.is_dir() or not os.access(folder, os.R_OK | os.X_OK):
        raise ImproperlyConfigured(f"CARO_COMPONENTS_DIR: cannot read the folder {folder}.")
    return folder


def secret_key(folder: Path) -> str:
    if given := text("CARO_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    with FileLock(folder / "setup.lock"):
        if not file.exists() or not file.read_text().strip():
            with atomic_files.replacing(file) as new:
                new.write(secrets.token_urlsafe(50).encode())
        return file.read_text().strip()


def public_url() -> str:
    """The site's origin as a browser writes it, or "" for a site on a private network."""
    given = text("CARO_PUBLIC_URL")
    if not given:
        return ""
    try:
        url = urlsplit(given)
        default_port = {"http": 80, "https": 443}[url.scheme]
        if not url.hostname or url.path.strip("/") or url.query or url.username:
            raise ValueError(given)
        host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
        port = "" if url.port in (None, default_port) else f":{url.port}"
    except (KeyError, ValueError):
        raise ImproperlyConfigured(
            f"CARO_PUBLIC_URL must look like https://caro.example.org, with no path, not {given!r}."
        ) from None
    return f"{url.scheme}://{host}{port}"


def trusted_proxies(site: str) -> list[IPv4Network | IPv6Network]:
    """A site with a public URL that is reached over loopback has a proxy on its own machine."""
    given = text("CARO_TRUSTED_PROXIES") or ("127.0.0.0/8,::1" if site else "none")
    if given.lower() == "none":
        return []
    try:
        return [ip_network(part) for part in given.replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"CARO_TRUSTED_PROXIES must look like 127.0.0.1,10.0.0.0/8 or be none: {error}."
        ) from None


def redis_url() -> str:
    return _service_url("REDIS_URL", ("redis", "rediss", "unix"), "redis://HOST:6379")


def mail(site: str) -> dict[str, Any]:
    """Django's mail settings, or none."""
    example = "smtp+tls://USER:PASSWORD@HOST:587"
    url = _service_url("CARO_EMAIL_URL", environ.Env.EMAIL_SCHEMES, example)
    if not url:
        return {}
    if not site:
        # Or a forged Host header would decide where a password reset link leads.
        raise ImproperlyConfigured("CARO_EMAIL_URL needs CARO_PUBLIC_URL, for the links in mail.")
    sender = text("CARO_EMAIL_FROM") or f"caro@{urlsplit(site).hostname}"
    return {**mail_server.settings_for(url), "DEFAULT_FROM_EMAIL": sender, "EMAIL_TIMEOUT": 10}


def sign_in_providers() -> dict[str, Any]:
    client, secret = text("CARO_GOOGLE_CLIENT_ID"), text("CARO_GOOGLE_CLIENT_SECRET")
    if bool(client) != bool(secret):
        raise ImproperlyConfigured("Set both CARO_GOOGLE_CLIENT_ID and CARO_GOOGLE_CLIENT_SECRET.")
    app = {"APP": {"client_id": client, "secret": secret}, "OAUTH_PKCE_ENABLED": True}
    return {"google": app} if client else {}


def database(folder: Path) -> dict[str, Any]:
    example = "postgres://USER:PASSWORD@HOST/NAME"
    url = _service_url("DATABASE_URL", ("postgres", "postgresql"), example)
    if not url:
        return _tuned_sqlite(folder / "caro.sqlite3")
    config: dict[str, Any] = environ.Env.db_url_config(url)
    if not config["NAME"]:
        raise ImproperlyConfigured(f"DATABASE_URL must end in a database's name: {example}.")
    options = config.setdefault("OPTIONS", {})
    options.setdefault("connect_timeout", 5)
    # Persistent connections leak under ASGI, where each request has a thread of its own.
    options["pool"] = {"min_size": 2, "max_size": 16, "timeout": 5}
    return config | {
        "ENGINE": "caro_site.postgresql",
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
    }


def _tuned_sqlite(file: Path) -> dict[str, Any]:
    # SQLite would open it read-only, and the site would start but refuse every move.
    if file.exists() and not os.access(file, os.W_OK):
        raise ImproperlyConfigured(f"CARO_DATA_DIR: cannot write to {file}.")
    return {
        "ENGINE": "caro_site.sqlite",
        "NAME": str(file),
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            # Without `fullfsync`, a commit on macOS may still be in the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }
