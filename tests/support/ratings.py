from datetime import UTC, datetime, timedelta

#: Black wins on the last of these, and it is not a very short game.
LONG_GAME = "h8 a1 c13 o15 m3 o1 i8 a3 j8 a5 k8 a7 l8"


def ratings_of(*people, pool="caro"):
    return [person.get("me/")["ratings"][pool] for person in people]


def store_rating(site, person, value, pool="caro", matches=10, days_ago=0):
    played = f"{datetime.now(UTC) - timedelta(days=days_ago):%Y-%m-%d %H:%M:%S}"
    site.sql(
        "INSERT INTO games_rating"
        " (user_id, game, value, rated_matches, wins, draws, losses, last_rated_at) VALUES"
        f" ({person.id}, '{pool}', {value}, {matches}, {matches}, 0, 0, '{played}')"
    )


def leaders(site, pool="caro"):
    """Without the weekly table, which is of points."""
    page = site.server.http.get(f"/leaderboard/caro/?pool={pool}").text
    return page.partition("<h1>")[2].partition("</section>")[0]
