"""RenLib's .lib: a tree on 15x15, two bytes to a move, each followed by its continuations."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from games.five.records import model, tree
from games.five.records.decoding import decode_pieces
from games.five.records.model import Draft, Unreadable
from games.rules.caro.board import PASS
from games.rules.text import Text

_SIZE = 15
_SIGN, _HEADER_BYTES = b"\xffRenLib\xff", 20
_CENTRE = b"\x78"
_SIBLING, _LEAF, _OLD_COMMENT, _MARK, _COMMENT, _NO_MOVE, _MORE_FLAGS = 128, 64, 32, 16, 8, 2, 1
#: In the second byte of more flags.
_LABEL = 1
#: Text takes up whole pairs of bytes. It ends at a 0, or in old files with a high bit.
_TEXT = re.compile(rb"([^\0]*+)\0")
_OLD_TEXT = re.compile(rb"[\0-\x7f]*+[\x80-\xff]")
_OLD_LETTERS = str.maketrans("}{|][\\", "åäöÅÄÖ")


class _Entry(NamedTuple):
    place: int
    flags: int
    comment: bytes
    label: bytes


def _broken(offset: int) -> Unreadable:
    return Unreadable(Text("The RenLib file is broken or cut short at byte {byte}.", byte=offset))


def _text(data: bytes, offset: int, *, old: bool = False) -> tuple[bytes, int]:
    """Also where the next thing begins."""
    found = (_OLD_TEXT if old else _TEXT).match(data, offset)
    if found is None:
        raise _broken(offset)
    text = found[0][:-1] + bytes([found[0][-1] & 0x7F]) if old else found[1]
    length = len(text) + (not old)
    if old:
        text = text.decode().translate(_OLD_LETTERS).encode()
    return text, offset + length + length % 2


def _entries(data: bytes, offset: int) -> Iterator[_Entry]:
    unfinished = 1
    for _ in range(tree.MAX_NODES):
        if offset + 2 > len(data) or (data[offset] and not _point(data[offset])):
            raise _broken(offset)
        place, flags, comment, label = data[offset], data[offset + 1], b"", b""
        more = int.from_bytes(data[offset + 2 : offset + 4]) if flags & _MORE_FLAGS else 0
        offset += 4 if flags & _MORE_FLAGS else 2
        if flags & (_OLD_COMMENT | _COMMENT):
            comment, offset = _text(data, offset, old=bool(flags & _OLD_COMMENT))
        if more & _LABEL:
            label, offset = _text(data, offset)
        yield _Entry(place, flags, comment, label)
        unfinished += bool(flags & _SIBLING) - bool(flags & _LEAF)
        if not unfinished:
            if data[offset:].strip(b"\0\x1a"):
                raise _broken(offset)
            return
    raise model.too_many_moves()


def _point(place: int) -> str | None:
    return model.point_at(_SIZE, place % 16 - 1, place // 16) if place else PASS


def is_library(data: bytes) -> bool:
    """The oldest files have no header, so only their shape tells."""
    with suppress(Unreadable):
        return data.startswith(_SIGN) or (data.startswith(_CENTRE) and bool([*_entries(data, 0)]))
    return False


def read(data: bytes) -> Iterator[Draft]:
    entries = list(_entries(data, _HEADER_BYTES if data.startswith(_SIGN) else 0))
    texts = decode_pieces({text for entry in entries for text in (entry.comment, entry.label)})
    parent = root = tree.Branch()
    forks: list[tree.Branch] = []
    for index, (place, flags, comment, label) in enumerate(entries):
        at, branch = _point(place) or PASS, parent
        # A byte 8 parts a comment's first line from the rest.
        words = texts[comment].replace("\b", "\n")
        if flags & _NO_MOVE and flags & _LEAF:
            words = words and f"{at}: {words}"
        elif place or index:
            branch = parent.play(at)
        model.add_comment(branch.node, words)
        # RenLib shows both on the board before the move.
        if place and label and (shown := model.tidy_name(texts[label])):
            parent.node.labels[at] = shown
        if place and flags & _MARK:
            parent.node.marks[at] = "circle"
        if flags & _SIBLING:
            forks.append(parent)
        parent = forks.pop() if flags & _LEAF and forks else branch
    moves = tree.main_line(list(root.nodes()))
    yield Draft(_SIZE, stones=model.numbered(moves), usual_rule="renju", tree=root)
