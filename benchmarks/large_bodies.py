"""What a post of 200 MB costs a site: python -m benchmarks.large_bodies"""

import socket
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.servers.site import Site

BLOCK = b"x" * 2**16
BLOCKS = 200 * 2**20 // len(BLOCK)
PART = b'--b\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n'
END = b"\r\n--b--\r\n"


def post(port: int, chunked: bool) -> tuple[str, float]:
    """The answer's status, and the seconds until it came. The sender does not stop for it."""
    parts = [PART, *[BLOCK] * BLOCKS, END]
    length = f"Content-Length: {sum(map(len, parts))}"
    head = (
        "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=b\r\n"
        f"{'Transfer-Encoding: chunked' if chunked else length}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:

        def send() -> None:
            with suppress(OSError):
                connection.sendall(head.encode())
                for part in (*parts, b""):
                    connection.sendall(b"%x\r\n%b\r\n" % (len(part), part) if chunked else part)

        start = time.monotonic()
        (sender := threading.Thread(target=send)).start()
        status, seconds = connection.recv(12)[9:].decode(), time.monotonic() - start
        sender.join()
    return status, seconds


def measure(site: Site, chunked: bool) -> None:
    server, lobby = psutil.Process(site.server.process.pid), site.guest().lobby()
    memory, delays, done = [server.memory_info().rss], [0.0], threading.Event()

    def watch() -> None:
        while not done.wait(0.01):
            start = time.monotonic()
            lobby.send({"type": "ping"})
            lobby.until("pong", 60)
            delays.append(time.monotonic() - start)
            memory.append(server.memory_info().rss)

    (watcher := threading.Thread(target=watch)).start()
    status, seconds = post(site.server.port, chunked)
    done.set()
    watcher.join()
    print(
        f"{'chunked' if chunked else 'with a length'}: {status} after {1000 * seconds:.0f} ms, "
        f"{memory[0] >> 20} MB to {max(memory) >> 20} MB, slowest ping {1000 * max(delays):.0f} ms"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Site(Path(folder)).start() as started:
        started.server.http.get("/")
        for is_chunked in (False, True):
            measure(started, is_chunked)
