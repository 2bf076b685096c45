"""The only code that changes a room. `commands` is the way in.

Judging is pure: `seating`, `playing`, `offers` and `deadlines` turn a `Table` into a `Change`.
`settling` commits a change and then announces it.
"""
