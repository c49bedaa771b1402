"""Reads, rolls and renders one region. This runs in a worker."""

import time
from pathlib import Path
from typing import NamedTuple

from travelkit.building import fingerprints
from travelkit.building.guards import check_apart, read_within_limits
from travelkit.building.options import BuildOptions
from travelkit.building.themes import ThemeRef
from travelkit.kit.export.kit_json import kit_json
from travelkit.kit.rolling import roll_kit
from travelkit.publishing.folder import BuiltRegion
from travelkit.reading.reader import LoadedRegion
from travelkit.reading.sources import Source
from travelkit.rendering.documents import Audience
from travelkit.rendering.pieces.front import render_front
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.site.render import render_region_site


class RenderedRegion(NamedTuple):
    read: LoadedRegion
    built: BuiltRegion | None  # without its PDFs; None if the last build of it still stands
    front: str = ""  # without its contents, which are not known until the pieces are printed


def render_region(
    source: Source, options: BuildOptions, theme_ref: ThemeRef, output: Path, recipe: str, last: str
) -> RenderedRegion:
    """`recipe` is the fingerprint of all but the region's own files, and `last` that of its last build."""
    read_at = time.time()
    read = read_within_limits(source, options)
    check_apart(output, source, read.inputs, options.theme)
    inputs = fingerprints.of_inputs(read.inputs, source.folder, read_at)
    fingerprint = fingerprints.fingerprint(recipe, inputs) if inputs else ""
    if fingerprint and fingerprint == last:
        return RenderedRegion(read, None)

    kit = roll_kit(read.region)
    pieces = render_pieces(kit, theme_ref.theme)
    files, listing = render_region_site(read.region, theme_ref.theme, options.pdf, pieces)
    files |= pieces
    front = render_front(read.region, theme_ref.theme, ()) if options.pdf else ""
    files[f"{Audience.GM.folder(source.id)}/kit.json"] = kit_json(kit).encode()
    return RenderedRegion(read, BuiltRegion(source.id, source.origin, fingerprint, listing, files), front)
