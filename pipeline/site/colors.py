"""Keeping text readable in the maker's colours, by WCAG's contrast ratio."""

from colorsys import hls_to_rgb, rgb_to_hls

Color = tuple[int, ...]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
DARK_INK, LIGHT_INK = (31, 39, 51), (238, 240, 244)  # as in base.css
READABLE = 4.5
_STEPS = 50
_MOST_LIGHT_SATURATION = 0.6  # a deep colour that is lightened at its full strength turns neon


def rgb(text: str) -> Color:
    """
    >>> rgb("#f80"), hexed(rgb("#0F6B4F"))
    ((255, 136, 0), '#0f6b4f')
    """
    digits = text.removeprefix("#")
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits)))


def hexed(color: Color) -> str:
    return f"#{bytes(color).hex()}"


def contrast(one: Color, other: Color) -> float:
    """
    >>> round(contrast(WHITE, BLACK)), round(contrast(WHITE, rgb("#767676")), 2)
    (21, 4.54)
    """
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(one: Color, other: Color, share: float) -> Color:
    return tuple(round(start + share * (end - start)) for start, end in zip(one, other, strict=True))


def ink_on(ground: Color) -> Color:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def readable(color: Color, ground: Color, least: float = READABLE) -> Color:
    """The nearest shade of the colour that stands out from this ground."""
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in color))
    furthest = ink_on(ground)[0] / 255
    saturation = min(saturation, _MOST_LIGHT_SATURATION) if furthest else saturation
    shades = [color]
    for step in range(1, _STEPS + 1):
        shade = hls_to_rgb(hue, lightness + (furthest - lightness) * step / _STEPS, saturation)
        shades.append(tuple(round(255 * part) for part in shade))
    return next((shade for shade in shades if contrast(shade, ground) >= least), shades[-1])


def _luminance(color: Color) -> float:
    shares = (part / 255 for part in color)
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
