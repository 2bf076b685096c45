"""Who is online, the leaderboards, and one's own record."""

from functools import partial

from accounts import friends
from games.models import Rating
from games.ratings.leaderboards import ranked
from games.ratings.pools import all_pools, of_game
from games.rules import Text
from games.shown import shown_games
from lobby.gateways.playpalace import table_lists
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.session import Session
from lobby.profiles import friend_list, online

MAX_LISTED = 100


def _online(user_id: int) -> tuple[int, list[friend_list.Friend]]:
    # The user's own row may not have been written yet.
    others = online.first_by_name(MAX_LISTED, user_id, but={user_id, *friends.shunned_by(user_id)})
    people = friend_list.describe([user_id, *others])
    count = online.count() + (not online.among([user_id]))
    return count, [people[pk] for pk in (user_id, *others) if pk in people]


async def say_who_is_online(session: Session) -> None:
    count, people = await session.query(_online, session.user_id)
    names = ", ".join(person.name for person in people)
    await session.screen.speak(Text("Online: {count}. {names}.", count=count, names=names))


async def online_users(session: Session) -> Menu:
    items = []
    for person in (await session.query(_online, session.user_id))[1]:
        item = Item(f"user_{person.id}", person.name)
        if person.room and person.game:
            text = Text("{name}: {value}", name=person.name, value=person.game)
            watch = partial(table_lists.approach, session, person.room)
            item = Item(item.id, text, None if session.visit else watch)
        items.append(item)
    return Menu("online_users", items)


def _record(name: Text | str, rating: Rating) -> Text:
    return Text(
        "{name}: rating {rating}, {wins} won, {draws} drawn, {losses} lost",
        name=name,
        rating=Text("{rating} (provisional)", rating=rating.value)
        if rating.is_provisional
        else rating.value,
        wins=rating.wins,
        draws=rating.draws,
        losses=rating.losses,
    )


async def _leaderboard(session: Session, pool: str) -> Menu:
    leaders = ranked(pool).select_related("user")[:MAX_LISTED]
    items = [
        Item(f"place_{place}", _record(f"{place}. {rating.user.username}", rating))
        for place, rating in enumerate(await session.query(lambda: list(leaders)), 1)
    ]
    return Menu("game_leaderboard", items or [Item("none", Text("Nobody is listed yet."))])


async def leaderboards(session: Session) -> Menu:
    items = [
        session.screen.link(f"game_{pool.key}", pool.name, partial(_leaderboard, session, pool.key))
        for game in shown_games().values()
        for pool in of_game(game)
    ]
    return Menu("leaderboards_menu", items)


async def my_stats(session: Session) -> Menu:
    pools = all_pools()
    ratings = Rating.objects.filter(user=session.user_id, game__in=pools).order_by("pk")
    items = [
        Item(f"game_{rating.game}", _record(pools[rating.game].name, rating))
        for rating in await session.query(lambda: list(ratings))
    ]
    return Menu("my_stats_menu", items or [Item("none", Text("No games yet."))])
