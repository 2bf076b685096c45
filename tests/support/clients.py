"""Programs that use the site through its public API and sockets."""

import json
import re
import ssl
import time
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.names import random_tag
from tests.support.waiting import PATIENCE, relay_frames


def place(at):
    return {"type": "place", "at": at}


def offer(kind):
    return {"type": "offer", "kind": kind}


PASSWORD = "correct horse battery"
RESIGN, ABORT = {"type": "resign"}, {"type": "abort"}
#: Black wins on the last of these.
SHORT_GAME = "h8 a1 i8 a2 j8 a3 k8 a4 l8"
#: Left to itself each client would read every root certificate, which plain HTTP never uses.
_TRUST_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def http_client(url, **options):
    return httpx.Client(base_url=url, verify=_TRUST_NOBODY, timeout=20, trust_env=False, **options)


class Socket:
    def __init__(self, server, path, headers=None):
        self._open = ExitStack()
        self.ws = self._open.enter_context(
            connect(
                server.url.replace("http", "ws") + path,
                additional_headers=headers,
                proxy=None,
                max_queue=None,
                close_timeout=1,
                ping_interval=None,
            )
        )
        server.site.sockets.append(self)
        self.state, self.heard = None, []

    def close(self):
        self._open.close()

    def send(self, frame):
        self.ws.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def _next_text(self, seconds):
        deadline = time.monotonic() + seconds
        while relay_frames() and time.monotonic() < deadline:
            with suppress(TimeoutError):
                return self.ws.recv(0.02)
        return self.ws.recv(max(0, deadline - time.monotonic()))

    def receive(self, seconds=PATIENCE):
        frame = json.loads(self._next_text(seconds))
        self.heard.append(frame)
        if frame["type"] == "state":
            self.state = frame
        return frame

    def until(self, wanted, seconds=PATIENCE):
        """The next frame of this type, or for which this function is true."""
        deadline = time.monotonic() + seconds
        while True:
            frame = self.receive(max(0, deadline - time.monotonic()))
            if frame["type"] == wanted or (callable(wanted) and wanted(frame)):
                return frame

    def state_where(self, holds, seconds=PATIENCE):
        while not holds(self.state):
            self.until("state", seconds)
        return self.state

    def reach(self, seq):
        return self.state_where(lambda state: state["seq"] >= seq)

    def finished(self):
        return self.state_where(lambda state: state["status"] == "finished")

    def sync(self):
        self.send({"type": "sync"})
        self.send({"type": "ping"})
        self.until("pong")
        return self.state

    def ask(self, frame):
        """The error that a lobby frame earns, or None."""
        start = len(self.heard)
        self.send(frame)
        self.send({"type": "ping"})
        self.until("pong")
        return next((heard for heard in self.heard[start:] if heard["type"] == "error"), None)

    def close_code(self):
        try:
            self.until("nothing")
        except ConnectionClosed as closed:
            return closed.rcvd.code

    def send_act(self, action, **fields):
        self.send({"type": "act", "seq": self.state["seq"], "action": action, **fields})

    def act(self, action, **fields):
        """The state or the error that answers an action."""
        self.send_act(action, **fields)
        return self.until(lambda frame: frame["type"] in ("state", "error"))


class Person:
    def __init__(self, server, id=None, name=None, token=None):
        self.server, self.id, self.name, self.token = server, id, name, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def through(self, server):
        return Person(server, self.id, self.name, self.token)

    def request(self, method, path, status=None, **options):
        options["headers"] = self.headers | options.get("headers", {})
        reply = self.server.http.request(method, f"/api/v1/{path}", **options)
        assert reply.status_code == status if status else reply.is_success, reply.text
        return reply.json() if reply.content else None

    def get(self, path, status=200):
        return self.request("GET", path, status)

    def post(self, path, body=None, status=None):
        return self.request("POST", path, status, json=body or {})

    def create(self, game="caro", **settings):
        return self.post("rooms/", {"game": game, "clock": None, **settings}, 201)["room"]

    def join(self, room, **body):
        return self.post(f"rooms/{room}/join/", body, 200)

    def look(self, room):
        return self.get(f"rooms/{room}/")

    def act(self, room, action, status=200, **fields):
        body = {"seq": self.look(room)["seq"], "action": action, **fields}
        return self.post(f"rooms/{room}/actions/", body, status)

    def connect(self, room, query=""):
        socket = Socket(self.server, f"/ws/rooms/{room}/{query}", self.headers)
        assert socket.receive()["type"] == "ready"
        assert socket.receive()["type"] == "state"
        return socket

    def lobby(self, query=""):
        socket = Socket(self.server, f"/ws/lobby/{query}", self.headers)
        assert socket.receive()["type"] == "ready"
        return socket


