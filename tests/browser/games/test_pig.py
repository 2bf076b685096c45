import pytest
from playwright.sync_api import expect

from tests.support.browsing.network import Wire
from tests.support.browsing.pages import (
    DESKTOP,
    PHONE,
    await_turn,
    button,
    seat_against_program,
    spoken,
)
from tests.support.clients import Match
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

SETTINGS = {"game": "pig", "options": {"target_score": 10}}


def next_action(state):
    return "bank" if state["view"]["points"] >= 6 else "roll"


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["keys", "touch"])
def test_a_game_is_played_to_the_end(site, open_page, device):
    page, opponent = seat_against_program(site, open_page, settings=SETTINGS, device=device)
    while (state := opponent.state)["status"] == "playing":
        action = next_action(state)
        if state["to_act"] == [0]:
            opponent.act({"type": action})
        else:
            await_turn(page)
            expect(button(page, "Roll")).to_be_enabled()
            if device is PHONE:
                page.locator("#dock").get_by_role("button", name=action).tap()
            else:
                page.keyboard.press(action[0])
            opponent.reach(state["seq"] + 1)
        said = [event["text"] for event in opponent.state["events"] if event["text"]]
        eventually(
            lambda said=said: said == [s for s in spoken(page) if s != "Your turn"][-len(said) :]
        )
    scores = state["view"]["scores"]
    expect(page.locator(".lanes strong")).to_have_text([str(scores[1]), str(scores[0])])
    expect(page.locator("#result")).to_contain_text(f"{max(scores)} points")
    assert any("banked" in sentence for sentence in spoken(page))


def test_keys_do_nothing_in_a_field_or_while_composing_and_a_double_tap_rolls_once(site, open_page):
    wire = Wire()
    page, opponent = seat_against_program(site, open_page, settings=SETTINGS, prepare=wire.attach)
    page.evaluate("document.body.append(Object.assign(document.createElement('input'), {id: 'f'}))")
    page.locator("#f").press("r")
    page.locator(".cup").dispatch_event("keydown", {"key": "r", "isComposing": True})
    page.locator(".cup").press("b")
    expect(page.locator("#notes")).to_have_text("You cannot bank yet.")
    assert wire.acts == []
    wire.holding = True
    page.locator(".cup").dblclick()
    page.keyboard.press("r")
    wire.release()
    expect(page.locator(".rolls .die")).to_have_count(1)
    assert (len(wire.acts), opponent.sync()["seq"]) == (1, wire.acts[0]["seq"] + 1)


@pytest.mark.parametrize(("team_mode", "lanes"), [("individual", 4), ("2v2", 2)])
def test_a_phone_shows_every_score_at_a_table_of_four(site, open_page, team_mode, lanes):
    match = Match(site, game="pig", seats=4, options={"team_mode": team_mode})
    while not any(match.state["view"]["scores"]):
        match.act(match.state["to_act"][0], {"type": next_action(match.state)})
    page = open_page(f"/rooms/{match.room}/", device=PHONE)
    scores = match.state["view"]["scores"][:lanes]
    expect(page.locator(".lanes strong")).to_have_text([str(score) for score in scores])
    last = page.locator(".lanes li").last.bounding_box()
    assert last["y"] + last["height"] <= page.locator(".dock").bounding_box()["y"]
