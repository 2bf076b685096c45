import re

import pytest

from accounts.capacity.limits import LIMITS
from accounts.models import User
from lobby.tournaments.models import Entry, Pairing, Tournament

pytestmark = pytest.mark.django_db
WIN, DRAW, LOSS, NO_SHOW = [1, 0, False], [0.5, 0.5, False], [0, 1, False], [1, 0, True]
NAMES = ["Ánh", "<b>Bảo", "Chi", "Đức"]
EVERYTHING = """
    cross-table/ print/ print/standings/ print/pairings/ print/pairings/?by=name
    print/certificates/ results.csv results.trf
"""


@pytest.fixture
def stored(request):
    """Each pairing is a round, two players' numbers, and the results."""

    def stored(system, names, *pairings, status="finished", **terms):
        tournament = Tournament.objects.create(
            # States are cached by id.
            id=f"{abs(hash(request.node.name)) % 10**13:013}".translate(LETTERS),
            **{"name": "Cup", "game": "caro", "options": {}, "rated": False, "private": True},
            **{"system": system, "status": status, "changed_at": 0, **terms},
            round=max((pairing[0] for pairing in pairings), default=0),
        )
        entries = {
            number: Entry.objects.create(
                tournament=tournament, user=User.objects.create(username=name), number=number
            )
            for number, name in enumerate(names, 1)
        }
        for board, (number, first, second, *results) in enumerate(pairings, 1):
            seats = {"first": entries[first], "second": entries.get(second)}
            Pairing.objects.create(
                tournament=tournament, round=number, board=board, results=results, **seats
            )
        return tournament.get_absolute_url()

    return stored


LETTERS = str.maketrans("0123456789", "abcdefghjk")


def rows(page):
    """Each cell's words. An asterisk stands for having played first."""
    body = page.text.partition("<tbody>")[2].replace(", played first", "*")
    return [
        [
            " ".join(re.sub("<[^>]*>", " ", cell).split())
            for cell in re.findall("(?s)<t[hd].*?</t[hd]>", row)
        ]
        for row in re.findall("(?s)<tr.*?</tr>", body)
    ]


def test_a_swiss_has_a_column_for_each_round(client, stored):
    pairings = [(1, 1, 2, NO_SHOW), (1, 3, None), (2, 3, 1), (2, 4, 2, DRAW)]
    url = stored("swiss", NAMES, *pairings, rounds=3, status="playing")
    page = client.get(f"{url}cross-table/")
    assert [row[:4] for row in rows(page)] == [
        ["1 Chi", "1", "1 bye", "… * Ánh"],
        ["2 Ánh", "1", "+ &lt;b&gt;Bảo", "… Chi"],
        ["3 &lt;b&gt;Bảo", "½", "− Ánh", "½ Đức"],
        ["3 Đức", "½", "", "½ * &lt;b&gt;Bảo"],
    ]
    assert "During round 2" in page.text
    assert client.get(f"{url}print/certificates/").status_code == 409
    assert rows(client.get(f"{url}print/pairings/?round=1")) == [
        ["1", "Ánh", "+ : −", "&lt;b&gt;Bảo"],
        ["–", "Chi", "1", "bye"],
    ]
    assert rows(client.get(f"{url}print/pairings/?by=name"))[1:] == [
        ["3", "Ánh", "second", "Chi"],
        ["3", "Chi", "first", "Ánh"],
        ["4", "Đức", "first", "&lt;b&gt;Bảo"],
    ]
    for wrong in ("3", "0", "x", "9" * 5000):
        assert client.get(f"{url}print/pairings/?round={wrong}").status_code == 404


def test_a_round_robin_has_a_column_for_each_opponent(client, stored):
    pairings = [(1, 2, 3, WIN, DRAW), (1, 1, None), (2, 1, 2, LOSS, LOSS), (2, 3, None)]
    url = stored("round_robin", ["A", "B", "C"], *pairings, games=2)
    assert [row[:5] for row in rows(client.get(f"{url}cross-table/"))] == [
        ["1 B", "3½", "", "1 * ½", "1 1 *"],
        ["2 C", "½", "0 ½ *", "", ""],
        ["3 A", "0", "0 * 0", "", ""],
    ]


def test_an_arena_has_a_column_for_each_game_with_its_arena_points(client, stored):
    url = stored("arena", ["A", "B"], *[(1, 1, 2, WIN)] * 3)
    assert rows(client.get(f"{url}cross-table/"))[0] == ["1 A", "8", "2 * B", "2 * B", "4 * B", "3"]
    assert client.get(f"{url}print/pairings/").status_code == 404


def test_certificates_go_to_those_who_played(client, stored):
    pairings = [(1, 1, 4, NO_SHOW), (1, 2, 3, DRAW, LOSS), (2, 1, 3, WIN)]
    url = stored("knockout", NAMES, *pairings)

    def honoured(query):
        page = client.get(f"{url}print/certificates/{query}").text
        return re.findall(r'(?s)<h2>(.*?)</h2>.*?class="honour">\s*<span>(.*?)<', page)

    assert honoured("?for=all") == honoured("")
    assert honoured("") == [
        ("Ánh", "Champion"),
        ("Chi", "Second place"),
        ("&lt;b&gt;Bảo", "Third place"),
    ]
    assert honoured("?for=3") == [("Chi", "Second place")]
    assert client.get(f"{url}print/certificates/?for=4").status_code == 404


def test_a_long_table_opens_at_the_readers_row_and_can_be_searched(client, stored):
    url = stored("swiss", [*(f"Player {n}" for n in range(1, 150)), "Đặng Ánh"], rounds=3)
    assert len(rows(client.get(f"{url}cross-table/"))) == 100
    assert [row[0] for row in rows(client.get(f"{url}cross-table/?name=dang+anh"))] == [
        "1 Đặng Ánh"
    ]
    client.force_login(User.objects.get(username="Đặng Ánh"))
    assert rows(client.get(f"{url}cross-table/"))[-1][0] == "1 Đặng Ánh"
    assert client.get(f"{url}cross-table/?page=x&name=%00").status_code == 200


@pytest.mark.parametrize("system", ["swiss", "round_robin", "knockout", "arena"])
def test_everything_answers_before_anyone_has_entered(client, stored, system):
    url = stored(system, [], status="waiting")
    statuses = [client.get(url + part).status_code for part in EVERYTHING.split()]
    assert statuses == [200, 200, 200, 404, 404, 409, 200, 200]


def test_an_unknown_tournament_has_no_results(client):
    for part in [*EVERYTHING.split(), "games.json"]:
        assert client.get(f"/tournaments/nothing/{part}").status_code == 404


def test_results_are_rate_limited(client, stored, settings):
    settings.CARO_RATE_LIMITS = True
    url, most = stored("swiss", []), LIMITS["results by viewer"].amount
    asked = (client.get(f"{url}results.csv", REMOTE_ADDR="192.0.2.17") for _ in range(most + 1))
    assert [reply.status_code for reply in asked] == [200] * most + [429]
