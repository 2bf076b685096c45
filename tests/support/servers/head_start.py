"""A migrated database and built assets, made once and copied to each new site."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from filelock import FileLock

from tests.support.servers import engine_cache

TEMPLATE = "migrated"


def _migrated(site_class, **environment):
    folder = Path(tempfile.mkdtemp(prefix="caro-template-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    done = site_class(folder, **environment).manage("migrate", "--skip-checks")
    assert done.returncode == 0, done.stderr
    return folder / "data"


_on_sqlite = cache(_migrated)


def _copy_on_postgres(site_class, url):
    address = urlsplit(url)
    with psycopg.connect(address._replace(path="/postgres").geturl(), autocommit=True) as server:
        if not server.execute("SELECT FROM pg_database WHERE datname = %s", [TEMPLATE]).rowcount:
            server.execute(f"CREATE DATABASE {TEMPLATE}")
            _migrated(site_class, DATABASE_URL=address._replace(path=f"/{TEMPLATE}").geturl())
        server.execute(f"DROP DATABASE {address.path[1:]}")
        server.execute(f"CREATE DATABASE {address.path[1:]} TEMPLATE {TEMPLATE}")


@cache
def _keep_from_loading_engines(data):
    """Workers wait for this lock, and the rules' simpler bot plays meanwhile."""
    lock = FileLock(data / "engine.lock")
    lock.acquire()
    return lock


def give(site):
    _copy_template(site)
    if site.has_engine:
        engine_cache.fill()
    else:
        _keep_from_loading_engines(site.folder / "data")


def _copy_template(site):
    """A site that has run before, or whose database has tables, is left as it is."""
    data, url = site.folder / "data", site.environment.get("DATABASE_URL")
    if data.exists() or (url and site.sql("SELECT 1 FROM pg_tables WHERE schemaname = 'public'")):
        return
    template = _on_sqlite(type(site))
    data.mkdir(mode=0o700)
    shutil.copytree(template / "cache", data / "cache")
    if url:
        _copy_on_postgres(type(site), url)
    else:
        for file in template.glob("caro.sqlite3*"):
            shutil.copy(file, data)
