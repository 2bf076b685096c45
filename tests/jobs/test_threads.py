import asyncio
import threading

from asgiref.sync import async_to_sync

from games.runtime import background


def test_a_plain_handler_reaches_the_sites_own_event_loop_from_a_daemon_thread():
    async def running_loop():
        return asyncio.get_running_loop()

    def handler():
        return async_to_sync(running_loop)(), threading.current_thread().daemon

    async def run():
        return await background.like_a_view(handler, "test"), await running_loop()

    (reached, is_daemon), own = asyncio.run(run())
    assert reached is own
    assert is_daemon
