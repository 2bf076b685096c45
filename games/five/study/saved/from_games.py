"""A game, with what its review found, as a chapter."""

from contextlib import suppress

from django.http import HttpRequest
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.five.records import model, tree
from games.five.records.model import Record
from games.five.study import running_games
from games.five.study.likeness import Likeness
from games.five.study.models import ImportedGame, Review
from games.five.study.reviews import reviewing
from games.five.study.reviews.lessons import Course, Lesson
from games.five.study.reviews.verdicts import positions_in
from games.five.study.subjects import Subject
from games.presenting.translator import Translator


def _lessons(request: HttpRequest, subject: Subject) -> list[Lesson]:
    """None while the review's own page would be refused, as the copy of a running game."""
    is_import = isinstance(subject.source, ImportedGame)
    reviews = Review.objects.filter(**{"imported" if is_import else "match": subject.source})
    finished = reviews.filter(done=positions_in(subject.record), match_ended_at=subject.ended_at)
    with suppress(Refusal):
        if review := finished.first():
            running_games.check_review(subject)
            if is_import:
                running_games.note_help(
                    request.user.pk, Likeness(subject.record.moves).passes_through
                )
            return Course(subject.record, reviewing.verdicts_of(review), subject.laid_out).lessons()
    return []


def chapter_of(request: HttpRequest, subject: Subject) -> Record:
    """A file's own notes are left as they are. Any other game gets those of its review."""
    record = subject.whole()
    if record.annotated or not (lessons := _lessons(request, subject)):
        return record
    root, say = tree.Branch(), Translator().say
    root.play(*record.moves)
    # With no variations or notes, it still has an opening's name and the offered fifth moves.
    for node, at in zip(tree.unpack(record.tree or "[]"), ("", *record.moves), strict=False):
        if node.at == at:
            root.play(*record.moves[: node.depth]).node = node
    for lesson in lessons:
        root.play(*record.moves[: lesson.move - 1], *lesson.line)
        node = root.play(*record.moves[: lesson.move]).node
        model.add_comment(node, f"{say(lesson.title)}\n{say(lesson.text)}")
    nodes = list(tree.placeable(record.size, root.nodes()))
    return replace(record, tree=tree.pack(nodes), annotated=True)
