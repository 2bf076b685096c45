import asyncio

from redis import Redis

from games.runtime import relay


def test_news_reaches_other_processes_that_listen_even_after_a_lost_connection(redis, settings):
    url = redis.new_database()
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer"}
    settings.CHANNEL_LAYERS = {"default": layer | {"CONFIG": {"hosts": [url], "prefix": "relay"}}}
    client = Redis.from_url(url)

    async def listen():
        here, heard = relay.Relay(), asyncio.Queue()
        here.handlers["move"] = heard.put
        here.start()
        assert (here.join("room"), here.join("room")) == (True, False)
        for body in (b"h8", b"i9"):
            while not client.pubsub_channels("relay*news"):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            message = {"process": relay.PROCESS_ID, "news": [("room", "move", b"our own")]}
            await here._layer.group_send(relay.EVERY_PROCESS, message)
            news = [("another room", "move", b"not wanted"), ("room", "move", body)]
            await here._layer.group_send(relay.EVERY_PROCESS, {"process": "other", "news": news})
            assert await heard.get() == body
            assert client.client_kill_filter(_type="pubsub") >= 1

    asyncio.run(asyncio.wait_for(listen(), 20))
