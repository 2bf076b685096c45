from playwright.sync_api import expect

from tests.support.browsing.pages import await_turn, button, cell, stones
from tests.support.ratel import Ratel


def test_a_ratel_client_plays_a_browser_along_the_edges_through_to_a_rematch(site, open_page):
    client, page = Ratel(site.server), open_page()
    client.create()
    page.get_by_role("button", name=client.name).click()
    assert client.joined()["white_player_nickname"] == page.locator(".me").inner_text()
    for number in range(5):
        assert client.move(0, number).stone() == (0, number, "BLACK")
        expect(cell(page, f"{'abcde'[number]}15").and_(page.locator(".x"))).to_be_visible()
        if number < 4:
            await_turn(page)
            cell(page, f"a{14 - number}").click()
            assert client.stone() == (number + 1, 0, "WHITE")
    assert client.expect("game_over")["result"] == "BLACK_WIN"
    expect(page.locator("#result h2")).to_have_text(f"{client.name} wins")

    client.request("game_ready")
    button(page, "Accept").click()
    assert client.expect("game_starting")["white_player_id"] == client.id
    expect(stones(page)).to_have_count(0)
    await_turn(page)
    cell(page, "a15").click()
    assert client.stone() == (0, 0, "BLACK")
