import io
import os
import threading
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import closing
from socket import socket
from typing import Any

import redis
import segno
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils.module_loading import import_string

from caro_site import environment
from caro_site.database import database_identity, database_setup
from caro_site.owner import first_start
from caro_site.serving import addresses, process_limits, reloading, workers
from games.runtime import daphne_internals

CANNOT_LISTEN = "Cannot listen there. Choose another --port or --host."


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def worker_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def redis_trouble() -> str:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5) as client:
            client.ping()
    except redis.RedisError as error:
        return f"Cannot reach REDIS_URL: {error}"
    return ""


def daphne(endpoints: list[str]) -> Server:
    with database_setup.explained():
        application = import_string(settings.ASGI_APPLICATION)
    return Server(
        application,
        endpoints=endpoints,
        signal_handlers=threading.current_thread() is threading.main_thread(),
        websocket_timeout=-1,
        websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
        websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
    )


def setup_link() -> str:
    with database_setup.explained(), closing(connection):
        return first_start.issue_link()


class Command(BaseCommand):
    help = "Migrates the database and serves the site on Daphne."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect"
        )
        parser.add_argument(
            "--port", type=port_number, action="append", help="8000 by default; may be repeated"
        )
        parser.add_argument(
            "--workers",
            type=worker_count,
            default=1,
            dest="count",
            metavar="N",
            help="how many processes serve; more than one needs DATABASE_URL and REDIS_URL",
        )

    def handle(
        self, *args: Any, host: str, port: list[int] | None, count: int, **options: Any
    ) -> None:
        if inherited := workers.inherited_sockets():
            self.work(inherited)
            return
        for given, meant in environment.misspelt_settings().items():
            self.stderr.write(f"{given} is not a setting, and is ignored. Did you mean {meant}?")
        if count > 1:
            self.supervise(host, port or [8000], count)
        elif settings.DEBUG:
            reloading.serve_and_reload(lambda: self.serve_alone(host, port or [8000]))
        else:
            self.serve_alone(host, port or [8000])

    def serve_alone(self, host: str, ports: list[int]) -> None:
        if settings.REDIS_URL and (trouble := redis_trouble()):
            self.stderr.write(f"{trouble} Games go on without it until it answers.")
        server = daphne(
            [
                f"{endpoint}:backlog={workers.BACKLOG}"
                for number in ports
                for endpoint in build_endpoint_description_strings(host=host, port=number)
            ]
        )
        link = setup_link()
        server.ready_callable = lambda: self.announce(host, server.listening_addresses[0][1], link)
        server.run()
        if server.abort_start:
            raise CommandError(CANNOT_LISTEN)

    def supervise(self, host: str, ports: list[int], count: int) -> None:
        if os.name != "posix":
            raise CommandError("--workers needs Linux, macOS or another Unix.")
        if lacking := process_limits.lacking_for_several():
            raise CommandError(f"--workers needs {lacking}.")
        if trouble := redis_trouble():
            raise CommandError(trouble)
        with database_setup.explained():
            database_setup.prepare_to_serve(count)
        try:
            listeners = [workers.listen(host, number) for number in ports]
        except OSError as error:
            raise CommandError(f"{error.strerror}. {CANNOT_LISTEN}") from error
        self.announce(host, listeners[0].getsockname()[1], setup_link())
        connection.close_pool()  # type: ignore[attr-defined]
        workers.Supervisor(listeners, count).run()

    def work(self, listeners: list[socket]) -> None:
        workers.stop_with_parent()
        host, port = listeners[0].getsockname()[:2]
        if network := addresses.on_the_network(host):
            settings.CARO_NETWORK_URL = addresses.url(network[0], port)
        server = daphne([f"fd:fileno={listener.fileno()}" for listener in listeners])
        daphne_internals.listen_on(server, listeners)
        server.run()

    def announce(self, host: str, port: int, link: str = "") -> None:
        here = addresses.url("127.0.0.1" if host in addresses.EVERY_INTERFACE else host, port)
        self.stdout.write(f"Caro is at {settings.CARO_PUBLIC_URL or here}/ (Ctrl+C stops it)")
        network = [addresses.url(address, port) for address in addresses.on_the_network(host)]
        if network and not settings.CARO_PUBLIC_URL:
            settings.CARO_NETWORK_URL = network[0]
            self.stdout.write("On this network: " + " or ".join(f"{url}/" for url in network))
            self.show_qr_code(f"{network[0]}/")
        self.stdout.write(f"Its data is in {database_identity.name()}")
        if link:
            self.stdout.write(
                "\nThis site has no staff yet. To make your account and set the site up, open\n"
                f"  {settings.CARO_PUBLIC_URL or here}{link}\n"
                f"The link works once, for {first_start.LIFETIME_HOURS} hours."
            )
        self.stdout.flush()

    def show_qr_code(self, url: str) -> None:
        drawing = io.StringIO()
        unicode = (self.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(drawing, compact=unicode, border=2)
        self.stdout.write(drawing.getvalue())
