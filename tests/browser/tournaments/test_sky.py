"""The projector's sky, drawn by a software graphics card."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import centre, eventually_on
from tests.support.browsing.webgl import launch_with_webgl
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

FEW_PIXELS = {"viewport": {"width": 960, "height": 540}, "device_scale_factor": 0.25}
#: The page keeps its sky to itself, so this catches it as it next draws.
CATCH_THE_SKY = """async () => {
  const { name } = performance.getEntries().find(({ name }) => /sky\\/sky\\..*js/.test(name));
  const { prototype } = (await import(name)).Sky;
  const { draw } = prototype;
  await new Promise((caught) => {
    prototype.draw = function (seconds) {
      caught((window.sky = this));
      draw.call(this, seconds);
    };
  });
}"""
#: 1 when the camera looks at the chosen planet from the sun, and -1 from behind it.
LIT = """() => {
  const { eye, planet } = sky.camera;
  return Math.cos(planet.position.clone().sub(eye.position).angleTo(planet.position));
}"""
ANGLES = "[sky.planets[0].angle, sky.camera.offset.theta]"


@pytest.fixture(scope="module")
def browser(browser):
    with_webgl = launch_with_webgl(browser)
    yield with_webgl
    with_webgl.close()


def until(page, condition):
    eventually_on(page, lambda: page.evaluate(condition))


def open_sky(event, open_page):
    page = open_page(f"{event.url}projector/", FEW_PIXELS)
    expect(page.locator("#sky")).to_be_visible()
    page.evaluate(CATCH_THE_SKY)
    return page


def test_a_planet_is_chosen_followed_and_tuned(site, open_page):
    page = open_sky(Event(site, 4), open_page)
    page.get_by_text("Adjust the sky").click()
    page.get_by_label("Orbital speed").fill("0")
    orbit, camera = page.evaluate(ANGLES)
    eventually_on(page, lambda: page.evaluate(ANGLES)[1] != camera)
    assert page.evaluate(ANGLES)[0] == orbit
    colour = page.evaluate("sky.planets[0].colours[0].getHex()")
    for slider, value in {
        "Planet colour": "120",
        "Planet size": "0.5",
        "Camera speed": "5",
    }.items():
        page.get_by_label(slider).fill(value)
    until(page, "sky.planets[0].radius === sky.planets[0].size / 2")
    assert page.evaluate("sky.planets[0].colours[0].getHex()") != colour

    page.get_by_label("Orbital speed").fill("5")
    page.get_by_label("Follow a planet").press("ArrowDown")
    until(page, "sky.camera.planet === sky.planets[0] && !sky.camera.left")
    for _ in range(2):
        until(page, f"sky.planets[0].angle > {page.evaluate(ANGLES)[0] + 0.5}")
        assert page.evaluate(LIT) > 0.5
    assert page.evaluate("sky.spheres.levels[0].geometry.instanceCount") >= 1

    page.get_by_text("Adjust the sky").click()
    middle = centre(page.locator("#sky-clear"))
    page.mouse.move(**middle)
    page.mouse.down()
    page.mouse.move(middle["x"] - 240, middle["y"], steps=2)
    page.mouse.up()
    eventually_on(page, lambda: page.evaluate(LIT) < 0)
    assert page.evaluate("sky.camera.controls.target.distanceTo(sky.planets[0].position)") < 0.01

    page.get_by_label("Follow a planet").press("Escape")
    page.evaluate("sky.tuning.orbit = sky.tuning.camera = 0; sky.draw(10)")
    spot, corner = page.evaluate("[sky.labels.locate(sky.planets[3]), sky.labels.clear.toJSON()]")
    page.mouse.click(corner["x"] + spot["x"], corner["y"] + spot["y"])
    user = page.evaluate("sky.planets[3].standing.user")
    expect(page.get_by_label("Follow a planet")).to_have_value(str(user))


def test_orbits_follow_the_ranks_and_reduced_motion_gets_plain_standings(site, open_page):
    event = Event(site, 4, system="swiss", rounds=2)
    page = open_sky(event, open_page)
    event.do("start")
    expect(page.locator("#sky")).to_be_hidden()
    ranked = [row["user"] for row in event.play_round(side=1)["standings"]]
    outwards = "[...sky.planets].sort((a, b) => a.orbit - b.orbit).map((p) => p.standing.user)"
    eventually_on(page, lambda: page.evaluate(outwards) == ranked)

    page.emulate_media(reduced_motion="reduce")
    for _ in ("at once", "and after a reload"):
        expect(page.locator("#results")).to_be_visible()
        expect(page.locator("#standings tbody tr")).to_have_count(4)
        expect(page.locator("#sky")).to_be_hidden()
        page.reload()
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('three.'))")
