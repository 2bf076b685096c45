"""A club's class: its pupils, their homework, and how they are doing."""
