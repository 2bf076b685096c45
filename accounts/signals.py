"""News for the packages above this one. Each is sent after the commit."""

from django.dispatch import Signal

#: With `user`: their name or avatar may have changed.
appearance_changed = Signal()
#: With `user`, whom staff have renamed. No other name of theirs may go on being shown.
name_overruled = Signal()
#: With `user_id`: one of their sign-ins or tokens may have ended.
access_changed = Signal()
#: With `user`, who is banned or about to be deleted, and so will play no more.
leaving = Signal()
#: With `user_ids`, whose friends or blocks changed.
relations_changed = Signal()
#: Receivers return the names of people who are online.
asking_who_is_online = Signal()
#: With `user_ids` of guests. Receivers return those who hold a card, and so get into a closed site.
asking_who_holds_a_card = Signal()
