"""Rooms and matches of every game, in every condition. Each room is left waiting for a person."""

from random import Random

from tests.support.clients import ABORT, RESIGN, SHORT_GAME, offer, place
from tests.support.games.components import move
from tests.support.staff import admin_action
from tests.support.waiting import eventually

#: Site time stands still between releases, so this need only outlast the test.
LONG = {"initial": 10_800, "increment": 5}
LEAVE = {"type": "leave_table"}


def _first_but_no_bid(choices):
    """Or an auction would rise by the least bid until the money ran out."""
    return next((choice for choice in choices if choice["action"]["type"] == "pass"), choices[0])


class Room:
    """Played over HTTP, so that nobody counts as away."""

    def __init__(self, people, game="caro", **settings):
        self.people, self.id = people, people[0].create(game, **settings)
        for person in people[1:]:
            person.join(self.id)

    @property
    def state(self):
        return self.people[0].look(self.id)

    def act(self, seat, action):
        self.people[seat].act(self.id, action)
        return self

    def choices(self, seat):
        return self.people[seat].get(f"rooms/{self.id}/choices/")

    def play(self, points):
        for at in points.split():
            self.act(self.state["to_act"][0], place(at))
        return self

    def agree(self, kind, asker=0):
        (asked,) = self.act(asker, offer(kind)).state["offers"]
        for seat in asked["awaiting"]:
            self.act(seat, {"type": "accept_offer", "offer": asked["id"]})
        return self

    def after_bots(self):
        """The state once no bot is to act."""

        def now():
            state = self.state
            return not any(state["seats"][seat]["bot"] for seat in state["to_act"]) and state

        return eventually(now, 120)

    def go_on(self, steps=1000, pick=_first_but_no_bid):
        while steps and (state := self.after_bots())["status"] == "playing":
            seat, steps = state["to_act"][0], steps - 1
            self.act(seat, pick(self.choices(seat))["action"])
        self.after_bots()
        return self


def _caro(site, members, guests, staff):
    pair, draw = members[:2], Random(1)
    Room(pair, rated=True, clock=LONG).play(SHORT_GAME).agree("rematch").play("h8 i9")
    Room(pair, rated=True, options={"rule": "renju"}).play("h8 i9 j9").agree("draw")
    voided = Room(pair, rated=True).play("h8 i9").act(1, RESIGN).state["match"]
    admin_action(staff, "games/match", "void", voided)
    late = Room(guests[:2], clock={"per_move": 100}).play("h8 i9")
    site.advance(101)
    eventually(lambda: late.state["result"])
    late.act(1, offer("rematch"))

    swap2 = {"rule": "standard", "opening": "swap2"}
    Room(pair, options=swap2, first=1).play("h8 h9 i8")
    extended = Room(guests[:2], options=swap2).play("h8 h9 i8").act(1, {"type": "extend"})
    extended.play("a1 a2").act(0, {"type": "choose", "colour": "white"}).play("k8").act(1, RESIGN)

    offering = Room(pair, options={"rule": "renju", "opening": "soosyrv8"}).play("h8 h9 i9")
    offering.act(1, {"type": "choose", "colour": "white"}).play("g7")
    offering.act(1, {"type": "declare", "count": 2}).act(0, {"type": "choose", "colour": "black"})
    offering.act(0, {"type": "offer_fifths", "points": ["i7", "j8"]})
    passing = Room(pair, options={"rule": "renju", "opening": "even"}).play("a1 a15")
    passing.act(0, {"type": "pass"}).act(1, {"type": "pass"})

    undone = Room(pair, options={"rule": "caro", "size": 19}, clock=LONG, private=True)
    undone.play("h8 i9 j10").agree("takeback").play("s19 a1").act(0, offer("takeback"))
    Room(guests[:2], options={"rule": "caro-exact", "size": 20}).play("t20").act(1, offer("draw"))
    Room(guests[:2]).play("h8").act(1, ABORT)
    Room(guests[:1]).act(0, ABORT)
    Room(guests[:1], bots=["easy"], options={"start": ["h8", "i9"]}).go_on(2, draw.choice)


def _battleship(members, guests):
    def at_the_fleet(choices):
        """Seat 1 sees its own ships, so the match is short."""
        ships = over.people[1].look(over.id)["view"]["fleets"][1]
        points = {
            f"{chr(ord(ship['at'][0]) + n * ship['horizontal'])}"
            f"{int(ship['at'][1:]) + n * (not ship['horizontal'])}"
            for ship in ships
            for n in range(ship["length"])
        }
        return max(choices, key=lambda choice: choice["action"].get("at") in points)

    over = Room(members[:2], "battleship", rated=True, options={"extra_shot": True})
    over.go_on(pick=at_the_fleet)
    placing = Room([members[0], guests[0]], "battleship", options={"no_touching": True}).go_on(1)
    draft = {"seq": placing.state["seq"], "action": placing.choices(1)[0]["action"]}
    guests[0].post(f"rooms/{placing.id}/draft/", draft)
    Room([members[0], guests[0]], "battleship", clock=LONG).go_on(6)


def _pig(members, guests):
    def bank(choices):
        return choices[-1]

    four, short = [*members[:2], *guests[:2]], {"target_score": 10}
    Room(four, "pig", seats=4, options=short | {"team_mode": "2v2"}).go_on(pick=bank)
    Room(four[:3], "pig", seats=3, clock=LONG).go_on(3).agree("save")
    Room(four[:3], "pig", seats=3).go_on(1).act(2, RESIGN).after_bots()
    Room(guests[:1], "pig", bots=["hard"]).act(0, LEAVE)
    Room(four[:2], "pig", seats=3).act(0, {"type": "start_match"}).go_on(2)
    waiting = Room(four[:2], "pig", seats=4, private=True)
    waiting.act(0, {"type": "clear_seat", "seat": 1}).act(0, {"type": "add_bot", "level": "easy"})


def _three_rings(members, guests):
    trio = [*members[:2], guests[0]]
    Room(trio[:2], "three-rings", options={"rounds": 1}).go_on()
    trading = Room(trio, "three-rings", seats=3, clock=LONG).go_on(8)
    while trading.choices(trading.state["to_act"][0])[0]["action"]["type"] != "roll":
        trading.go_on(1)
    deed = trading.state["view"]["owners"].index(2)
    terms = {"to": 1, "give": {"deeds": [deed]}, "take": {"cash": 10}}
    trading.act(2, {"type": "propose", "terms": terms})
    Room(trio[:2], "three-rings", options={"length": "full"}).go_on(2).agree("save")


def _component(game, guests):
    over = Room(guests[:2], game, options={"cards": 2})
    over.act(0, move("1")).act(1, move("1")).act(1, move("2")).act(0, move("2"))
    Room(guests[:2], game).act(1, move("3"))


def play_everything(site, members, guests, staff, components):
    _caro(site, members, guests, staff)
    _battleship(members, guests)
    _pig(members, guests)
    _three_rings(members, guests)
    Room(guests[:2], "four-in-a-row").go_on()
    Room(members[:2], "four-in-a-row", clock=LONG).go_on(3)
    for game in components:
        _component(game, guests)
    for game in ("caro", "battleship", "three-rings", "four-in-a-row", *components):
        members[1].create(game)
