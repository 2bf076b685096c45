"""Threats that stand, "Why not here?" and a longer think."""

import pytest

from games.five.insight import threats
from games.five.insight.answers import Question
from tests.study.test_fair_play import COPY, REASON, running
from tests.support.waiting import eventually

#: X has an open three on the eighth row, and O is to move.
THREE = ("h8", "a1", "i8", "a15", "j8")


def standing(moves, rule="freestyle"):
    return [threat.text.render() for threat in threats.standing(rule, 15, moves.split())]


def test_only_each_sides_most_urgent_threats_are_named():
    assert standing("h8 a1 i8") == []
    assert standing(" ".join(THREE)) == ["X can make an open four at g8, k8."]
    assert standing("h8 g8 i8 b2 j8 b3 k8 b4") == [
        "X can make five in a row at l8.",
        "O can make an open four at b5.",
    ]


def test_a_foul_is_no_threat():
    moves = "h8 a1 i8 a15 j9 o1 j10 o15"
    assert "j8" in standing(moves)[0]
    assert "j8" not in "".join(standing(moves, "renju"))


def answer(moves, at, rule="freestyle"):
    from games.five.insight import answering

    return answering.answer(Question(15, rule, tuple(moves), at))


@pytest.mark.slow
def test_a_losing_move_is_answered_with_the_shortest_win():
    told = answer(THREE, "c3")
    assert (told.verdict.render(), told.chance) == ("c3 loses: X then has a forced win.", 0)
    assert [step.text.render() for step in told.steps] == [
        "O plays c3, but X can still make a four that cannot be stopped.",
        "X has an open four at k8, and wins.",
    ]
    assert told.highlight == (("h8", "k8"),)
    assert told.best in ("g8", "k8", "f8", "l8")


@pytest.mark.slow
def test_a_winning_move_and_a_quiet_one_are_told_as_such():
    assert "wins for X, against every defence" in answer((*THREE, "c3"), "k8").verdict.render()
    assert answer((*THREE, "c3", "k8", "g8"), "l8").verdict.render() == "l8 wins at once."
    quiet = answer(["h8"], "i9", "caro")
    assert 0 < quiet.chance < 1 and quiet.steps[0].point == "i9" and len(quiet.steps) > 1


@pytest.mark.slow
def test_the_site_answers_in_the_readers_language_and_names_a_bad_move(site):
    def ask(at, moves=THREE, **more):
        body, vietnamese = {"moves": moves, "at": at, **more}, {"Accept-Language": "vi"}
        return site.server.http.post("/api/v1/why_not/", json=body, headers=vietnamese)

    told = eventually(lambda: (reply := ask("c3")).is_success and reply.json(), 120)
    assert told["verdict"].startswith("c3 thua") and told["steps"][1]["number"] == 2
    foul = ask("j8", ["h8", "a1", "i8", "a15", "j9", "o1", "j10", "o15"], rule="renju")
    assert [reply.status_code for reply in (ask("h8"), ask("z9"), foul)] == [422] * 3
    site.stranger().post("analysis/", {"moves": THREE, "seconds": 60}, 400)


@pytest.mark.slow
def test_every_kind_of_help_is_closed_for_a_running_game(site):
    stranger = site.stranger()
    with running(site, clock={"per_move": 600}) as match:
        refusals = [
            stranger.get(f"explorer/?moves={'+'.join(COPY)}", 403),
            stranger.post("threats/", {"moves": COPY}, 403),
            stranger.post("why_not/", {"moves": COPY, "at": "a1"}, 403),
            stranger.post("why_not/", {"moves": COPY[:7], "at": COPY[7]}, 403),
        ]
        assert all(REASON in refusal["message"] for refusal in refusals)
        match.people[0].get("explorer/", 403)
        match.people[0].post("threats/", {}, 403)
        match.people[0].post("why_not/", {"at": "h8"}, 403)
    stranger.get(f"explorer/?moves={'+'.join(COPY)}")
