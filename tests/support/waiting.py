import socket
import time

PATIENCE = 30


def eventually(condition, seconds=PATIENCE):
    """The condition's first true value."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"still not so after {seconds} s"
        # Asking often through a long wait would take the processor from what is awaited.
        time.sleep(min(0.03 + waited / 10, 0.5))
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
