"""The site's settings, kept away from the data and the services of whoever runs the tests."""

import atexit
import gc
import os
import shutil
import tempfile

# By default a tenth of a test's time goes on looking for cycles.
gc.set_threshold(20_000, 20, 100)

# Set by test_both_databases.py, for its second run of the tests that query in process.
_services = {name: os.environ.get(f"CARO_TEST_{name}") for name in ("DATABASE_URL", "REDIS_URL")}
IN_PROCESS_TESTS_ONLY = any(_services.values())
for name in list(os.environ):
    if name.startswith(("CARO_", "DATABASE_URL", "REDIS_URL")) and name != "CARO_CORPUS":
        del os.environ[name]
os.environ.update({name: url for name, url in _services.items() if url})
os.environ["CARO_DATA_DIR"] = tempfile.mkdtemp(prefix="caro-tests-")
atexit.register(shutil.rmtree, os.environ["CARO_DATA_DIR"], ignore_errors=True)

from caro_site.settings import *  # noqa: E402, F403
from caro_site.settings import CARO_DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

for name in _services:
    os.environ.pop(name, None)
if not _services["DATABASE_URL"]:
    # A file, since the referee's threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(CARO_DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or each new `Client` would list every static file, which takes longer than most tests.
MIDDLEWARE = [name for name in MIDDLEWARE if not name.endswith(".StaticFiles")]
