"""Stands in for Google's OAuth 2 endpoints, on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

PERSON = {
    "id": "1234567890",
    "email": "lan@example.org",
    "verified_email": True,
    "name": "Lan Tran",
}


class Provider(BaseHTTPRequestHandler):
    def reply(self, status, body=None, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        if url.path == "/authorize":
            declined = self.server.manner == "decline"
            outcome = {"error": "access_denied"} if declined else {"code": "granted"}
            answer = urlencode({**outcome, "state": query["state"]})
            self.reply(302, Location=f"{query['redirect_uri']}?{answer}")
        else:
            self.reply(200 if self.headers["Authorization"] == "Bearer access" else 401, PERSON)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        known = (form["code"], form["client_secret"]) == ("granted", "secret")
        if self.server.manner == "hang":
            self.server.hang_up.wait()
        elif self.server.manner == "refuse" or not known:
            self.reply(400, {"error": "invalid_grant"})
        else:
            self.reply(200, {"access_token": "access", "expires_in": 60})

    def log_message(self, *line):
        pass


@contextmanager
def google_settings(manner="answer"):
    """Or the person may "decline", or Google may "refuse" their code or "hang" on it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        server.manner, server.hang_up = manner, threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield {
                "CARO_GOOGLE_CLIENT_ID": "client",
                "CARO_GOOGLE_CLIENT_SECRET": "secret",
                "CARO_TEST_GOOGLE": f"http://127.0.0.1:{server.server_port}",
            }
        finally:
            server.hang_up.set()
            server.shutdown()
