"""Evidence of engine help, for staff to judge, and what follows when they mark a cheat."""
