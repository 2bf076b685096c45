"""Prometheus metrics, for whoever has CARO_METRICS_TOKEN. Without it nothing is measured."""

import asyncio
import logging
import os
import time
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.db import Error
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, exposition
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from caro_site.serving.lifecycle import Application, Receive, Send
from games.models import Process, Pulse, Room, Status
from games.referee import announcing, hub
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import background

SAMPLE_SECONDS = 0.5
_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

sockets = Gauge("caro_sockets", "Open sockets.", ["kind"], multiprocess_mode="livesum")
open_rooms = Gauge(
    "caro_open_rooms", "Rooms with a socket, once for each process.", multiprocess_mode="livesum"
)
moves = Counter("caro_moves_committed", "Moves, offers and other changes to rooms.", ["game"])
responses = Histogram(
    "caro_http_response_seconds", "Time to a response's start.", ["status"], buckets=_SECONDS
)
loop_lag = Histogram("caro_loop_lag_seconds", "How late the event loop runs.", buckets=_SECONDS)
logged = Counter("caro_log_messages", "Warnings and errors in the log.", ["level"])


class _CountLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logged.labels(record.levelname.lower()).inc()


def _count_move(room: RoomSnapshot, **signal: Any) -> None:
    moves.labels(room.game.id).inc()


async def _sample() -> None:
    while True:
        open_rooms.set(len(hub.open_rooms))
        due = time.monotonic() + SAMPLE_SECONDS
        await asyncio.sleep(SAMPLE_SECONDS)
        loop_lag.observe(max(0, time.monotonic() - due))


def _kind_of_socket(path: str) -> str:
    first = path.removeprefix("/ws/").strip("/").partition("/")[0] or "playpalace"
    return first if first in ("rooms", "lobby", "ratel", "playpalace") else "other"


class Measured:
    """Wraps the application. A socket's frames do not pass through it."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._sampling = False
        announcing.change_committed.connect(_count_move)
        logging.getLogger().addHandler(_CountLog(logging.WARNING))

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if not self._sampling:
            self._sampling = True
            background.spawn(_sample())
        if scope["type"] == "websocket":
            with sockets.labels(_kind_of_socket(scope["path"])).track_inprogress():
                await self._application(scope, receive, send)
            return
        start = time.monotonic()

        async def timed(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                responses.labels(f"{message['status'] // 100}xx").observe(time.monotonic() - start)
            await send(message)

        await self._application(scope, receive, timed)


class _WholeSite(Collector):
    """Read from the database, so every process reports the same."""

    def collect(self) -> Iterator[Metric]:
        try:
            found = list(self._read())
        except Error:
            found = []
        yield GaugeMetricFamily("caro_database_up", "1 if the database answers.", int(bool(found)))
        yield from found

    def _read(self) -> Iterator[Metric]:
        rooms = GaugeMetricFamily("caro_rooms", "Unfinished rooms.", labels=["status"])
        unfinished = (Status.WAITING, Status.PLAYING)
        by_status = Room.objects.filter(status__in=unfinished).order_by().values_list("status")
        counts = dict(by_status.annotate(Count("pk")))
        for status in unfinished:
            rooms.add_metric([status.value], counts.get(status, 0))
        yield rooms
        yield GaugeMetricFamily("caro_processes", "Server processes.", Process.objects.count())
        downtime = Pulse.objects.values_list("downtime", flat=True).first() or 0
        yield CounterMetricFamily("caro_downtime_seconds", "Outages credited.", downtime / 1000)


@never_cache
@require_safe
def scrape(request: HttpRequest) -> HttpResponse:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if not settings.CARO_METRICS_TOKEN:
        raise Http404
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.CARO_METRICS_TOKEN):
        advice = "Send CARO_METRICS_TOKEN as a bearer token.\n"
        return HttpResponse(advice, "text/plain", 401, headers={"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
    registry.register(MultiProcessCollector(None) if shared else REGISTRY)
    registry.register(_WholeSite())
    encode, content_type = exposition.choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(encode(registry), content_type)
