"""The cache and the rate limits: in memory, in Redis, and while Redis hangs."""

import pytest
from django.core.cache import cache
from redis import RedisError

from caro_site import cache as backends
from tests.support.clients import SHORT_GAME, Match, Visitor
from tests.support.forms import sign_in, signed_up
from tests.support.lobby import chatting, say
from tests.support.servers import services
from tests.support.servers.outages import hung


@pytest.mark.django_db
def test_failed_sign_ins_are_remembered_through_a_crowd(client):
    signed_up("Lan")
    for _ in range(5):
        sign_in(client, "Lan", "wrong")
    for visitor in range(1000):
        cache.add(f"came:lobby:{visitor}", True, 60)
    assert "Too many failed" in sign_in(client, "Lan").text


def test_memory_is_freed_of_what_has_expired(monkeypatch):
    monkeypatch.setattr(backends, "SWEEP_SECONDS", 0)
    memory = backends.MemoryCache("swept", {})
    memory.set("over", 1, 0)
    memory.set("live", 1, 60)
    assert list(memory._cache) == [memory.make_key("live")]


def test_after_a_failure_redis_is_left_alone_and_then_tried_by_one_caller():
    from accounts.capacity.redis_breaker import PAUSE_SECONDS, CircuitBreaker

    now = 0
    breaker = CircuitBreaker(lambda: now)

    def ask(on_redis=lambda: "redis"):
        return breaker.call(on_redis, lambda: "memory")

    def fail():
        raise RedisError

    assert [ask(), ask(fail), ask()] == ["redis", "memory", "memory"]
    now += PAUSE_SECONDS
    assert ask(lambda: ["redis", ask()]) == ["redis", "memory"]
    assert ask() == "redis"


@pytest.mark.usefixtures("programs")
def test_a_lock_that_a_hung_redis_takes_late_is_released(monkeypatch):
    from accounts.capacity import redis_breaker

    now = 0
    monkeypatch.setattr(redis_breaker, "breaker", redis_breaker.CircuitBreaker(lambda: now))
    with services.Redis() as redis:
        shared = backends.RedisOrMemoryCache(redis.new_database(), {})
        assert shared.add("lock", True, 600)
        with hung(redis):
            shared.delete("another")
            shared.delete("lock")
        now += redis_breaker.PAUSE_SECONDS
        assert shared.add("lock", True, 600)
        assert not shared.add("lock", True, 600)


@pytest.mark.own_database("It stops a Redis of its own")
def test_people_sign_in_play_and_chat_while_redis_hangs(make_site, postgres):
    with services.Redis() as redis:
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}
        site = make_site(CARO_RATE_LIMITS="on", **urls).start()
        member = site.member()
        with hung(redis):
            assert Visitor(site.server).sign_in(member.name).url.path == "/"
            assert Match(site, [member, site.guest()]).play(SHORT_GAME)["status"] == "finished"
            assert chatting(member).ask(say("still here")) is None
