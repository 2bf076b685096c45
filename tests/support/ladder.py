"""Beating the weakest character on a running site, with the rules' plain player at its best."""

import time
from random import Random

from playwright.sync_api import expect

from games.rules import Thinking
from games.rules.caro import bot
from tests.support.browsing.pages import room_of, stones
from tests.support.clients import place
from tests.support.waiting import eventually

#: The computer's moves are random, and once in a long while they win.
TRIES = 3


def _best_point(state):
    return bot.choose_action(state["view"], Thinking("8", Random(1), time.monotonic() + 1)).at


def _play_out(onlooker, room, play):
    def own_turn_or_end():
        state = onlooker.look(room)
        return state["to_act"] != [1] and state

    while not (state := eventually(own_turn_or_end, 120))["result"]:
        play(state, _best_point(state))
    return state["result"]["winners"] == [0]


def beat_the_computer(person):
    """Returns the room."""
    for _ in range(TRIES):
        room = person.create(bots=["1"], clock=None)
        if _play_out(person, room, lambda _, at, room=room: person.act(room, place(at))):
            return room
    raise AssertionError("The weakest level won every game")


def beat_the_computer_on(page, site, start, play):
    """`start` opens a room against the weakest level, and `play` takes a point."""

    def move(state, at):
        expect(stones(page)).to_have_count(len(state["view"]["moves"]))
        page.locator(".status.turn").wait_for()
        play(at)
        expect(stones(page).nth(len(state["view"]["moves"]))).to_be_attached()

    for _ in range(TRIES):
        start()
        if _play_out(site.stranger(), room_of(page), move):
            return
    raise AssertionError("The weakest level won every game")
