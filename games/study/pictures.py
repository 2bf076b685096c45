"""A game as a PNG picture. It holds no names, since Pillow's own font lacks Vietnamese."""

from io import BytesIO
from string import ascii_lowercase

from PIL import Image, ImageDraw, ImageFont

from games.records.model import Record, place_of
from games.rules.caro.positions import follow

PICTURE_SIDE = 960
PREVIEW = (1200, 630)

_DESK, _WOOD, _INK, _MARK = "#f3eee2", "#e3bd80", "#3b2710", "#b5161f"
_STONES = ("#1c1b20", "#f6f3ec")
#: Pillow does not smooth shapes, so they are drawn larger and scaled down.
_ENLARGED = 2


def _board(record: Record, side: int, *, numbered: bool) -> Image.Image:
    image = Image.new("RGB", (side * _ENLARGED,) * 2, _WOOD)
    draw, size = ImageDraw.Draw(image), record.size
    cell = image.width / (size + 1)
    font = ImageFont.load_default(cell * 0.4)

    def centre(x: float, y: float) -> tuple[float, float]:
        return (x + 1.3) * cell, (y + 0.7) * cell

    for n in range(size):
        draw.line([centre(n, 0), centre(n, size - 1)], _INK, _ENLARGED)
        draw.line([centre(0, n), centre(size - 1, n)], _INK, _ENLARGED)
        draw.text(centre(n, size - 0.25), ascii_lowercase[n], _INK, font, "mm")
        draw.text(centre(-0.85, n), str(size - n), _INK, font, "mm")
    standing = follow(size, record.rule, record.moves)
    winning = standing.line.points if standing.line and standing.won else ()
    for index, point in enumerate(record.moves):
        middle = centre(*place_of(size, point))
        marked = point in (winning or record.moves[-1:])
        rim, width = (_MARK, round(cell * 0.09)) if marked else (_INK, _ENLARGED)
        draw.circle(middle, cell * 0.47, _STONES[index % 2], rim, width)
        if numbered:
            draw.text(middle, str(index + 1), _STONES[1 - index % 2], font, "mm")
    return image.reduce(_ENLARGED)


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def picture(record: Record) -> bytes:
    return _png(_board(record, PICTURE_SIDE, numbered=True))


def preview(record: Record) -> bytes:
    """The board is in the middle, which is all that some chat apps show."""
    width, height = PREVIEW
    image = Image.new("RGB", PREVIEW, _DESK)
    image.paste(_board(record, height, numbered=False), ((width - height) // 2, 0))
    return _png(image)
