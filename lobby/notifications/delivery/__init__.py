"""Sending notifications by Web Push and by mail, to those who have opted in."""
