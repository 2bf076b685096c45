import atexit
import socket
import sys
import threading
import time

import psutil

PATIENCE = 30

#: Pages whose sockets pass through the test. Playwright relays only while it is being called.
relayed_pages = []


def relay_frames():
    """Call while waiting, or a page's frame may never reach the site. False if there is no need."""
    relayed_pages[:] = [page for page in relayed_pages if not page.is_closed()]
    if not relayed_pages or threading.current_thread() is not threading.main_thread():
        return False
    relayed_pages[0].context.cookies()
    return True


def eventually(condition, seconds=PATIENCE):
    """The condition's first true value."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"still not so after {seconds} s"
        relay_frames()
        # Asking often through a long wait would take the processor from what is awaited.
        time.sleep(min(0.03 + waited / 10, 0.5))
    return value


def free_port():
    """A port that refuses connections until a server listens on it."""
    holder = socket.socket()
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        # While this stays bound the port is given to nobody else, even between a kill and a
        # restart. A server that names it can still listen, since servers set this option too.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        atexit.register(holder.close)
    else:
        holder.close()
    return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def living_processes():
    """The id of each process that has not ended, with the id of its parent."""
    found = psutil.process_iter(["ppid", "status"])
    return {p.pid: p.info["ppid"] for p in found if p.info["status"] != psutil.STATUS_ZOMBIE}
