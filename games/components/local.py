"""Runs a component's executable, once for each call."""

import os
import select
import selectors
import signal
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired

from games.components.protocol import Call, ComponentFault, check_size

#: How much of the end of stderr goes to the site's log after a failure.
STDERR_BYTES = 1000
_CHUNK_BYTES = 64 * 1024


def _environment() -> dict[str, str]:
    """Built from nothing, since the site's own holds its keys and passwords."""
    return {"PATH": os.environ.get("PATH", os.defpath), "LANG": "C.UTF-8"}


def _converse(child: Popen[bytes], request: bytes, deadline: float, stderr: bytearray) -> bytes:
    """Like `Popen.communicate`, which would keep any amount of output."""
    assert child.stdin and child.stdout and child.stderr
    unsent, reply = memoryview(request), bytearray()
    with selectors.DefaultSelector() as pipes:
        pipes.register(child.stdin, selectors.EVENT_WRITE)
        pipes.register(child.stdout, selectors.EVENT_READ, reply)
        pipes.register(child.stderr, selectors.EVENT_READ, stderr)
        while pipes.get_map():
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            for pipe, _ in pipes.select(left):
                if pipe.fileobj is child.stdin:
                    try:
                        unsent = unsent[os.write(pipe.fd, unsent[: select.PIPE_BUF]) :]
                    except BrokenPipeError:
                        unsent = unsent[:0]
                    if not unsent:
                        pipes.unregister(child.stdin)
                        child.stdin.close()
                elif chunk := os.read(pipe.fd, _CHUNK_BYTES):
                    pipe.data.extend(chunk)
                else:
                    pipes.unregister(pipe.fileobj)
            check_size(reply)
            del stderr[:-STDERR_BYTES]
    child.wait(deadline - time.monotonic())
    return bytes(reply)


@dataclass(frozen=True, slots=True)
class LocalTransport:
    executable: Path
    seconds: float

    def __post_init__(self) -> None:
        if os.name != "posix":
            raise ValueError("an executable needs Linux, macOS or another Unix: serve it over HTTP")

    def __call__(self, call: Call, request: bytes) -> bytes:
        deadline, stderr = time.monotonic() + self.seconds, bytearray()
        with self._spawn() as child:
            try:
                reply = _converse(child, f"{call.verb} ".encode() + request, deadline, stderr)
            except (TimeoutError, TimeoutExpired):
                failure = f"no reply in {self.seconds:g} s"
            else:
                if child.returncode == 0:
                    return reply
                failure = f"exit status {child.returncode}"
            finally:
                # macOS answers with EPERM for a group that holds only zombies.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
        raise ComponentFault(f"{failure}; stderr ended with {stderr.decode(errors='replace')!r}")

    def _spawn(self) -> Popen[bytes]:
        try:
            return Popen(
                [self.executable],
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=self.executable.parent,
                env=_environment(),
                start_new_session=True,
            )
        except OSError as error:
            raise ComponentFault(f"cannot run it: {error}") from None
