"""People's names in a picture. Pillow's own font lacks Vietnamese."""

import textwrap
import unicodedata
from pathlib import Path

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

_FILE = Path(__file__).with_name("font") / "DejaVuSans.ttf"
#: Unicode never assigns this, so every font draws its box for a missing letter.
_MISSING = "\uffff"


def font(size: float) -> FreeTypeFont:
    """A new one each time, since FreeType's are not for several threads."""
    return ImageFont.truetype(_FILE, size)


def drawable(name: str) -> str:
    """Without what the font lacks, such as Chinese, which would be a row of boxes."""
    small = font(16)
    box = bytes(small.getmask(_MISSING))
    letters = unicodedata.normalize("NFC", " ".join(name.split()))
    return " ".join("".join(c for c in letters if bytes(small.getmask(c)) != box).split())


def shortened(text: str, face: FreeTypeFont, width: float) -> str:
    while face.getlength(text) > width and len(text) > 1:
        text = f"{text[:-2].rstrip()}…"
    return text


def wrapped(text: str, face: FreeTypeFont, width: float, most_lines: int) -> str:
    for letters in range(len(text), 1, -1):
        lines = textwrap.wrap(text, letters)
        if all(face.getlength(line) <= width for line in lines):
            last = shortened(" ".join(lines[most_lines - 1 :]), face, width)
            return "\n".join([*lines[: most_lines - 1], last]).strip()
    return text
