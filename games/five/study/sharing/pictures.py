"""A game as a PNG picture."""

from functools import lru_cache
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageDraw

from games.five.records.model import LONGEST_NAME, Record, place_of
from games.five.study.sharing import lettering
from games.rules.caro.board import COLUMNS, PASS
from games.rules.caro.positions import follow

PICTURE_SIDE = 960
#: Below the board, if anyone is named.
NAMES_HEIGHT = 80
PREVIEW = (1200, 630)

_DESK, _WOOD, _INK, _MARK = "#f3eee2", "#e3bd80", "#3b2710", "#b5161f"
_STONES = ("#1c1b20", "#f6f3ec")
#: Pillow does not smooth shapes, so a stone is drawn larger and scaled down.
_ENLARGED = 4


@lru_cache(maxsize=32)
def _stone(colour: int, width: int, marked: bool) -> Image.Image:
    side = width * _ENLARGED
    image = Image.new("RGBA", (side, side))
    rim, thickness = (_MARK, round(side * 0.095)) if marked else (_INK, _ENLARGED)
    ImageDraw.Draw(image).ellipse((0, 0, side - 1, side - 1), _STONES[colour], rim, thickness)
    return image.reduce(_ENLARGED)


def _lay(image: Image.Image, stone: Image.Image, x: int, y: int) -> None:
    image.paste(stone, (x - stone.width // 2, y - stone.height // 2), stone)


def _draw_board(image: Image.Image, record: Record, left: int, side: int, numbered: bool) -> None:
    draw, size = ImageDraw.Draw(image), record.size
    cell = side / (size + 1)
    font = lettering.font(cell * 0.37)

    def centre(x: float, y: float) -> tuple[int, int]:
        return left + round((x + 1.3) * cell), round((y + 0.7) * cell)

    draw.rectangle((left, 0, left + side - 1, side - 1), _WOOD)
    for n in range(size):
        draw.line([centre(n, 0), centre(n, size - 1)], _INK)
        draw.line([centre(0, n), centre(size - 1, n)], _INK)
        draw.text(centre(n, size - 0.25), COLUMNS[n], _INK, font, "mm")
        draw.text(centre(-0.85, n), str(size - n), _INK, font, "mm")
    standing = follow(size, record.rule, record.moves)
    winning = standing.line.points if standing.line and standing.won else ()
    # Odd, so that a stone has a middle pixel to stand on the lines.
    width = int(cell * 0.94) | 1
    for index, point in enumerate(record.moves):
        if point == PASS:
            continue
        middle = centre(*place_of(size, point))
        _lay(image, _stone(index % 2, width, point in (winning or record.moves[-1:])), *middle)
        if numbered:
            draw.text(middle, str(index + 1), _STONES[1 - index % 2], font, "mm")


def _names(record: Record) -> list[str]:
    """Black's and White's, or none."""
    black, white = (lettering.drawable(n[:LONGEST_NAME]) for n in (record.black, record.white))
    return [black or _("Black"), white or _("White")] if black or white else []


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def picture(record: Record) -> bytes:
    names, half = _names(record), PICTURE_SIDE // 2
    image = Image.new("RGB", (PICTURE_SIDE, PICTURE_SIDE + NAMES_HEIGHT * bool(names)), _DESK)
    _draw_board(image, record, 0, PICTURE_SIDE, numbered=True)
    font, y = lettering.font(28), PICTURE_SIDE + NAMES_HEIGHT // 2
    for colour, name in enumerate(names):
        _lay(image, _stone(colour, 41, False), colour * half + 44, y)
        text = lettering.shortened(name, font, half - 90)
        ImageDraw.Draw(image).text((colour * half + 78, y), text, _INK, font, "lm")
    return _png(image)


def preview(record: Record) -> bytes:
    """The board is in the middle, which is all that some chat apps show."""
    width, height = PREVIEW
    image, margin = Image.new("RGB", PREVIEW, _DESK), (width - height) // 2
    _draw_board(image, record, margin, height, numbered=False)
    font = lettering.font(34)
    for colour, name in enumerate(_names(record)):
        x = (margin // 2, width - margin // 2)[colour]
        _lay(image, _stone(colour, 81, False), x, height // 2 - 60)
        text = lettering.wrapped(name, font, margin - 32, most_lines=3)
        ImageDraw.Draw(image).text((x, height // 2), text, _INK, font, "ma", 8, "center")
    return _png(image)


def captioned(record: Record, captions: tuple[str, str]) -> bytes:
    """A preview with words to the left and the right of the board."""
    width, height = PREVIEW
    image, margin = Image.new("RGB", PREVIEW, _DESK), (width - height) // 2
    _draw_board(image, record, margin, height, numbered=False)
    font = lettering.font(36)
    for x, caption in zip((margin // 2, width - margin // 2), captions, strict=True):
        text = lettering.wrapped(lettering.drawable(caption), font, margin - 32, most_lines=7)
        ImageDraw.Draw(image).text((x, height // 2), text, _INK, font, "mm", 8, "center")
    return _png(image)
