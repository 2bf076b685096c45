import io
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

import segno
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils.module_loading import import_string

from caro_site import addresses


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrates the database and serves the site on Daphne."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect"
        )
        parser.add_argument(
            "--port", type=port_number, action="append", help="8000 by default; may be repeated"
        )

    def handle(self, *args: Any, host: str, port: list[int] | None, **options: Any) -> None:
        try:
            application = import_string(settings.ASGI_APPLICATION)
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database (see DATABASE_URL): {error}") from error
        ports = port or [8000]
        server: Server = Server(
            application,
            endpoints=[
                endpoint
                for number in ports
                for endpoint in build_endpoint_description_strings(host=host, port=number)
            ],
            websocket_timeout=-1,
            websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
            websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
            ready_callable=lambda: self.announce(host, server.listening_addresses[0][1]),
        )
        server.run()
        if server.abort_start:
            raise CommandError("Cannot listen there. Choose another --port or --host.")

    def announce(self, host: str, port: int) -> None:
        here = addresses.url("127.0.0.1" if host in addresses.EVERY_INTERFACE else host, port)
        self.stdout.write(f"Caro is at {settings.CARO_PUBLIC_URL or here}/ (Ctrl+C stops it)")
        network = [addresses.url(address, port) for address in addresses.on_the_network(host)]
        if network and not settings.CARO_PUBLIC_URL:
            settings.CARO_NETWORK_URL = network[0]
            self.stdout.write("On this network: " + " or ".join(f"{url}/" for url in network))
            self.show_qr_code(f"{network[0]}/")
        self.stdout.write(f"Its data is in {settings.CARO_DATA_DIR}")
        self.stdout.flush()

    def show_qr_code(self, url: str) -> None:
        drawing = io.StringIO()
        unicode = (self.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(drawing, compact=unicode, border=2)
        self.stdout.write(drawing.getvalue())
