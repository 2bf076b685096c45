"""Ticks and points for games. No server runs, so the tests make the computer's moves too."""

import re
from importlib import import_module

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps

from games.five.study import running_games
from games.five.study.likeness import Likeness
from games.models import Player
from games.referee import commands, opening
from games.referee.judging.actions import Act
from games.referee.judging.seating import NewRoom
from games.rules.registry import all_games
from lobby.profiles.levels import points_of
from lobby.progress import earning, ladder
from lobby.progress.models import Award, Day, Week, Win
from tests.support.clients import ABORT, RESIGN, offer, place
from tests.support.jobs import run_due_jobs

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("calendar")]

OPENING, FINISH = "h8 a1 i8 a2 j8 a3", "k8 a4 l8"


class Game:
    def __init__(self, user, opponent="1", **settings):
        bots = [opponent] if isinstance(opponent, str) else []
        self.users = [user, None if bots else opponent]
        request = NewRoom("caro", clock=None, bots=bots, **settings)
        self.room = async_to_sync(opening.create)(user.pk, request)
        if not bots:
            self.room = async_to_sync(commands.join)(self.room.id, opponent.pk)
        self.match = self.room.current_match.id

    def act(self, seat, action):
        user, act = self.users[seat], async_to_sync(commands.act)
        request, bot_seat = Act(self.room.seq, action), None if user else seat
        self.room, _ = act(self.room.id, user and user.pk, request, bot_seat=bot_seat)
        return self

    def play(self, points):
        for at in points.split():
            self.act(self.room.to_act[0], place(at))
        return self

    def follow_up(self):
        earning.TASK.jobs().get()
        run_due_jobs(lanes={earning.LANE})
        return self

    def win(self):
        return self.play(f"{OPENING} {FINISH}").follow_up()

    def void(self):
        async_to_sync(commands.void)(self.room.id, self.match)
        return self.follow_up()


def standing(user):
    """The ticks, the points in all, and those of the week."""
    rungs, week = ladder.rungs_of(all_games()["caro"], user.pk), Week.objects.filter(user=user)
    ticks = [rung.number for rung in rungs if rung.beaten]
    return ticks, points_of(user.pk), sum(week.values_list("points", flat=True))


def after_the_win(client, game, user=None):
    client.force_login(user or game.users[0])
    return client.post(f"/matches/{game.match}/ladder/")


def test_only_the_first_win_pays_and_the_weakest_cannot_be_farmed(make_guest, calendar):
    user = make_guest()
    Game(user).win()
    assert standing(user) == ([1], 7, 7)
    for _ in range(earning.COMPUTER_GAMES_A_DAY + 1):
        Game(user).win()
    assert standing(user) == ([1], 11, 11)
    Game(user, "medium").win()
    assert standing(user) == ([1, 4], 33, 33)
    calendar.move(days=1)
    Game(user).win()
    assert (standing(user), Day.objects.latest("date").streak) == (([1, 4], 35, 35), 2)


def test_a_takeback_costs_the_tick_but_not_the_games_points(client, make_guest):
    game = Game(make_guest()).play("o1 o3").act(0, offer("takeback")).win()
    assert standing(game.users[0]) == ([], 2, 2)
    html = after_the_win(client, game).json()["html"]
    assert "For the tick" in html and "<dialog" not in html


def test_a_set_position_earns_nothing(make_guest):
    game = Game(make_guest(), options={"start": OPENING.split()}).play(FINISH).follow_up()
    assert (game.room.current_match.result.winners, standing(game.users[0])) == ((0,), ([], 0, 0))


@pytest.mark.parametrize(
    ("analysed", "ticks"), [("h8 a1 i8 a2 j8 a3", []), ("h8 i9 c3 d7 m2 n12", [1])]
)
def test_analysing_the_running_game_costs_the_tick(make_guest, analysed, ticks):
    game = Game(make_guest()).play(OPENING)
    running_games.note_help(game.users[0].pk, Likeness(analysed.split()).copies)
    assert standing(game.play(FINISH).follow_up().users[0])[0] == ticks


