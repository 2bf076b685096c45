"""News for the packages above this one."""

from django.dispatch import Signal

#: With `ids`, of imported games that were stored or changed. It is sent inside the transaction.
imports_changed = Signal()
