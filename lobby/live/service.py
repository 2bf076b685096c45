"""Starts the lobby's background work. Call it once, on the event loop."""

from contextlib import suppress

from accounts.refusals import Refusal
from games.runtime import background, database
from games.runtime.site_time import clock
from lobby import housekeeping
from lobby.gateways.playpalace import new_tables
from lobby.gateways.ratel import clients
from lobby.matchmaking import offers, quick_match
from lobby.notifications.delivery import push_keys
from lobby.profiles import online_sockets
from lobby.topics.feeds import users_changed
from lobby.topics.registry import topics
from lobby.tournaments.director import advancing, reminding

PAIRING_SECONDS = 0.5
HOUSEKEEPING_SECONDS = 3600


async def pair_seekers() -> None:
    if not online_sockets.by_user:
        return
    now = await clock.now()
    if await database.read(offers.lapsed(now).exists):
        users_changed(await database.write(offers.end_lapsed, now))
    for group in await database.read(quick_match.find_groups, now):
        # The process that serves the longest waiter makes the match, so processes seldom race.
        if group[0].user_id in online_sockets.by_user:
            with suppress(Refusal):
                await quick_match.bring_together(group, now)
            users_changed([seek.user_id for seek in group])


async def keep_house() -> None:
    await database.write(push_keys.site_keys)
    await database.run_blocking(housekeeping.forget_old_records, await clock.now())
    await database.run_blocking(housekeeping.expire_guests)


def start() -> None:
    for topic in topics.values():
        topic.start()
    background.repeat(online_sockets.record_changes, online_sockets.RECORD_SECONDS)
    background.repeat(online_sockets.check_record, online_sockets.CHECK_SECONDS)
    background.repeat(pair_seekers, PAIRING_SECONDS)
    background.repeat(advancing.start_those_due, advancing.SCHEDULE_SECONDS)
    background.repeat(reminding.remind_players, reminding.CHECK_SECONDS)
    background.repeat(keep_house, HOUSEKEEPING_SECONDS)
    background.repeat(clients.call_off_stranded, clients.CHECK_SECONDS)
    background.repeat(new_tables.poll, new_tables.POLL_SECONDS)
