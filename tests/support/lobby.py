"""Steps on the lobby socket."""

from tests.support.browsing.pages import NETWORK_NAME
from tests.support.waiting import eventually


def seek(*clocks, game="caro", **more):
    return {"type": "seek", "queues": [{"game": game, "clock": clock} for clock in clocks], **more}


def say(text, room=None):
    return {"type": "say", "text": text, "room": room}


def phrase(key, room=None):
    return {"type": "say", "phrase": key, "room": room}


def emote(key, room):
    return {"type": "emote", "emote": key, "room": room}


def challenge(friend, **terms):
    return {"type": "challenge", "user": friend.id, "game": "caro", "clock": "5+3", **terms}


def online(person):
    """A lobby socket that every process knows of."""
    socket = person.lobby()
    rows = f"SELECT 1 FROM lobby_online WHERE user_id = {person.id}"
    eventually(lambda: person.server.site.sql(rows))
    return socket


def chatting(person, room=None, query=""):
    socket = person.lobby(query)
    socket.send({"type": "subscribe", "topic": "chat", "room": room})
    socket.history = [line["text"] for line in socket.until("chat_history")["lines"]]
    return socket


def texts(socket):
    socket.ask({"type": "ping"})
    socket.until("pong")
    return [frame["text"] for frame in socket.heard if frame["type"] == "chat" and frame["text"]]


def matched(socket):
    return socket.until(lambda frame: frame.get("matched"))["matched"]


def befriend(one, other):
    one.browser.relate(other, "befriend")
    other.browser.relate(one, "befriend")


def answer(invitation, accept):
    return {"type": "answer_challenge", "id": invitation["id"], "accept": accept}


def invitation(socket):
    return socket.until(lambda frame: frame.get("challenges"))["challenges"][0]


def listed_rooms(frame):
    return {state["room"] for state in frame.get("waiting", ())}


def signed_in_as(member):
    """For `open_page`'s `prepare`."""

    def prepare(page):
        cookies = member.browser.http.cookies.items()
        where = {"domain": NETWORK_NAME, "path": "/"}
        page.context.add_cookies([{"name": k, "value": v, **where} for k, v in cookies])

    return prepare
