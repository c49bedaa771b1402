"""Images, named by their content so that a file's name gives nothing away."""

import warnings
from functools import lru_cache
from hashlib import sha256
from io import BytesIO

from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.region.text import Address

MOST_PIXELS = 40_000_000
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp"}


def image_address(data: bytes, name: Scalar) -> Address:
    try:
        return _address(data)
    except ValueError as error:
        raise Mistake(name.where, f"{quoted(name)} {error}") from None


@lru_cache(maxsize=16)
def _address(data: bytes) -> Address:
    from PIL import Image  # few regions have images, and it is slow to load

    too_large = ValueError(f"is over the limit of {MOST_PIXELS // 1_000_000} million pixels; shrink it")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=list(_SUFFIXES)) as image,
        ):
            suffix = _SUFFIXES.get(image.format or "", "jpg")
            fits = image.width * image.height <= MOST_PIXELS
            if fits:
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole PNG, JPEG, GIF or WebP image; save it as one of those") from None
    if not fits:
        raise too_large
    return Address(f"images/{sha256(data).hexdigest()[:16]}.{suffix}", image=data)
