"""What the fork server imports: modules that load without settings, threads or an event loop."""

import gc
import os
from importlib import import_module

LIBRARIES = """
    autobahn.twisted.websocket channels.routing channels_redis.pubsub
    django.contrib.admin django.contrib.auth.password_validation django.contrib.sitemaps
    django.core.asgi django.core.management.commands.migrate django.core.mail
    django.db.backends.postgresql.base django.db.backends.sqlite3.base django.test
    django.template.defaulttags django.views.i18n
    environ filelock httpx jsonpatch limits msgspec platformdirs psycopg_pool
    pygments.formatters pygments.lexers redis.asyncio requests segno servestatic.compress
    django.contrib.admindocs.views django.contrib.postgres.fields
    django.core.management.commands.makemigrations google.protobuf.descriptor_pb2
    PIL.ImageDraw pygments.formatters.html uritemplate
    games.rules.registry
    twisted.internet.asyncioreactor twisted.internet.endpoints twisted.web.http uvloop yaml
"""

# So that a library that does read the settings fails here, and cannot fix them for every site.
os.environ.pop("DJANGO_SETTINGS_MODULE", None)
for name in LIBRARIES.split():
    import_module(name)
gc.freeze()
# As the site does once it has started.
gc.set_threshold(20_000, 20, 100)
