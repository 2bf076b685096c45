import pytest

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_each_fits_and_passes_axe
from tests.support.clients import Match
from tests.support.games.fleets import ROWS, deploy, fire

pytestmark = pytest.mark.sqlite_only


@BOTH_LOOKS
def test_battleship_and_pig_fit_and_pass_axe(site, open_page, device, scheme, locale):
    host = site.guest(f"{scheme} " + "M" * 26)
    battle = Match(site, [host, site.guest()], game="battleship", options={"extra_shot": True})
    for seat in (0, 1):
        battle.act(seat, deploy(ROWS))
    for at in ("a5", "b5", "a1", "j10"):
        battle.act(0, fire(at))
    dice = Match(site, [host, site.guest()], game="pig")
    for _ in range(8):
        banks = dice.state["view"]["points"] > 5
        dice.act(dice.state["to_act"][0], {"type": "bank" if banks else "roll"})

    paths = ["/watch/", f"/rooms/{battle.room}/", f"/rooms/{dice.room}/"]
    for game in ("battleship", "pig"):
        paths += [f"/?game={game}", f"/rules/{game}/", f"/new/{game}/"]
        paths.append(f"/rooms/{host.create(game)}/")
    page = open_page(device=device, color_scheme=scheme, locale=locale)
    assert_each_fits_and_passes_axe(page, paths)
