"""The ASGI application. Importing it migrates the database."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "caro_site.settings")
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter  # noqa: E402

from caro_site import database_setup, lifecycle, routing  # noqa: E402

database_setup.migrate()
application = lifecycle.WithBackgroundWork(
    ProtocolTypeRouter({"http": pages, "websocket": routing.sockets})
)
