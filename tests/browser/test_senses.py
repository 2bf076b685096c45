"""Built-in speech, sound, the visualiser, contrast, motion and zoom."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    await_greeting,
    button,
    cell,
    seat_against_program,
    stones,
    trade_moves,
)
from tests.support.clients import Match, place
from tests.support.games.fleets import ROWS, deploy, fire
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

#: A test machine has no voice, so this stands in for one, and finishes a sentence when told to.
VOICE = """
    window.said = [];
    speechSynthesis.speak = (utterance) => said.push((window.saying = utterance).text);
    window.finish = () => { for (let last; saying !== last; ) { last = saying; saying.onend(); } };
"""
TONES = """
    window.tones = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value) window.hertz = value;
      return setValueAtTime.call(this, value, time);
    };
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        tones.push([options.pan, window.hertz]);
      }
    };
"""
#: A dot lasts under a second, so each is noted as it comes.
DOTS = """
    window.dots = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.matches?.(".visualiser i")) dots.push(parseFloat(node.style.left));
      }
    }).observe(document, { childList: true, subtree: true });
"""
ON_DEMAND = ("/senses/", "stepper.js", "match-steps.js", "timeline.js", "outline.js")


def loaded(page):
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {name.rpartition("/")[2] for name in names if any(part in name for part in ON_DEMAND)}


def choose(page, **wishes):
    button(page, "Keys, sound and speech").click()
    for name, value in wishes.items():
        page.locator(f'input[name="{name}"][value="{value}"]').check()
    page.keyboard.press("Escape")


def test_built_in_speech_reads_the_focus_and_never_cuts_the_news_short(site, open_page):
    page, opponent = seat_against_program(
        site, open_page, prepare=lambda page: page.add_init_script(VOICE)
    )
    page.reload()
    await_greeting(page)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    eventually(lambda: page.evaluate("said") == ["Speech is on. Control stops a sentence."])
    page.evaluate("finish(); said.length = 0")
    page.keyboard.press("g")
    assert page.evaluate("finish(), said.splice(0)") == [
        "Board. Arrow keys move, Enter plays, h8, empty"
    ]
    trade_moves(page, opponent, "h8 a1")
    for key in ("ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    theirs, mine = (seat["name"] for seat in opponent.state["seats"])
    assert page.evaluate("finish(), said") == [
        f"{mine} played h8.",
        f"{theirs} played a1.",
        "Your turn",
        "h10, empty",
    ]
    assert page.evaluate("saying.lang") == "en"


@pytest.mark.parametrize("game", ["caro", "battleship"])
def test_a_move_is_panned_by_its_column_and_pitched_by_its_row(site, open_page, game):
    match, move = Match(site, game=game), place if game == "caro" else fire
    for seat in (0, 1) if game == "battleship" else ():
        match.act(seat, deploy(ROWS))
    page = open_page(f"/rooms/{match.room}/", prepare=lambda page: page.add_init_script(TONES))
    expect(page.locator("#watching")).to_have_text("1 watching")
    page.keyboard.press("Shift")
    page.locator("h1").click()
    firsts = []
    for seat, point in enumerate(("a1", "j10")):
        match.act(seat, move(point))
        firsts.append(eventually(lambda: page.evaluate("tones.splice(0)"))[0])
    (left, low), (right, high) = firsts
    assert left < 0 < right
    assert high > 1.4 * low


def test_music_ambience_and_the_visualiser_are_off_and_unloaded_until_chosen(site, open_page):
    wind = "AudioBufferSourceNode.prototype.start = () => { window.wind = true; };"
    spies = TONES + DOTS + wind
    page, opponent = seat_against_program(
        site, open_page, prepare=lambda page: page.add_init_script(spies)
    )
    trade_moves(page, opponent, "h8 a1")
    assert loaded(page) == set()

    choose(page, effects=0, visualiser="on")
    sample = eventually(lambda: page.evaluate("dots.length >= 2 && dots.splice(0)"))
    assert set(sample) == {50}
    page.evaluate("tones.length = 0")
    expect(page.locator(".visualiser i")).to_have_count(0)
    cell(page, "o15").click()
    dot = eventually(lambda: page.evaluate("dots"))[0]
    assert (dot > 50, page.evaluate("tones"), page.evaluate("window.wind")) == (True, [], None)

    choose(page, music=50, ambience=25)
    eventually(lambda: page.evaluate("tones.length && window.wind"))
    assert loaded(page) == {"visualiser.js", "background.js"}
    page.goto("/me/")
    expect(page.locator('input[name="music"]:checked')).to_have_value("50")


def test_high_contrast_reduced_motion_and_200_percent_zoom(site, open_page):
    # What a 1280x800 window shows at 200%.
    zoomed = {"viewport": {"width": 640, "height": 400}}
    page, opponent = seat_against_program(site, open_page, device=zoomed)
    page.emulate_media(contrast="more")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    page.emulate_media(contrast="no-preference")
    expect(page.locator("body")).to_have_css("color", "rgb(38, 32, 51)")
    room = page.url
    page.goto("/me/")
    for choice in ("High", "Reduced"):
        with page.expect_response("**/me/preferences/"):
            page.get_by_label(choice).check()
    page.goto(room)
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    trade_moves(page, opponent, "h8")
    expect(stones(page).locator("svg")).to_have_css("animation-name", "none")

    assert page.evaluate("document.documentElement.scrollWidth") == 640
    for key in ["PageUp", *["ArrowDown"] * 14]:
        page.keyboard.press(key)
        focused, dock = (page.locator(part).bounding_box() for part in (":focus", ".dock"))
        assert -1 <= focused["y"] <= dock["y"] - focused["height"]
