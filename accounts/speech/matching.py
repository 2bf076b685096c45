"""Finds listed words in a text, through spacing, repeats and look-alikes.

The words form a trie, and the text is read once, so the time grows only with the text's length.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from accounts.speech import letters

#: Points of a board, numbers and prices, or "f4 g5", "455" and "5đ m" would spell words.
_NOTATION = r"(?:[a-z]|a[a-d])(?:[12]?\d|30)|\d\d+|\d+đ"
#: Stands in for what is exempt. No word has it, so none is read across it.
_BARRIER = "\u3007"
_PIECE = re.compile(r"[^\W_]+")
_END_OF_CLAUSE = re.compile(r"[,.;:?!]\s")
_VOWEL = re.compile("[aeiouy]|[^\x00-\x7fđ]")


class Entry(NamedTuple):
    """A word or phrase. A * at either end lets it be part of a longer word there."""

    words: tuple[str, ...]
    open_start: bool
    open_end: bool

    @classmethod
    def parse(cls, written: str) -> "Entry":
        words = tuple(_PIECE.findall(letters.visible(written).lower()))
        return cls(words, written.startswith("*"), written.endswith("*"))


@dataclass(slots=True, eq=False)
class _Node:
    letter: str = ""
    children: dict[str, "_Node"] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


def _is_innocent(found: str, entry: Entry) -> bool:
    """Whether what spells the entry is more likely something else."""
    pieces = _PIECE.findall(found)
    if 2 * sum(map(str.isdigit, found)) > len(found) and "".join(entry.words).isalpha():
        return True
    if len(pieces) <= len(entry.words):
        return bool(_END_OF_CLAUSE.search(found))
    if not _VOWEL.search("".join(entry.words)):
        # Initials, or other abbreviations side by side, such as "dc m" for "được mày".
        return found.isupper() or len(pieces[0]) > 1
    return all(len(piece) > 1 and letters.is_syllable(piece) for piece in pieces)


class Matcher:
    def __init__(self, blocked: Collection[str], allowed: Collection[str]) -> None:
        self._root = _Node()
        exempt = {Entry.parse(written).words for written in allowed} - {()}
        for entry in map(Entry.parse, blocked):
            if entry.words and entry.words not in exempt:
                node = self._root
                for letter in "".join(entry.words):
                    node = node.children.setdefault(letter, _Node(letter))
                node.entries.append(entry)
        phrases = (r"\W+".join(words) for words in sorted(exempt, key=len, reverse=True))
        self._exempt = re.compile(rf"\b(?:{'|'.join([*phrases, _NOTATION])})\b", re.IGNORECASE)

    def _spelt(self, text: str) -> Iterator[tuple[Entry, int, int]]:
        """Each entry that the text spells, with where. Only a whole word may be spread out."""
        characters = letters.read(text)
        # For each node, whether its word began at a word's start and is spread out, and where.
        going: dict[tuple[_Node, bool, bool], int] = {}
        for index, character in enumerate(characters):
            going[self._root, character.starts_word, False] = index
            after: dict[tuple[_Node, bool, bool], int] = {}
            for (node, began, spread), start in going.items():
                for letter in character.readings & node.children.keys():
                    if node is not self._root or text[index] != "*":
                        after.setdefault((node.children[letter], began, spread), start)
                if node.letter in character.readings and text[index - 1].isalnum():
                    after.setdefault((node, began, spread), start)
            ends = index + 1 == len(text) or characters[index + 1].starts_word
            for (node, began, spread), start in after.items():
                for entry in node.entries:
                    is_whole = began and ends
                    is_part = (began or entry.open_start) and (ends or entry.open_end)
                    if is_whole or (is_part and not spread):
                        yield entry, start, index + 1
            if not text[index].isalnum():
                for (node, began, _spread), start in going.items():
                    if began and node is not self._root:
                        after.setdefault((node, began, True), start)
            going = after

    def find(self, typed: str) -> str | None:
        """The first listed word, as it stands in the text."""
        text = self._exempt.sub(f" {_BARRIER} ", letters.visible(typed))
        # The end of "he's" begins no word.
        text = re.sub(r"(?<=\w)['’](?:s|t|d|m|re|ve|ll)\b", f" {_BARRIER}", text)
        for entry, start, end in self._spelt(text):
            if not _is_innocent(text[start:end], entry):
                return text[start:end]
        return None
