"""Site time, on a system clock and a monotonic clock that the tests move."""

from random import Random

import pytest

from games.models import Pulse
from games.runtime.site_time import LONGEST_GAP_MS, SiteClock

pytestmark = pytest.mark.django_db


class Machine:
    def __init__(self):
        self.wall, self.monotonic = 1_800_000_000, 50

    def start_process(self):
        clock = SiteClock(lambda: self.wall, lambda: self.monotonic)
        clock._record_heartbeat()
        return clock

    def wait(self, seconds):
        self.wall += seconds
        self.monotonic += seconds


@pytest.mark.parametrize("step", [-600, -1, 1, 600])
def test_a_step_of_the_system_clock_does_not_move_site_time(step):
    machine = Machine()
    clocks = [machine.start_process(), machine.start_process()]
    began = clocks[0].peek()
    machine.wall += step
    for second in range(1, 4):
        machine.wait(1)
        for clock in clocks:
            clock._record_heartbeat()
            assert clock.peek() == began + 1000 * second


def test_an_outage_is_credited_while_the_system_clock_is_behind():
    machine = Machine()
    began = machine.start_process().peek()
    machine.wall -= 600
    machine.wait(60)
    clock = machine.start_process()
    assert clock.last_outage == (began, began + LONGEST_GAP_MS)
    assert clock.peek() == began + LONGEST_GAP_MS


def test_a_sleeping_laptop_is_an_outage():
    machine = Machine()
    clock = machine.start_process()
    began = clock.peek()
    machine.wall += 3600
    clock._record_heartbeat()
    assert (clock.peek(), clock.last_outage) == (began, (began, began))
    assert Pulse.objects.get().downtime == 3_600_000


def test_a_second_outage_before_players_are_back_extends_the_first():
    machine = Machine()
    began = machine.start_process().peek()
    for _ in range(2):
        machine.wait(30)
        clock = machine.start_process()
    assert clock.last_outage == (began, began + 2 * LONGEST_GAP_MS)


@pytest.mark.parametrize("seed", range(5))
def test_site_time_never_goes_back_or_leaps(seed):
    random, machine = Random(seed), Machine()
    clock = machine.start_process()
    for _ in range(200):
        before, seconds = clock.peek(), random.choice([0, 1, 1, 1, 2, 60])
        machine.wall += random.choice([0, 0, 0, -600, 600])
        machine.wait(seconds)
        before_the_beat = clock.peek()
        if random.random() < 0.2:
            machine.wall += 3
            clock = machine.start_process()
        else:
            clock._record_heartbeat()
        assert before <= before_the_beat <= clock.peek() <= before + LONGEST_GAP_MS
