"""The lessons, in the order in which they are taught."""

from games.five.lessons.course import first_steps, other_rules, winning_ways
from games.rules.text import Text

CHAPTERS = (
    (Text("First steps"), first_steps.LESSONS),
    (Text("Attack and defence"), winning_ways.LESSONS),
    (Text("Other rules"), other_rules.LESSONS),
)

LESSONS = {lesson.id: lesson for _title, lessons in CHAPTERS for lesson in lessons}
