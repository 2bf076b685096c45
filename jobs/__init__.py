"""Durable work: what must follow a change is stored with it, and any process carries it out.

`tasks` declares and enqueues work. `games.runtime.job_runner` runs it, through `claims`.
"""
