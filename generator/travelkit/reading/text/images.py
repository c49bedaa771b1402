"""Pictures, saved again with no metadata and named by their content, so that they give nothing away."""

import warnings
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, Any

from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.region.text import Address

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 40_000_000  # in all the frames of an animation
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp"}
_QUALITY = 92


def image_address(data: bytes, name: Scalar) -> Address:
    """Where the kit keeps this picture, with the bytes to write there."""
    from PIL.Image import DecompressionBombError  # few regions have pictures, and it is slow to load

    try:
        return _address(data)
    except DecompressionBombError:
        cause = f"is over the limit of {MOST_PIXELS // 1_000_000} million pixels; shrink it"
    except (OSError, SyntaxError, ValueError, EOFError):
        cause = "is not a whole PNG, JPEG, GIF or WebP image; save it as one of those"
    raise Mistake(name.where, f"{quoted(name)} {cause}")


@lru_cache(maxsize=16)
def _address(data: bytes) -> Address:
    from PIL import Image, ImageSequence

    with (
        warnings.catch_warnings(action="ignore"),
        Image.open(BytesIO(data), formats=list(_SUFFIXES)) as image,
    ):
        # A camera's JPEG with a preview inside opens as MPO, whose further frames are no animation.
        form = image.format if image.format in _SUFFIXES else "JPEG"
        count = 1 if form == "JPEG" else getattr(image, "n_frames", 1)
        if image.width * image.height * count > MOST_PIXELS:
            raise Image.DecompressionBombError
        options: dict[str, Any] = {"quality": _QUALITY, "subsampling": 0}
        if count == 1:
            frames = [_pixels_alone(image)]
        else:
            frames = [_pixels_alone(frame.convert("RGBA")) for frame in ImageSequence.Iterator(image)]
            options |= {"save_all": True, "append_images": frames[1:]}
            options |= {"duration": [frame.info.get("duration", 100) for frame in frames]}
            options |= {"disposal": 2} if form == "GIF" else {}
    saved = BytesIO()
    frames[0].save(saved, form, **options)
    clean = saved.getvalue()
    return Address(f"images/{sha256(clean).hexdigest()[:16]}.{_SUFFIXES[form]}", image=clean)


def _pixels_alone(image: "Image") -> "Image":
    """Turned the right way up, since the tag that says which way that is goes with the rest."""
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(image)
    upright.info = {
        key: value for key, value in upright.info.items() if key in ("transparency", "duration", "loop")
    }
    return upright
