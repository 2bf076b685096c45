"""The ASGI application. Importing it migrates the database."""

import os
from typing import Any

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "caro_site.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from caro_site import routing  # noqa: E402
from caro_site.database import database_setup  # noqa: E402
from caro_site.serving import lifecycle  # noqa: E402
from caro_site.web import body_limit, hosts, metrics, proxies  # noqa: E402
from caro_site.web.backpressure import QueuedRequests  # noqa: E402
from caro_site.web.handler import PageHandler  # noqa: E402
from caro_site.web.hang_ups import FinishAfterHangUp  # noqa: E402
from caro_site.web.readers_pace import AtReadersPace  # noqa: E402
from caro_site.web.static_memory import StaticFromMemory  # noqa: E402
from games.runtime import daphne_internals  # noqa: E402

pages: Any = PageHandler()
daphne_internals.check()
database_setup.prepare_to_serve()
daphne_internals.limit_bodies(body_limit.MOST_BYTES)
daphne_internals.shorten_sockets()
daphne_internals.lighten_rounds()
_http = body_limit.LimitBodies(StaticFromMemory(FinishAfterHangUp(QueuedRequests(pages))))
_site: lifecycle.Application = proxies.BehindProxy(
    hosts.KnownHostsOnly(ProtocolTypeRouter({"http": _http, "websocket": routing.sockets}))
)
if settings.CARO_METRICS_TOKEN:
    _site = metrics.Measured(_site)
application = lifecycle.WithBackgroundWork(AtReadersPace(_site))
