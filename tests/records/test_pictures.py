"""Pictures of a game, and the names on them."""

import unicodedata
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from games.five.records.model import Record
from games.five.study.sharing import lettering, pictures

VIETNAMESE = "ăâđêôơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉĩịọỏốồổỗộớờởỡợụủũứừửữựỳỵỷỹ"
BOARDS = {pictures.picture: (0, 0, 960, 960), pictures.preview: (285, 0, 915, 630)}
either = pytest.mark.parametrize("draw", BOARDS)


def drawn(draw, black="", white=""):
    return Image.open(BytesIO(draw(Record(15, "caro", ("h8", "i9"), None, black, white))))


@either
def test_each_players_name_is_on_their_own_side(draw):
    plain = drawn(draw, "Lan", "Minh")
    left, _, right, _ = ImageChops.difference(plain, drawn(draw, "Hoa", "Minh")).getbbox()
    assert 0 < left < right < plain.width / 2
    left, _, right, _ = ImageChops.difference(plain, drawn(draw, "Lan", "Hoa")).getbbox()
    assert plain.width / 2 < left < right < plain.width


def test_every_vietnamese_letter_has_a_shape_of_its_own():
    letters, font = VIETNAMESE + VIETNAMESE.upper(), lettering.font(28)
    assert lettering.drawable(unicodedata.normalize("NFD", letters)) == letters
    assert len({bytes(font.getmask(letter)) for letter in letters}) == len(letters)


@either
@pytest.mark.parametrize("name", ["W" * 60, "Nguyễn Thị " * 5, "one\ntwo\n" * 7])
def test_a_long_name_stays_off_the_board_and_off_the_other_name(draw, name):
    short, long = drawn(draw, "Lan", "Minh"), drawn(draw, name, "Minh")
    left, _, right, bottom = ImageChops.difference(short, long).getbbox()
    assert 0 < left < right < long.width / 2
    assert bottom < long.height
    assert long.crop(BOARDS[draw]) == drawn(draw).crop(BOARDS[draw])


@either
def test_letters_that_the_font_lacks_are_not_drawn_as_boxes(draw):
    assert drawn(draw, "Lan 五子棋", "五子棋") == drawn(draw, "Lan", "White")


@either
def test_no_image_is_made_larger_than_the_picture(draw, monkeypatch):
    areas, new = [], Image.new

    def noted(mode, size, *colour):
        areas.append(size[0] * size[1])
        return new(mode, size, *colour)

    monkeypatch.setattr(Image, "new", noted)
    image = drawn(draw, "Lan", "Minh")
    assert max(areas) == image.width * image.height
