import asyncio

from redis import Redis

from games.runtime import background, relay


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


def test_a_bulletin_is_heard_by_its_sender_and_by_another_process(redis, settings, monkeypatch):
    url = redis.new_database()
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer"}
    settings.CHANNEL_LAYERS = {"default": layer | {"CONFIG": {"hosts": [url], "prefix": "ids"}}}
    client = Redis.from_url(url)

    async def listen():
        here, heard = relay.Relay(), asyncio.Queue()
        monkeypatch.setattr(relay, "relay", here)
        monkeypatch.setattr(background, "_loops", [asyncio.get_running_loop()])
        bulletin = relay.Bulletin("chats", heard.put)
        here.start()
        channel = await here._layer.new_channel()
        await here._layer.group_add(relay.EVERY_PROCESS, channel)
        while not client.pubsub_channels("ids*news"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        bulletin.send(["abc", None])
        assert await heard.get() == ["abc", None]
        published = await here._layer.receive(channel)
        await here._layer.group_send(relay.EVERY_PROCESS, published | {"process": "other"})
        assert await heard.get() == ["abc", None]

    asyncio.run(asyncio.wait_for(listen(), 20))