def test_a_tick_lasts_until_every_win_behind_it_is_voided(make_guest):
    user = make_guest()
    first, second = Game(user).win(), Game(user).win()
    first.void()
    assert standing(user) == ([1], 7, 7)
    second.void()
    assert standing(user) == ([], 0, 0)
    Game(user).win()
    assert standing(user) == ([1], 7, 7)


def test_both_people_earn_and_an_aborted_game_fills_no_day(make_guest):
    ann, bao = make_guest(), make_guest(time_zone="Pacific/Kiritimati")
    Game(ann, bao).act(0, ABORT).follow_up()
    assert not Day.objects.exists()
    Game(ann, bao).play("h8 i9").act(0, RESIGN).follow_up()
    assert (standing(ann), standing(bao)) == (([], 1, 1), ([], 2, 2))
    assert [day.date.day for day in Day.objects.order_by("user")] == [3, 4]


def test_a_loss_that_is_taken_back_gives_its_point_back(make_guest):
    game = Game(make_guest()).play("a1 h8 a3 i8 a5 j8 a7 k8 a9 l8").follow_up()
    assert standing(game.users[0]) == ([], 1, 1)
    game.act(0, offer("takeback")).follow_up()
    assert standing(game.users[0]) == ([], 0, 0)


def test_the_winner_is_celebrated_before_the_job_runs_and_is_paid_once(client, make_guest):
    user = make_guest()
    game = Game(user, "medium", options={"rule": "caro"}).play(f"{OPENING} {FINISH}")
    html = after_the_win(client, game).json()["html"]
    for part in ("You beat Anh Khoa!", "+22", "not in my book", "Next opponent: Chú Tư"):
        assert part in html
    assert 'name="option_rule" value="caro"' in html
    assert after_the_win(client, game, make_guest()).status_code == 404
    assert standing(game.follow_up().users[0]) == ([4], 22, 22)
    assert "<dialog" not in after_the_win(client, Game(user, "medium").win()).json()["html"]
    profile = client.get(user.get_absolute_url()).text
    assert "1 of 8 beaten" in profile and "Anh Khoa (computer)" in profile


@pytest.mark.parametrize(
    ("beaten", "following"), [((), 1), ((1, 4), 5), ((2, 8), 1), (range(1, 9), None)]
)
def test_the_next_opponent_is_above_the_strongest_beaten(beaten, following):
    rungs = [ladder.Rung(number, "", None, number in beaten) for number in range(1, 9)]
    assert getattr(ladder.next_rung(rungs), "number", None) == following


def test_the_home_page_proposes_the_next_opponent_of_the_ladder(client, make_guest):
    def proposed():
        page = client.get("/").text
        (focused,) = re.findall(r'value="(\w+)" autofocus', page)
        return {focused, *re.findall(r"\?opponent=(\w+)", page)}

    assert proposed() == {"1"}
    client.force_login(Game(make_guest(), "3").win().users[0])
    assert proposed() == {"medium"}


def test_wins_from_earlier_releases_are_ticked_but_are_not_this_weeks(make_guest):
    user = make_guest()
    for level in ("easy", "easy", "hard"):
        last = Game(user, level).win()
    last.void()
    Game(user, "3").play("o1 o3").act(0, offer("takeback")).win()
    Game(user, "5").play("h8 i9").act(0, RESIGN).follow_up()
    Game(user, make_guest()).win()
    for model in (Win, Award, Week):
        model.objects.all().delete()
    import_module("lobby.progress.migrations.0002_earlier_wins").tick_earlier_wins(apps, None)
    assert Player.objects.filter(user=user, points=1).count() == 4
    assert standing(user) == ([2], 9 + 10, 0)


def test_a_win_that_is_opened_again_in_another_zone_fills_no_second_day(client, make_guest):
    game = Game(make_guest()).win()
    client.cookies["caro_zone"] = "Pacific/Kiritimati"
    assert "You beat" in after_the_win(client, game).json()["html"]
    assert [day.date.day for day in Day.objects.all()] == [3]
    assert {award.date.day for award in Award.objects.all()} == {3}
