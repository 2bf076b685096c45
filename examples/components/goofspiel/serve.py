"""Answers the same calls over HTTP: python3 serve.py --port 9090"""

import argparse
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from goofspiel import apply_move, init_state, validate

CALLS = {"/validate": validate, "/init_state": init_state, "/apply_move": apply_move}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        try:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = json.dumps(CALLS[self.path](request)).encode()
        except (KeyError, TypeError, ValueError):
            self.send_error(400)
            return
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ip", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=9090)
    address = parser.parse_args()
    ThreadingHTTPServer((address.ip, address.port), Handler).serve_forever()
