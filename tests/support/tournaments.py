"""A tournament, driven through the API."""

from tests.support.clients import RESIGN, place
from tests.support.waiting import eventually


class Event:
    def __init__(self, site, players=4, organiser=None, **terms):
        self.site, self.organiser = site, organiser or site.guest()
        usual = {"name": "Cup", "game": "caro", "clock": None, "private": True, "pause": None}
        self.id = self.organiser.post("tournaments/", usual | terms, 201)["id"]
        self.path, self.url = f"tournaments/{self.id}/", f"/tournaments/{self.id}/"
        self.people = {}
        for person in [site.guest() for _ in range(players)] if type(players) is int else players:
            self.enter(person)

    def enter(self, person=None):
        person = person or self.site.guest()
        person.post(f"{self.path}join/")
        self.people[person.id] = person
        return person

    def do(self, deed, status=None, **body):
        """As the organiser."""
        return self.organiser.post(f"{self.path}{deed}/", body, status)

    @property
    def state(self):
        return self.organiser.get(self.path)

    def until(self, holds):
        return eventually(lambda: holds(state := self.state) and state)

    def running(self):
        """The pairings that are being played."""
        return [p for p in self.state["pairings"] if p["points"] is None and p["room"]]

    def pairing(self, pairing):
        return next(p for p in self.state["pairings"] if p["id"] == pairing["id"])

    def win(self, pairing, side=0):
        """Both move in the pairing's latest game of Caro, and then the other side resigns."""
        room, seats = pairing["room"], pairing["users"][:: 1 if len(pairing["rooms"]) % 2 else -1]
        for user, at in zip(seats, ("h8", "a1"), strict=True):
            self.people[user].act(room, place(at))
        self.people[pairing["users"][1 - side]].act(room, RESIGN)

    def play_round(self, side=0):
        """Every game until no pairing is left, won by the same side."""
        while self.until(self._is_settled) and (pairings := self.running()):
            for pairing in pairings:
                self.win(pairing, side)
                eventually(lambda p=pairing: len(self.pairing(p)["games"]) > len(p["games"]))
        return self.state

    @staticmethod
    def _is_settled(state):
        return all(p["points"] or len(p["rooms"]) > len(p["games"]) for p in state["pairings"])

    def play_to_the_end(self):
        """For an event with no timer."""
        state = self.do("start")
        while state["status"] != "finished":
            state = self.play_round()
            if state["round"] == state["rounds"]:
                return self.until(lambda state: state["status"] == "finished")
            state = self.do("next")
        return state

    def points(self):
        return {row["user"]: row["points"] for row in self.state["standings"]}
