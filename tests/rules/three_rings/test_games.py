from random import Random

import pytest

from benchmarks.three_rings_games import audit, audited_game, duel
from games.rules import Chance, Context, Setup, Step
from games.rules.codec import read_action, to_data
from games.rules.conformance import check_game
from games.rules.three_rings.actions import Draft
from games.rules.three_rings.model import RingsOptions
from games.rules.three_rings.world.decks import CARDS, FORTUNE
from tests.support.games.rings import GAME, MIDDLE, Table


@pytest.mark.parametrize("seed", [0, 1, 3, 6])
def test_bots_finish_and_everything_adds_up(seed):
    end, _ = audited_game(seed)
    assert end.winners and (end.round == end.options.last_round or end.solvent == end.winners)


@pytest.mark.parametrize(
    ("options", "seats", "vacant"),
    [
        (RingsOptions(rounds=2), 3, ()),
        (RingsOptions(rounds=2), 8, (0, 2, 3, 4, 6)),
        (RingsOptions("full"), 2, ()),
    ],
)
def test_it_conforms(options, seats, vacant):
    assert check_game(GAME, options, seats, 1, vacant).winners


@pytest.mark.slow
def test_hard_beats_easy():
    assert duel("hard", "easy", 10, RingsOptions()) >= 7


@pytest.mark.parametrize("card", CARDS)
def test_every_card_is_obeyed_and_told(card):
    table = Table(3, at=MIDDLE + (17 if card in FORTUNE else 12))
    before = table.state
    (before.piles.fortune if card in FORTUNE else before.piles.neighbours).append(card)
    table.roll(1, 2, 2)
    audit(before, Step(table.state, table.events))
    assert CARDS[card].story.render() in table.told()[2]


@pytest.mark.parametrize("seed", range(3))
def test_every_choice_offered_is_legal_even_out_of_turn(seed):
    random = Random(seed)
    context = Context(0, Chance(random))
    state = GAME.start(RingsOptions(), Setup(3 + seed), context).state
    for player in state.players:
        # Poor players meet debts soon.
        player.cash = 150
    for _ in range(500):
        seat = random.choice(state.solvent if random.random() < 0.2 else GAME.to_act(state))
        choices = [c for c in GAME.choices(state, seat) if c.label.key != "Retire…"]
        if seat not in state.drafts and random.random() < 0.8:
            choices = [c for c in choices if not isinstance(c.action, Draft)]
        if not choices:
            continue
        picked = random.choice(choices[:2] if random.random() < 0.4 else choices)
        step = GAME.apply(state, seat, read_action(GAME, to_data(picked.action)), context)
        audit(state, step)
        state = step.state
        assert all(line.render() for line in GAME.describe_view(GAME.view(state, seat)))
        if state.winners:
            break
    assert state.round > 2
