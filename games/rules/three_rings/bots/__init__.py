"""The computer players. They share one way of judging, and differ in how well they use it."""
