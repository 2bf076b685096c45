"""The engine gives no help with a running game between people that is rated or timed."""

from contextlib import contextmanager

import pytest

from accounts.capacity.limits import LIMITS
from tests.support.clients import RESIGN, Match, Visitor

GAME = "h8 i9 j8 i8 i7 g9 k9 h6 j10 j9"
#: Mirrored and shifted.
COPY = ["f11", "e12", "d11", "e11", "e10", "g12", "c12", "f9", "d13", "d12"]
REASON = "A rated or timed game with this position is being played."


@contextmanager
def running(site, **settings):
    match = Match(site, [site.member(), site.member()], private=True, **settings)
    match.play(GAME)
    try:
        yield match
    finally:
        match.act(0, RESIGN)


@pytest.mark.parametrize("settings", [{"rated": True}, {"clock": {"per_move": 600}}])
@pytest.mark.slow
def test_nobody_gets_analysis_or_a_review_of_a_running_game(site, settings):
    stranger, longer = site.stranger(), [*COPY, "a1", "o15"]
    import_id = Visitor(site.server).submit("/imports/", text=" ".join(longer)).url.path[9:-1]
    with running(site, **settings) as match:
        for moves in (GAME.split(), COPY, longer, COPY[:8]):
            assert REASON in stranger.post("analysis/", {"moves": moves}, 403)["message"]
        stranger.post("analysis/", {"moves": COPY, "size": 19, "rule": "caro"}, 403)
        match.people[0].post("analysis/", {"moves": GAME.split()}, 403)
        assert REASON in stranger.post(f"imports/{import_id}/review/", status=403)["message"]
        stranger.post("analysis/", {"moves": COPY[:5]}, 200)
    stranger.post("analysis/", {"moves": COPY}, 200)
    stranger.post(f"imports/{import_id}/review/", status=200)


def test_the_computer_neither_plays_on_from_a_running_game_nor_hints_at_it(site):
    person, options = site.guest(), {"start": COPY}
    opened_before = person.create(bots=["easy"], options=options)
    person.connect(opened_before)
    with running(site, rated=True):
        assert REASON in person.post(f"rooms/{opened_before}/hint/", status=403)["message"]
        person.post("rooms/", {"game": "caro", "bots": ["hard"], "options": options}, 403)
        page = Visitor(site.server).submit("/analysis/play/", moves=" ".join(COPY))
        assert page.status_code == 403 and REASON in page.text
        waiting = person.connect(person.create(options=options, private=True))
        assert REASON in waiting.act({"type": "add_bot", "level": "hard"})["message"]
    person.post(f"rooms/{opened_before}/hint/", status=200)


@pytest.mark.slow
def test_a_copy_played_here_is_not_reviewed_but_an_older_game_is(site):
    def played():
        match = Match(site)
        match.play(" ".join(COPY))
        return f"matches/{match.act(0, RESIGN)['match']}/review/"

    older, stranger = played(), site.stranger()
    with running(site, rated=True):
        stranger.post(played(), status=403)
        stranger.post(older, status=200)


@pytest.mark.slow
def test_casual_games_and_those_against_the_computer_stay_open(site):
    person = site.guest()
    room = person.create(bots=["easy"], clock={"per_move": 600}, options={"start": COPY})
    person.connect(room)
    with running(site):
        site.stranger().post("analysis/", {"moves": COPY}, 200)
        person.post(f"rooms/{room}/hint/", status=200)


def test_refusals_count_against_the_limits(make_site, backend):
    site = make_site(**backend(), CARO_RATE_LIMITS="on").start()
    person, add_bot = site.guest(), {"type": "add_bot", "level": "hard"}
    waiting = person.connect(person.create(options={"start": COPY}, private=True))
    import_id = Visitor(site.server).submit("/imports/", text=GAME).url.path[9:-1]

    def post(path, body):
        return person.server.http.post(f"/api/v1/{path}", json=body, headers=person.headers).json()

    requests = {
        "analyses by user": lambda: post("analysis/", {"moves": COPY}),
        "reviews by address": lambda: post(f"imports/{import_id}/review/", {}),
        "rooms by user": lambda: waiting.act(add_bot),
    }
    with running(site, rated=True):
        for limit, ask in requests.items():
            # Twice as many, since the minute may end on the way.
            answers = (ask() for _ in range(2 * LIMITS[limit].amount + 1))
            last = next((answer for answer in answers if REASON not in answer["message"]), {})
            assert last.get("code") == "rate_limited", limit
