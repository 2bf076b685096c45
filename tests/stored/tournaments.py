"""Tournaments that are waiting, running and finished, and how a later version plays them on."""

from tests.stored.matches import LONG
from tests.support.clients import RESIGN
from tests.support.tournaments import Event
from tests.support.waiting import eventually


def hold(members, guests):
    """Returns their API paths, and the running one's players, who are busy with nothing else.

    The organiser starts each round, so that none moves on unasked.
    """
    organiser, people = members[0], [*members, *guests]
    site = organiser.server.site

    done = Event(site, people, organiser, name="Giải Tết", rounds=2, private=False, rated=True)
    done.do("add_organiser", user=members[1].id)
    state = done.play_to_the_end()
    done.do("results", pairing=state["pairings"][0]["id"], points=[0.5, 0.5])
    done.do("rename", entry=state["standings"][0]["entry"], name="Vô Địch")

    running = Event(site, 4, organiser, system="round_robin", games=2, clock=LONG)
    running.do("start")
    first, second = running.until(lambda _: len(running.running()) == 2) and running.running()
    running.do("results", pairing=first["id"], points=[2, 0], forfeit=True)
    # Both have come, so neither loses as a no-show while the rest is stored.
    for user in second["users"]:
        running.people[user].look(second["room"])

    waiting = Event(site, guests, guests[1], system="knockout", third_place=True)
    return [event.path for event in (done, running, waiting)], list(running.people.values())


def play_on(site, people):
    """End each running round by the players' own hand, and have the next one paired."""
    running = "SELECT id, founder_id FROM tournaments_tournament WHERE status = 'playing'"
    for tournament, founder in site.sql(running):
        organiser, path = people[founder], f"tournaments/{tournament}/"
        wanted = organiser.get(path)["round"] + 1
        organiser.post(f"{path}next/", {"round": wanted})

        def has_moved_on(organiser=organiser, path=path, wanted=wanted):
            state = organiser.get(path)
            for pairing in state["pairings"]:
                is_open = pairing["points"] is None and len(pairing["rooms"]) > len(
                    pairing["games"]
                )
                if is_open and pairing["round"] < wanted:
                    player = people[pairing["users"][0]]
                    if player.look(pairing["room"])["status"] == "playing":
                        player.act(pairing["room"], RESIGN)
            return state["round"] == wanted

        eventually(has_moved_on)
