"""Folders and servers of components."""

import json
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.servers.site import ROOT
from tests.support.waiting import eventually, free_port, is_listening

EXAMPLE = ROOT / "examples/components/goofspiel"
EXAMPLE_CONFIG = json.loads((EXAMPLE / "config.json").read_text())
PROBE = Path(__file__).with_name("probe_component")
PROBE_CONFIG = {
    "display_name": "<i>{Probe}</i>",
    "players_num": 2,
    "default_settings": {"refuse with": "", "loud": False, "rate": 0.5, "decks": [1]},
    "timeout": 30,
}
VERBS = {"/validate": "VALIDATE", "/init_state": "INIT", "/apply_move": "MOVE"}


def move(text):
    return {"type": "move", "move": text}


def add_folder(root, name, config, *, logic=None, page=None):
    (folder := root / name).mkdir()
    (folder / "config.json").write_text(json.dumps({"id": name} | config))
    if logic:
        shutil.copy(logic, folder / "logic")
    if page:
        (folder / "page.html").write_text(page)


@contextmanager
def example_server():
    port = free_port()
    command = [sys.executable, EXAMPLE / "serve.py", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


class _ProbeHandler(BaseHTTPRequestHandler):
    """Runs the probe, and adds the faults that only HTTP has."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.paths.append(self.path)
        order = json.loads(body).get("move")
        with suppress(ConnectionError):
            if order == "redirect":
                self.answer(307, b"", Location="/elsewhere")
            elif order == "trickle":
                self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
                for _ in range(600):
                    self.wfile.write(b"z")
                    time.sleep(0.1)
            elif order != "drop":
                request = f"{VERBS[self.path]} ".encode() + body
                ran = subprocess.run([sys.executable, PROBE], input=request, capture_output=True)
                self.answer(*((500, b"TOPSECRET") if ran.returncode else (200, ran.stdout)))

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def probe_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _ProbeHandler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
