"""Shades of the owner's colour that stay legible, by day and by night."""

import colorsys

#: `--violet` of tokens.css, by day.
USUAL = "#4f2fa8"

#: For each variable, the least and the most WCAG luminance by day, and then by night. The inks
#: keep 4.5:1 against every background of tokens.css, and the washes against every text.
_LUMINANCES = {
    "ink": ((0, 0.11), (0.47, 1)),
    "high": ((0, 0.035), (0.62, 1)),
    "deep": ((0, 0.06), (0.56, 1)),
    "wash": ((0.83, 0.84), (0.027, 0.029)),
}
#: A wash of a pure colour would glare.
_WASH_SATURATION = (0.6, 0.3)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _shade(colour: str, least: float, most: float, most_saturated: float) -> str:
    """The nearest colour of the same hue whose luminance is in that range."""
    wanted = min(max(luminance(colour), least), most)
    if wanted == luminance(colour) and most_saturated == 1:
        return colour
    hue, _lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    saturation = min(saturation, most_saturated)
    ladder = (colorsys.hls_to_rgb(hue, step / 255, saturation) for step in range(256))
    shades = (f"#{bytes(round(255 * part) for part in rgb).hex()}" for rgb in ladder)
    return min(shades, key=lambda shade: abs(luminance(shade) - wanted))


def palette(colour: str) -> dict[str, list[str]]:
    """Each shade by day and by night."""
    return {
        name: [
            _shade(colour, *limits, _WASH_SATURATION[night] if name == "wash" else 1)
            for night, limits in enumerate(ranges)
        ]
        for name, ranges in _LUMINANCES.items()
    }


def stylesheet(colour: str) -> str:
    """X keeps its own ink, which on a red site would otherwise be O's."""
    ink, high, deep, wash = (
        f"var(--day, {day}) var(--night, {night})" for day, night in palette(colour).values()
    )
    return (
        f":root {{ --violet: var(--normal, {ink}) var(--high, {high});"
        f" --violet-deep: {deep}; --violet-wash: {wash}; }}\n"
        ".x, .win, .noted { --violet: var(--x-ink); }\n"
    )
