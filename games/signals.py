"""News for the packages above this one."""

from django.dispatch import Signal

#: Sent in a request's thread, with `user` and the name of the `lesson` that they have finished.
lesson_finished = Signal()
