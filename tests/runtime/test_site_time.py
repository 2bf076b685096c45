"""Site time, on a system clock and a monotonic clock that the tests move."""

from random import Random

import pytest

from games.models import Pulse
from games.runtime.site_time import LONGEST_GAP_MS, LONGEST_REST_MS, SiteClock

pytestmark = pytest.mark.django_db


class Machine:
    def __init__(self):
        self.wall, self.monotonic = 1_800_000_000, 50

    def start_process(self, beside_a_server=False):
        clock = SiteClock(lambda: self.wall, lambda: self.monotonic, lambda: beside_a_server)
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


def rest(machine, clock, seconds):
    for _ in range(seconds):
        machine.wait(1)
        if not clock._beat_in_memory():
            clock._record_heartbeat()


def test_a_rest_writes_seldom_and_is_no_outage():
    machine = Machine()
    clock = machine.start_process()
    began, longest = clock.peek(), LONGEST_REST_MS // 1000
    rest(machine, clock, longest)
    assert (clock.peek(), Pulse.objects.get().site_time) == (began + LONGEST_REST_MS, began)
    rest(machine, clock, 1)
    assert Pulse.objects.get().site_time == clock.peek() == began + LONGEST_REST_MS + 1000
    assert (clock.last_outage, Pulse.objects.get().downtime) == ((0, 0), 0)


@pytest.mark.parametrize("monotonic_seconds", [0, 3600], ids=["asleep", "stalled"])
def test_an_outage_during_a_rest_counts_from_its_own_start(monotonic_seconds):
    machine = Machine()
    clock = machine.start_process()
    rest(machine, clock, 100)
    began = clock.peek()
    machine.wall += 3600
    machine.monotonic += monotonic_seconds
    rest(machine, clock, 1)
    assert (clock.last_outage.began, Pulse.objects.get().downtime) == (began, 3_601_000)


def test_a_command_beside_a_resting_server_reads_the_servers_time():
    machine = Machine()
    server = machine.start_process()
    rest(machine, server, 100)
    assert machine.start_process(beside_a_server=True).peek() == server.peek()
    assert Pulse.objects.get().downtime == 0
