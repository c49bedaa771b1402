"""What the shared pages know of a region. It is kept as JSON from one build to the next."""

from pydantic import BaseModel

from travelkit.region.terms import Paper
from travelkit.rendering.documents import PdfSize
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.search import Passage


class ListingEntry(BaseModel):
    """A region as one audience knows it."""

    id: str
    name: str
    summary: str
    local_rules: LocalRules
    passages: list[Passage]
    secret: bool = False  # the players' site does not have it


class Listing(BaseModel):
    id: str
    paper: Paper
    pdf: bool
    pieces: list[str]
    gm: ListingEntry
    players: ListingEntry | None = None
    has_map: bool = True
    first_has_map: bool | None = None  # the piece to print first; None if an older build did not say
    sizes: dict[str, PdfSize] = {}  # by the name of each PDF, once they are printed
