"""A client that keeps asking and never reads."""

import socket
import time

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

MOST_REQUESTS = 40_000


def is_dropped_when_stalled(server, room):
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/rooms/{room}/"))
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.settimeout(15)
        raw.connect(("127.0.0.1", server.port))
        client.send_request(client.connect())
        raw.sendall(b"".join(client.data_to_send()))
        client.receive_data(raw.recv(4096))
        try:
            for count in range(MOST_REQUESTS):
                # An unknown type is quoted in its error, which is the cheapest long answer.
                client.send_text(b'{"type": "%s"}' % (b"x" * 200))
                raw.sendall(b"".join(client.data_to_send()))
                time.sleep(0.01 * (count % 100 == 0))
            for _ in range(100):
                client.send_text(b"{}")
                raw.sendall(b"".join(client.data_to_send()))
                time.sleep(0.2)
        except (BrokenPipeError, ConnectionResetError):
            return True
    return False
