"""A picture's pixels: from its file, or from a page that has decoded it."""

import io
import warnings
import zlib

import numpy as np

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.screenshot.columns import Array
from clueful.text.quoting import printable

FORMATS = ("PNG", "JPEG", "WEBP")


def decoded(data: bytes, name: str) -> Array:
    from PIL import Image, ImageOps, UnidentifiedImageError  # a browser needs no Pillow

    limit = f"{limits.MAX_PIXELS // 10**6} million pixels"
    too_large = TooLarge(f"{printable(name)} is larger than the limit of {limit}.")
    try:
        with warnings.catch_warnings(action="ignore"):  # of a size that is refused here anyway
            picture = Image.open(io.BytesIO(data), formats=FORMATS)
        if picture.width * picture.height <= limits.MAX_PIXELS:
            upright = ImageOps.exif_transpose(picture)
            if upright.has_transparency_data:
                backdrop = Image.new("RGBA", upright.size, "white")
                upright = Image.alpha_composite(backdrop, upright.convert("RGBA"))
            return np.asarray(upright.convert("RGB"))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise BadInput(f"{printable(name)} is not a picture in PNG, JPEG or WebP.") from None
    except (OSError, SyntaxError, ValueError):
        raise BadInput(f"{printable(name)} is damaged or cut short.") from None
    raise too_large


def inflated(data: bytes, width: int, height: int) -> Array:
    """`data` is red, green, blue and alpha for each pixel, compressed with zlib."""
    limits.check(width * height, limits.MAX_PIXELS, "pixels")
    try:
        raw = zlib.decompressobj().decompress(data, 4 * width * height)
        return np.frombuffer(raw, np.uint8).reshape(height, width, 4)[..., :3]
    except (zlib.error, ValueError):
        raise BadInput("The picture did not arrive whole. Try again.") from None
