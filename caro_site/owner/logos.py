"""An uploaded logo is decoded and drawn afresh, so nothing but its pixels is ever served."""

from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MAX_BYTES = 2**20
MAX_SIDE = 4096
STORED_SIDE = 512
#: Twice what the header shows, for sharp screens.
HEADER_BOX = (240, 72)
ICON_SIDES = (64, 192, 512)
SHAPES = ("header", *map(str, ICON_SIDES))
#: A phone may crop an installed site's icon to a circle, which this square fits inside.
_SAFE_SHARE = 0.56


def _png(picture: Image.Image) -> bytes:
    picture.info.clear()
    picture.save(file := BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def re_encoded(upload: IO[bytes]) -> bytes:
    data = upload.read(MAX_BYTES + 1)
    too_large = ValidationError(
        _("A logo may be no larger than 1 MB, and {most} pixels on each side.").format(
            most=MAX_SIDE
        )
    )
    if len(data) > MAX_BYTES:
        raise too_large
    try:
        opened = Image.open(BytesIO(data), formats=FORMATS)
        if max(opened.size) > MAX_SIDE:
            raise too_large
        picture = ImageOps.exif_transpose(opened)
        if picture.mode == "I;16":
            # Converting would clip its greys to white.
            picture = picture.point(lambda grey: grey / 256)
        picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        message = _("That is not a whole PNG, JPEG, WebP or GIF picture. Save it as one of those.")
        raise ValidationError(message) from None
    picture.thumbnail((STORED_SIDE, STORED_SIDE))
    return _png(picture)


def in_shape(stored: bytes, shape: str) -> bytes:
    """`shape` is one of `SHAPES`."""
    logo = Image.open(BytesIO(stored)).convert("RGBA")
    if shape == "header":
        logo.thumbnail(HEADER_BOX)
        return _png(logo)
    side = int(shape)
    scale = side * (1 if side == ICON_SIDES[0] else _SAFE_SHARE) / max(logo.size)
    logo = logo.resize((max(1, round(logo.width * scale)), max(1, round(logo.height * scale))))
    icon = Image.new("RGBA", (side, side), "white")
    icon.alpha_composite(logo, ((side - logo.width) // 2, (side - logo.height) // 2))
    return _png(icon)
