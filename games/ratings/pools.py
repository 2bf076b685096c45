"""A game may keep several ratings, each for some of its options. Each has a key."""

from typing import Any, NamedTuple

from games.rules import Text
from games.rules.contract import AnyGame
from games.rules.registry import all_games


class Pool(NamedTuple):
    #: The game's id for its main pool, and for another the id, a colon and the pool's name.
    key: str
    game: AnyGame
    #: Tells it from the game's other pools, if there are any.
    label: Text | None

    @property
    def name(self) -> Text:
        if self.label is None:
            return self.game.name
        return Text("{game} · {pool}", game=self.game.name, pool=self.label)


def key(game_id: str, name: str) -> str:
    return f"{game_id}:{name}" if name else game_id


def key_for(game: AnyGame, options: Any) -> str:
    return key(game.id, game.rating_pool(options))


def of_game(game: AnyGame) -> list[Pool]:
    labels: dict[str, Text | None] = {"": None, **game.rating_pools}
    return [Pool(key(game.id, name), game, label) for name, label in labels.items()]


def all_pools() -> dict[str, Pool]:
    return {pool.key: pool for game in all_games().values() for pool in of_game(game)}
