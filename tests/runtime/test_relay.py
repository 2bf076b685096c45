import asyncio
from unittest import mock

from redis import Redis

from games.runtime import relay


def test_news_reaches_other_processes_that_listen_even_after_a_lost_connection(redis, settings):
    settings.REDIS_URL = redis.new_database()
    client, channel = Redis.from_url(settings.REDIS_URL), relay._channel("room")

    async def wait_for_listeners(count):
        while client.pubsub_numsub(channel)[0][1] != count:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def listen():
        here, heard = relay.Relay(), asyncio.Queue()
        here.handlers["move"] = heard.put
        here.start()
        await here.join("room")
        for body in (b"h8", b"i9"):
            await wait_for_listeners(1)
            here.publish("room", "move", b"our own")
            with mock.patch.object(relay, "PROCESS_ID", "another"):
                here.publish("another room", "move", b"not wanted")
                here.publish("room", "move", body)
            assert await heard.get() == body
            assert client.client_kill_filter(_type="pubsub") >= 1
        await wait_for_listeners(1)
        here.leave("room")
        await wait_for_listeners(0)

    asyncio.run(asyncio.wait_for(listen(), 20))
