"""News for the packages above this one."""

from django.dispatch import Signal

#: Sent with `user` once a change to how the user is shown has been committed.
appearance_changed = Signal()
