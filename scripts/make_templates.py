"""Draw the capitals that screenshots are compared with: python scripts/make_templates.py

The fonts are those that `scripts/site/package.json` pins. Run `npm ci` in that folder first.
"""

from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from clueful.screenshot.letters import CAPITAL, HEIGHT, TEMPLATES, WIDTH, blur

PACKAGES = Path(__file__).parent / "site" / "node_modules" / "@fontsource"
#: Like the Times' Franklin, the first game's Clear Sans, and the fallbacks of phones.
FONTS = ["libre-franklin", "clear-sans", "arimo", "roboto"]
SIDE = 400


def templates():
    return np.array([[drawn(font, letter) for letter in ascii_uppercase] for font in FONTS])


def drawn(name, letter):
    font = ImageFont.truetype(
        PACKAGES / name / "files" / f"{name}-latin-700-normal.woff", SIDE // 2
    )
    _, top, _, bottom = font.getbbox("H", anchor="ms")
    picture = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(picture).text((SIDE / 2, (SIDE - top) / 2), letter, 255, font, anchor="ms")
    step = (bottom - top) / CAPITAL
    rows, columns = (
        blur(SIDE / 2 + step * (np.arange(n)[:, None] - (n - 1) / 2) - np.arange(SIDE) - 0.5, step)
        for n in (HEIGHT, WIDTH)
    )
    return (
        (rows @ np.asarray(picture, np.float32) @ columns.T).round().clip(0, 255).astype(np.uint8)
    )


def main():
    np.save(TEMPLATES, templates())


if __name__ == "__main__":
    main()
