"""Where the links and images in a region's text lead.

Pictures are saved again with no metadata and named by their content, so that they give nothing away.
"""

import posixpath
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from travelkit.reading.folder import RegionFolder
from travelkit.reading.located import Mistake, Report, Scalar, quoted, tidy
from travelkit.reading.names import slug, suggestion
from travelkit.reading.text.page_files import PAGE_SUFFIXES, PageFile, find_pages
from travelkit.region.text import Address

_ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
_ON_THE_WEB = re.compile(r"(?i)https?://|mailto:")

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 40_000_000  # in all the frames of an animation
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp"}
_QUALITY = 92


class LinkResolver:
    def __init__(self, folder: RegionFolder, report: Report) -> None:
        self._folder = folder
        self._report = report
        self.pages = find_pages(folder, report)
        self.anchors: dict[PageFile, list[str]] = {}  # the ids in each page that has been read
        self._by_path = {self._key(page.path): page for page in self.pages}
        self._links_to_headings: list[tuple[PageFile, Scalar]] = []

    def _key(self, path: Path) -> str:
        return tidy(path.relative_to(self._folder.path).as_posix()).casefold()

    def link(self, typed: Scalar, page: PageFile | None, public: bool, wiki: bool) -> Address | str | None:
        """For a link on `page`, or in the YAML if that is None. Gives None if the link is dropped."""
        if _ON_THE_WEB.match(typed):
            return str(typed)
        path, _, heading = tidy(unquote(typed)).replace("\\", "/").partition("#")
        is_local = wiki or not _ELSEWHERE.match(typed)
        found = list(self._pages_at(path.strip().casefold(), page)) if is_local else []
        target = min(found, key=lambda target: public and not target.for_players, default=None)
        if target and public and not target.for_players:
            advice = "take the link out, or move the page to pages/players"
            if target.kept_back_by:
                advice = f"take the link out, or take {quoted(target.kept_back_by)} out of that page"
            raise Mistake(typed.where, f"the players see this, and {quoted(typed)} is a GM's page; {advice}")
        if target:
            return self._address(target, Scalar(heading.rpartition("#")[2], typed.where))
        if is_local and (wiki or path.lower().endswith(".md")):
            names = (known.path.name for known in self.pages)
            advice = suggestion(path, names, "put it in pages or pages/players")
            message = f"there is no page {quoted(path)}; {advice}"
            # A GM's own notes often link to pages that are yet to be written.
            if public or not wiki:
                raise Mistake(typed.where, message)
        else:
            message = f"dropped the link to {quoted(typed)}; link to a page or to https://..."
        self._report.warn(typed.where, message)
        return None

    def _pages_at(self, path: str, page: PageFile | None) -> Iterator[PageFile]:
        """The pages that a path may mean, the nearest first."""
        if not path:
            yield from [page] if page else []
            return
        names = [path.lstrip("/") + suffix for suffix in ("", *PAGE_SUFFIXES)]
        beside = [self._key(page.path.parent)] if page else []
        for start in (*beside, "", "pages", "pages/players"):
            keys = (posixpath.normpath(posixpath.join(start, name)) for name in names)
            yield from (self._by_path[key] for key in keys if key in self._by_path)
        # Obsidian names a page by as little of its path as will do.
        endings = tuple(f"/{name}" for name in names)
        yield from (found for key, found in self._by_path.items() if key.endswith(endings))

    def _address(self, page: PageFile, heading: Scalar) -> Address:
        if not slug(heading) or heading.startswith("^"):  # Obsidian's id of a paragraph
            return page.address("")
        self._links_to_headings.append((page, heading))
        return page.address(heading)

    def check_headings(self) -> None:
        """Warns of each link to a heading that its page lacks. Call it when all text has been read."""
        for page, heading in self._links_to_headings:
            if page in self.anchors and slug(heading) not in self.anchors[page]:
                advice = suggestion(heading, self.anchors[page], "add it, or link to the whole page")
                message = f"{quoted(page.path.name)} has no heading {quoted(heading)}; {advice}"
                self._report.warn(heading.where, message)

    def image(self, typed: Scalar, page: PageFile | None, wiki: bool) -> Address:
        if _ELSEWHERE.match(typed):
            advice = "a kit asks nothing of the network, so save it in the region's folder"
            raise Mistake(typed.where, f"the image {quoted(typed)} is not a file of the region; {advice}")
        path = self._image_file(Scalar(unquote(typed), typed.where), page, wiki)
        return image_address(self._folder.bytes(path, typed.where), typed)

    def _image_file(self, name: Scalar, page: PageFile | None, wiki: bool) -> Path:
        """Beside the page, in the region's folder or, for a wikilink, in any one folder inside that."""
        beside = page.path.parent if page else None
        for start in (beside, None):
            with suppress(Mistake):
                return self._folder.find(name, start)
        found = self._folder.all_called(name) if wiki else []
        if len(found) > 1:
            raise Mistake(name.where, f"several files are called {quoted(name)}; write its folder too")
        return found[0] if found else self._folder.find(name, beside)  # which says what is wrong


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
