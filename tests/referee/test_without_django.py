import subprocess
import sys

from django.utils import translation

from games.referee.judging import refusals

PROGRAM = """
import sys
from importlib import import_module
from pkgutil import walk_packages

sys.modules["django"] = None

from accounts.refusals import Refusal
from games.referee import judging
from games.referee.judging import judge, seating
from games.referee.judging.actions import Act, read_action

for module in walk_packages(judging.__path__, "games.referee.judging."):
    import_module(module.name)

room = seating.empty_room(seating.NewRoom("caro"), 0)
for user in (1, 2):
    room = seating.sit(room, user, None, 0).room
for seat, point in zip([1, *[0, 1] * 5], "a1 a1 a2 b1 b2 c1 c2 d1 d2 e1".split()):
    act = Act(room.seq, {"type": "place", "at": point})
    try:
        room = judge.judge(room, seat, act, read_action(room.game, act.action), [], 0).room
    except Refusal as refusal:
        print(refusal.message)
print(room.status, room.result.winners)
"""


def test_a_match_is_judged_where_django_cannot_be_imported():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["It is not your turn.", "finished (0,)"], done.stderr


def test_a_refusal_is_put_into_the_language_of_whoever_reads_it():
    for refusal in (refusals.not_your_turn(), refusals.Refusal.malformed("{x}")):
        with translation.override("en"):
            english = refusal.message
        with translation.override("vi"):
            assert english.isascii()
            assert not refusal.message.isascii()
