"""What the lessons teach, and how an answer is judged. Plain Python, without the engine."""