class Match:
    """People seated in a new room, each with a socket."""

    def __init__(self, site, people=None, **settings):
        self.site = site
        self.people = people or [site.guest() for _ in range(settings.get("seats", 2))]
        self.room = self.people[0].create(**settings)
        for person in self.people[1:]:
            person.join(self.room)
        self.sockets = [person.connect(self.room, "?presence=on") for person in self.people]

    def __getitem__(self, seat):
        return self.sockets[seat]

    @property
    def state(self):
        return self.sockets[0].state

    def act(self, seat, action, **fields):
        answer = self[seat].act(action, **fields)
        assert answer["type"] == "state", answer
        for socket in self.sockets:
            socket.reach(answer["seq"])
        return answer

    def play(self, points):
        for at in points.split():
            self.act(self.state["to_act"][0], place(at))
        return self.state

    def agree(self, asker, kind):
        (asked,) = self.act(asker, offer(kind))["offers"]
        return self.act(1 - asker, {"type": "accept_offer", "offer": asked["id"]})

    def leave(self, seat):
        """Close the seat's socket, and wait until its opponent has been told."""
        self[seat].close()
        return self[1 - seat].until(lambda f: f["type"] == "presence" and f["seats"][seat]["away"])


class Visitor:
    """Cookies and forms, as a browser with no scripts would use them."""

    def __init__(self, server, **headers):
        self.server = server
        self.http = http_client(server.url, headers=headers, follow_redirects=True)
        self.get = self.http.get

    @property
    def csrf_token(self):
        if "csrftoken" not in self.http.cookies:
            self.get("/")
        return self.http.cookies["csrftoken"]

    def submit(self, path, **fields):
        return self.http.post(path, data={"csrfmiddlewaretoken": self.csrf_token, **fields})

    def create(self, **fields):
        return self.submit("/new/caro/", **fields).url.path.split("/")[2]

    @property
    def name(self):
        return re.search(r'class="me".*?<span>(.*?)</span>', self.get("/me/").text, re.DOTALL)[1]

    @property
    def id(self):
        return self.get("/api/v1/me/").json()["id"]

    def sign_up(self, name=None, **fields):
        name = name or f"Member {random_tag()}"
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        page = self.submit("/accounts/signup/", username=name, **passwords, **fields)
        assert page.url.path == "/", page.text
        return self

    def sign_in(self, name, password=PASSWORD):
        return self.submit("/accounts/login/", login=name, password=password)

    def program(self):
        """The same user, acting through a new API token."""
        page = self.submit("/me/tokens/", label="tests").text
        token = re.search(r'id="secret"[^>]* value="([^"]+)"', page)[1]
        me = self.get("/api/v1/me/").json()
        person = Person(self.server, me["id"], me["name"], token)
        person.browser = self
        return person

    def relate(self, other, deed):
        return self.submit(f"/players/{other.id}/relation/", do=deed)

    def socket(self, path, origin=True):
        headers = {"Cookie": "; ".join(f"{k}={v}" for k, v in self.http.cookies.items())}
        if origin:
            headers["Origin"] = self.server.url if origin is True else origin
        return Socket(self.server, path, headers)

    def connect(self, room, origin=True):
        socket = self.socket(f"/ws/rooms/{room}/", origin)
        socket.until("state")
        return socket
