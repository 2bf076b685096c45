"""A teacher's laptop and five phones, on plain HTTP, from an empty form to the podium."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import PHONE, assert_in_sight, button, eventually_on, stones
from tests.support.browsing.tournament_page import (
    arrives,
    manage,
    next_step,
    resign,
    row_of,
    tap_moves,
)

pytestmark = pytest.mark.sqlite_only

WITH_CARDS = ("Chi", "Dung")


@pytest.fixture
def site(own_site):
    return own_site


class Classroom:
    def __init__(self, site, open_page):
        self.site, self.open_page, self.phones = site, open_page, {}
        desk = self.desk = open_page()
        desk.get_by_role("link", name="Tournaments", exact=True).click()
        desk.get_by_role("link", name="Hold a tournament").click()
        desk.get_by_label("Name", exact=True).fill("Class 7A Cup")
        desk.get_by_label("Rounds", exact=True).fill("3")
        desk.get_by_text("More settings").click()
        desk.get_by_label("until I say").check()
        button(desk, "Open for entries").click()
        expect(desk.locator(".code")).not_to_be_empty()
        self.url, self.code = desk.url, desk.locator(".code").text_content()

    def enter_by_code(self, name):
        phone = self.phones[name] = self.open_page("/tournaments/", PHONE)
        phone.get_by_placeholder("Have a code?").fill(self.code.lower())
        phone.keyboard.press("Enter")
        phone.get_by_label("Your name").fill(name)
        assert_in_sight(button(phone, "Enter the tournament"))
        button(phone, "Enter the tournament").tap()
        expect(row_of(phone, name)).to_contain_text("(you)")

    def scan_card(self, name):
        """From the sheet that is open on the desk."""
        card = self.desk.locator("li.card").filter(has_text=name)
        code = card.locator(".card-code").text_content()
        phone = self.phones[name] = self.open_page(f"/card/#{code}", PHONE)
        button(phone, "Yes, that is me").tap()
        phone.wait_for_url(lambda url: "/card/" not in url)

    def state(self):
        return self.site.stranger().get(f"tournaments/{self.url.split('/')[-2]}/")

    def games(self, number):
        """A round's games, once every phone has been taken to its own."""

        def opened():
            pairings = [p for p in self.state()["pairings"] if p["round"] == number]
            games = [pairing for pairing in pairings if len(pairing["names"]) == 2]
            return all(game["room"] for game in games) and games

        games = eventually_on(self.desk, opened)
        for game in games:
            for phone in self.at(game):
                arrives(phone, game)
                expect(phone.locator(".origin")).to_contain_text(
                    f"Round {number}, board {game['board']}"
                )
                assert_in_sight(phone.locator(".origin"))
        return games

    def at(self, game):
        return [self.phones[name] for name in game["names"]]


def test_a_swiss_survives_a_late_arrival_a_dead_phone_a_wrong_result_and_a_restart(site, open_page):
    room = Classroom(site, open_page)
    desk, phones = room.desk, room.phones
    for name in ("An", "Binh"):
        room.enter_by_code(name)
    desk.get_by_role("link", name="Players and cards").click()
    desk.get_by_label("Names").fill("\n".join(WITH_CARDS))
    button(desk, "Check the list").click()
    button(desk, "Enter the players").click()
    desk.get_by_role("link", name="Print the cards").click()
    for name in WITH_CARDS:
        room.scan_card(name)
    desk.goto(room.url)
    phones["An"].goto("/rules/")

    next_step(desk, "4 players · 3 rounds")
    first, second = room.games(1)
    room.enter_by_code("Em")
    expect(phones["Em"].locator("#yours")).to_contain_text("paired in the next round")
    tap_moves(room.at(first), "h8 a1 h9 a3 h10 a5 h11 a7 h12")
    tap_moves(room.at(second), "h8 a1")
    expect(desk.locator(".small-board .clock.moving")).to_have_count(1)
    for part in ("#next-step", ".pair", ".join .code", "#ties"):
        assert_in_sight(desk.locator(part))
    resign(room.at(second)[1])
    for phone in room.at(first):
        phone.wait_for_url(room.url)
    expect(room.at(first)[0].locator("#yours")).to_contain_text(f"You beat {first['names'][1]}.")

    # The resignation was a slip, and both agree that it was a draw.
    manage(desk, 2, "Correct").get_by_label("Draw").check()
    button(desk, "Save the result").click()
    for name in second["names"]:
        expect(row_of(phones["Em"], name).locator(".points")).to_have_text("½")
    button(phones["Em"], "Rulings (1)").tap()
    expect(phones["Em"].locator("#rulings")).to_contain_text("corrected from 1 – 0 to ½ – ½")

    next_step(desk, "Start round 2")
    games = room.games(2)
    (resting,) = phones.keys() - {name for game in games for name in game["names"]}
    expect(phones[resting].locator("#yours")).to_contain_text("You have a bye")
    for game in games:
        tap_moves(room.at(game), "h8 a1")
    game, unlucky = next((g, name) for g in games for name in g["names"] if name in WITH_CARDS)
    phones[unlucky].close()
    trouble = desk.locator("#trouble")
    expect(trouble).to_contain_text(f"Board {game['board']}. Offline: {unlucky}.")
    button(desk, "Pause this board").click()
    expect(button(desk, "Resume this board")).to_be_visible()
    eventually_on(desk, lambda: site.stranger().look(game["room"])["paused"])
    site.advance(600)
    site.sweep()
    trouble.get_by_role("link", name="New card").first.click()
    desk.locator("summary").filter(has_text=unlucky).click()
    button(desk, "Issue a new card").click()
    room.scan_card(unlucky)
    expect(stones(phones[unlucky])).to_have_count(2)
    desk.goto(room.url)
    next_step(desk, "Pair round 3")
    button(desk, "Resume this board").click()
    tap_moves(room.at(game), "h9 a3")
    resign(room.at(game)[1])

    # The other board's clock ran out meanwhile, so that game was the round's last.
    games = room.games(3)
    for game in games:
        tap_moves(room.at(game), "h8 a1")
    site.server.kill()
    site.server.start()
    for game in games:
        tap_moves(room.at(game), "h9 a3")
        resign(room.at(game)[1])

    expect(desk.locator("#podium")).to_be_visible()
    state = room.state()
    assert (state["ended_because"], len(state["pairings"])) == ("complete", 8)
    assert not any(pairing["forfeit"] for pairing in state["pairings"])
    assert sum(row["points"] for row in state["standings"]) == 8
    expect(desk.locator("#podium .place-1")).to_contain_text(state["standings"][0]["name"])
    for row in state["standings"]:
        expect(phones[row["name"]].locator("#yours")).to_contain_text(f"place {row['rank']} of 5")
