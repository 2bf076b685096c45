"""The topics `friends` and `relations`."""

from lobby.profiles import friend_list, relations
from lobby.topics.feeds import OneFieldUserFeed
from lobby.topics.registry import register

register(OneFieldUserFeed("friends", "friends", friend_list.friends_of))
register(OneFieldUserFeed("relations", "version", relations.versions_of))
