"""News for the packages above this one."""

from django.dispatch import Signal

#: Sent inside the transaction that stores a solve, with `user`, `puzzle_id`, the reader's `day`,
#: and `first_time`: they had neither solved this puzzle before nor been shown its answer.
puzzle_solved = Signal()
