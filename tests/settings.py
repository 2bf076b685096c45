"""The site's settings, kept away from the data and the services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or (
        name.startswith("CARO_") and name != "CARO_CORPUS"
    ):
        del os.environ[name]
os.environ["CARO_DATA_DIR"] = tempfile.mkdtemp(prefix="caro-tests-")
atexit.register(shutil.rmtree, os.environ["CARO_DATA_DIR"], ignore_errors=True)

from caro_site.settings import *  # noqa: E402, F403
from caro_site.settings import CARO_DATA_DIR, DATABASES  # noqa: E402

# A file, since the referee's threads cannot share a database in memory.
DATABASES["default"]["TEST"] = {"NAME": str(CARO_DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
