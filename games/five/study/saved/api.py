from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

import msgspec
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from msgspec import Meta, Struct
from msgspec.structs import replace
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import strict_json
from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from games.five.records import formats
from games.five.records.model import USUAL_RULE, Record, Unreadable, tidy_name, tidy_title
from games.five.records.tree import Node
from games.five.study import large_records, positions
from games.five.study.models import Chapter
from games.five.study.saved import audience, edits, storing
from games.rules.caro.model import Size
from games.rules.caro.winning import Rule

MOST_EDITS = 50

T = TypeVar("T")


class NewChapter(positions.About):
    tree: list[Node]
    size: Size = 15
    rule: Rule = USUAL_RULE


class GameFile(Struct):
    sgf: str


class MadeChapter(Struct):
    study: str
    chapter: int
    #: The path of its page.
    url: str


class ChapterState(Struct):
    revision: int
    size: int
    rule: Rule
    #: Null if the caller has this revision already.
    tree: list[Node] | None


class ChapterSave(Struct, forbid_unknown_fields=True):
    #: The revision that the edits were made on.
    revision: int
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]
    edits: Annotated[list[edits.Edit], Meta(min_length=1, max_length=MOST_EDITS)]


class SavedChapter(Struct):
    revision: int


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise positions.refusal(error.reason) from None


class TreeEndpoint(Endpoint):
    def body(self, kind: type[T]) -> T:
        """As large as a file, since it may hold a whole tree."""
        sent = self.request._request.read(formats.MAX_BYTES + 1)
        address = limits.address_of(self.request)
        limits.spend("study kilobytes by address", address, 1 + len(sent) // 1024)
        return strict_json.read(sent or b"{}", kind, formats.MAX_BYTES)

    def new_record(self) -> Record:
        new = self.body(NewChapter)
        with _refusing():
            length = storing.BYTES_OF_A_NODE * len(new.tree)
            packed, line = large_records.run(length, edits.checked, new.size, new.tree)
        short = {name: tidy_name(getattr(new, name)) for name in ("black", "white", "date")}
        titles = {name: tidy_title(getattr(new, name)) for name in ("name", "event")}
        record = Record(new.size, new.rule, line, new.winner, tree=packed)
        return replace(record, **short, **titles)

    def made(self, chapter: Chapter) -> Response:
        return self.reply(
            MadeChapter(chapter.study_id, chapter.pk, chapter.get_absolute_url()), 201
        )


class Studies(TreeEndpoint):
    @documented("create_study", MadeChapter, body=NewChapter, status=201)
    def post(self, request: Request) -> Response:
        """Save a tree as a private study of one chapter."""
        if self.caller is None:
            # A page's visitor becomes a guest, as with any form.
            SessionAuthentication().enforce_csrf(request)
        study = storing.create(request._request, "", [self.new_record()])
        return self.made(study.chapters.defer("tree").get())


class TreeFile(TreeEndpoint):
    @documented("write_sgf", GameFile, body=NewChapter)
    def post(self, request: Request) -> Response:
        """A tree as an SGF file. Nothing is stored."""
        record = self.new_record()
        text = large_records.run(len(record.tree), formats.write, record, "sgf", None)
        return self.reply(GameFile(text))


class Chapters(TreeEndpoint):
    @documented("add_chapter", MadeChapter, body=NewChapter, status=201)
    def post(self, request: Request, study_id: str) -> Response:
        """Add a chapter to one of the caller's studies."""
        study = audience.own(request, study_id)
        return self.made(storing.add_chapters(request, study, [self.new_record()])[0])


class OneChapter(TreeEndpoint):
    @documented("read_chapter", ChapterState)
    def get(self, request: Request, study_id: str, chapter_id: int) -> HttpResponse:
        """A chapter's tree. With `?have=REVISION`, it is left out unless it has changed."""
        chapters = audience.readable(request, study_id).chapters.all()
        chapter = get_object_or_404(chapters.defer("tree"), pk=chapter_id)
        tree = None
        if request.GET.get("have") != str(chapter.revision):
            kilobytes = 1 + chapter.length // 1024
            limits.spend("study reads by address", limits.address_of(request), kilobytes)
            chapter = get_object_or_404(chapters, pk=chapter_id)
            # It is JSON already, and may be megabytes long.
            tree = msgspec.Raw(chapter.tree)
        state = {
            "revision": chapter.revision,
            "size": chapter.size,
            "rule": chapter.rule,
            "tree": tree,
        }
        response = HttpResponse(msgspec.json.encode(state), "application/json")
        add_never_cache_headers(response)
        return response

    @documented("save_chapter", SavedChapter, body=ChapterSave)
    def post(self, request: Request, study_id: str, chapter_id: int) -> Response:
        """Make edits, all or none. Refused as `stale` if the chapter is at another revision."""
        study = audience.own(request, study_id)
        chapter, sent = get_object_or_404(study.chapters, pk=chapter_id), self.body(ChapterSave)
        with _refusing():
            revision = storing.save(study, chapter, sent.revision, sent.id, sent.edits)
        return self.reply(SavedChapter(revision))
