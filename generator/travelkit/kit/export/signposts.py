"""The signposts as data, for kit.json."""

from collections.abc import Iterator

from travelkit.geography.hexes import Hex
from travelkit.kit.export.cards import Record, hour_number
from travelkit.kit.next_days.signposts import Signposts
from travelkit.region.land import Land, Place


def signpost_records(land: Land, posts: Signposts) -> Iterator[Record]:
    """One for each line."""

    def name(spot: Place | Hex | None) -> str | None:
        if isinstance(spot, Place):
            return spot.id
        return land.map.layout.label(spot) if land.map and spot else None

    for place, post in [(None, posts.here), *posts.places.items()]:
        for line in post.lines if post else ():
            yield {
                "from": name(place),
                "to": name(line.to),
                "hours": hour_number(line.hours),
                "hexes": [name(step.to) for step in line.steps if step.to],
                "pace": line.pace.id,
            }
