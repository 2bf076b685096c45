"""What the import page, the API and an address make of a game."""

from html import unescape

import pytest

from tests.support.clients import Visitor

BLOCKED = ";B[bb];W[ab];B[cb];W[gb];B[db];W[ad];B[eb];W[af];B[fb]"
TWO_THREES = ";B[cc];W[oa];B[dc];W[oc];B[ed];W[oe];B[ee];W[og];B[ec]"


def test_the_files_result_outlives_changes_of_rule(site):
    visitor = Visitor(site.server)
    page = visitor.submit("/imports/", text=f"(;RE[W+R]{BLOCKED})")
    assert "White (O) wins" in page.text and "“blocked ends” was assumed" in page.text
    change = f"{page.url.path}rule/"
    page = visitor.submit(change, rule="freestyle")
    assert "Black (X) wins" in page.text and "The file gives a win for White (O)" in page.text
    assert "White (O) wins" in visitor.submit(change, rule="caro").text


def test_a_result_stored_before_the_files_own_was_kept_outlives_them_too(site):
    visitor = Visitor(site.server)
    path = visitor.submit("/imports/", text=f"(;RU[caro]RE[W+R]{BLOCKED})").url.path
    site.sql(f"UPDATE study_importedgame SET stated_winner = '' WHERE id = '{path.split('/')[2]}'")
    assert "Black (X) wins" in visitor.submit(f"{path}rule/", rule="freestyle").text
    assert "White (O) wins" in visitor.submit(f"{path}rule/", rule="caro").text


def test_a_foul_ends_a_game_that_is_imported_as_renju_or_changed_to_it(site):
    visitor, text = Visitor(site.server), f"(;RE[W+]{TWO_THREES})"
    at_once = visitor.submit("/imports/", text=text, rule="renju")
    later = visitor.submit(f"{visitor.submit('/imports/', text=text).url.path}rule/", rule="renju")
    for page in (at_once, later):
        assert "White (O) wins" in page.text and "lost by a foul at e13" in page.text
        exported = visitor.get(f"{page.url.path}game.txt").text
        assert exported == "Size: 15\nRule: renju\nc13 o15 d13 o13 e12 o11 e11 o9\nResult: 0-1\n"


def test_only_the_first_notes_on_a_file_are_shown(site):
    page = Visitor(site.server).submit("/imports/", text="(;RE[later];B[hh])" * 10)
    assert page.text.count("was not understood") == 3 and "like these: 7." in page.text


def test_a_rec_file_brings_its_own_board_to_the_page_and_the_api(site):
    visitor, text = Visitor(site.server), "A\nB\n10,10,1\n0,19,1\n"
    path = visitor.submit("/imports/", text=text).url.path
    assert visitor.get(f"{path}game.txt").text == "Size: 20\nRule: freestyle\nk10 a1\n"
    judged = site.stranger().post("positions/", {"text": text})
    assert (judged["size"], judged["moves"]) == (20, ["k10", "a1"])


def test_an_address_takes_moves_as_people_type_them(site):
    visitor = Visitor(site.server)
    for moves in ("H8+I9", "h8i9", "h8,+i9"):
        assert visitor.get(f"/analysis/?moves={moves}").status_code == 200
        exported = visitor.get(f"/analysis/game.txt?moves={moves}").text
        assert exported == "Size: 15\nRule: freestyle\nh8 i9\n"
    page = visitor.get("/analysis/?moves=h8+oops")
    assert page.status_code == 400 and "Move 2: “oops” is not a move." in unescape(page.text)


@pytest.mark.slow
def test_the_review_says_why_a_blocked_six_won(site):
    page = Visitor(site.server).submit("/imports/", text="Rule: caro\nb1a1c1h1d1a3f1a5g1a7e1")
    assert "Six in a row, b1–g1, on move 11. Six or more wins, even when blocked" in page.text
