"""Each test has a rule and size of its own, since others may play on the same site."""

import pytest

from tests.support.clients import RESIGN, Match, Visitor
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import eventually

OPTIONS = {"rule": "caro-exact", "size": 19}


def played(person, moves, more="&source=site"):
    found = person.get(f"explorer/?rule=caro-exact&size=19&moves={moves}{more}")
    return {move["at"]: (move["games"], move["black"]) for move in found["moves"]}


def finish(site, moves, **settings):
    match = Match(site, options=OPTIONS, **settings)
    match.play(moves)
    match.act(1, RESIGN)
    return match


@pytest.mark.slow
def test_a_public_game_comes_in_as_it_ends_and_goes_when_it_is_voided(site):
    stranger = site.stranger()
    hidden = finish(site, "b3 c7 q5 d9", private=True)
    match = finish(site, "b3 c7 e4 d9", private=False)
    eventually(lambda: played(stranger, "b3+c7") == {"e4": (1, 1)})
    assert played(stranger, "r3+q7", f"&player={match.people[0].id}") == {"o4": (1, 1)}
    assert played(stranger, "b3+c7", f"&name={match.people[1].name}&colour=black") == {}
    assert played(stranger, "b3+c7", f"&player={hidden.people[0].id}") == {}
    admin_action(signed_in_staff(site), "games/match", "void", match.state["match"])
    eventually(lambda: played(stranger, "b3+c7") == {})


@pytest.mark.slow
def test_imports_are_their_owners_alone_and_follow_a_change(site):
    owner, mine = site.member(), "&source=imports"
    page = owner.browser.submit("/imports/", text="Size: 19\nRule: caro-exact\nb4 c9 e5")
    eventually(lambda: played(owner, "b4+c9", mine) == {"e5": (1, 0)})
    assert played(site.guest(), "b4+c9", mine) == played(owner, "b4+c9", "") == {}
    site.stranger().get("explorer/?source=imports", 401)
    owner.browser.submit(f"{page.url.path}rule/", rule="caro")
    eventually(lambda: played(owner, "b4+c9", mine) == {})
    eventually(lambda: owner.get(f"explorer/?rule=caro&size=19&moves=b4{mine}")["moves"])
    owner.browser.submit(f"{page.url.path}delete/")
    assert owner.get(f"explorer/?rule=caro&size=19&moves=b4{mine}")["moves"] == []


def test_older_games_are_taken_in_at_the_next_start(own_site):
    finish(own_site, "b3 c7 e4", private=False)
    Visitor(own_site.server).submit("/imports/", text="h8 i9")
    eventually(lambda: len(own_site.sql("SELECT 1 FROM explorer_game")) == 2)
    own_site.server.kill()
    for table in ("tally", "step", "game"):
        own_site.sql(f"DELETE FROM explorer_{table}")
    own_site.server.start()
    eventually(lambda: len(own_site.sql("SELECT 1 FROM explorer_game")) == 2)
    assert played(own_site.stranger(), "b3") == {"c7": (1, 1)}


def test_a_bad_question_is_refused_with_its_cause(site):
    causes = {"moves=h8+h8": "taken", "size=16": "size", "source=x": "source", "player=x": "player"}
    causes |= {"source=site&colour=black": "source=player", "player=99999999999": "player"}
    for query, cause in causes.items():
        reply = site.server.http.get(f"/api/v1/explorer/?{query}")
        assert reply.is_client_error and cause in reply.json()["message"], query
