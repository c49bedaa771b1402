"""The `campaign` that carries on from the end of a logged day, as a region's file would have it."""

from travelkit.geography.hexes import Hex
from travelkit.kit.export.cards import Record
from travelkit.kit.journeys import LoggedDay
from travelkit.region.campaign import Campaign
from travelkit.region.land import Place
from travelkit.region.model import Region
from travelkit.routing.bookmarks import bookmark_text


def campaign_record(region: Region, stopped: Campaign, logged: LoggedDay) -> Record:
    """A key with nothing to say is left out."""
    hexmap = region.land.map
    dated = logged.dated
    hours = stopped.hours_done

    def name(spot: Place | Hex | None) -> str | None:
        if isinstance(spot, Place):
            return spot.id
        return hexmap.layout.label(spot) if hexmap and spot else None

    came_by = list(filter(None, map(name, stopped.came_by)))
    side = "right" if stopped.off_route > 0 else "left"
    keys: Record = {
        "day": dated.number + 1 if dated else None,
        "season": dated.season.id if dated and not dated.date else None,
        "at": name(stopped.at),
        "toward": name(stopped.toward),
        "hours_done": (int(hours) if hours.denominator == 1 else str(hours)) if stopped.toward else None,
        "off_route": f"{abs(stopped.off_route)} {side}" if stopped.off_route else None,
        "thinks_at": name(stopped.thinks_at),
        "heading_for": list(map(name, stopped.heading_for)),
        "pace": stopped.pace.id if stopped.pace else None,
        "came_by": ", ".join(came_by) if hexmap and came_by else came_by,
        "food": logged.day.food,
        "gone": list(logged.day.used_up),
        "bookmark": bookmark_text(stopped.bookmark) if stopped.bookmark else None,
    }
    return {key: value for key, value in keys.items() if value not in (None, [])}
