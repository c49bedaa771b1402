"""The words on maps, in their keys and on other drawings. `Words.fill` fills the blanks."""

MAP = "Map"
KEY = "Key"
OVERVIEW = "Overview of {count} sheets"
HEX_SHEET = "Sheet {number} of {count}: {first} to {last}"
CRAWL_SHEET = "Sheet {number} of {count}: from {place}"
UNNAMED_PLACES = "Places with no room for a name"
BLANK_HEXES = "Blank hex sheet"
CONTINUES = "{place} (continues)"

NORTH = "N"
HEX_SIZE = "1 {w.hex} = {size}"
DISTANCES = "Distance in {unit}"
IMPASSABLE = "{terrain} (impassable)"
ONLY_AT_PACE = "{terrain} (only by {paces})"
UNEXPLORED = "Not yet explored"
ROAD = "{W.road}"
SECRET_ROAD = "Secret {w.road}"
LINK = "{W.link}"
SECRET_LINK = "Secret {w.link}"
RIVER = "River"
SECRET_RIVER = "Secret river"
RIVER_AS_ROUTE = "River (a route by {paces})"
CANYON = "Canyon"
BORDER = "Border"
KNOWN_PLACE = "Known place"
SECRET_PLACE = "Secret place"
PLACE_SYMBOLS = {
    "site": "Site", "house": "House", "village": "Village", "town": "Town", "city": "City", "tower": "Tower",
    "keep": "Keep", "castle": "Castle", "shrine": "Shrine", "temple": "Temple", "pyramid": "Pyramid",
    "ruin": "Ruin", "cave": "Cave", "mine": "Mine", "camp": "Camp", "bridge": "Bridge", "stones": "Stones",
    "port": "Port", "lighthouse": "Lighthouse", "wreck": "Wreck", "station": "Station", "planet": "Planet",
    "derelict": "Derelict", "beacon": "Beacon", "gate": "Gate",
}  # fmt: skip

ROUTE_MAP = "Route map"
ROUTE_PART = "Part {number} of {count} of the route"
ROUTE_DIAGRAM = "Route diagram"
PLANNED_ROUTE = "Planned route"
TRUE_ROUTE = "Where the {w.party} went"
BELIEVED_ROUTE = "Where it thought it was"
END_OF_DAY = "Where that day ended"

REACH_MAP = "Where the {w.party} can get to"
START = "Start"
REACHED_ON_DAY = "In reach on day {days}"
ON_DAY = "day {days}"
OUT_OF_REACH = "Out of reach"
PLACE_AT_START = "{place} (start)"
PLACE_ON_DAY = "{place} (day\N{NO-BREAK SPACE}{day})"
PLACE_OUT_OF_REACH = "{place} (out of reach)"
DAY_SAMPLE = "day {day}"
EARLIEST_DAY = "The earliest it can be reached"
UP_TO_DAY = "There is room here only for what is in reach by day {day}. The GM’s map has the rest."
NEAREST_ONLY = "There is room here only for what is nearest the start. The GM’s map has the rest."

INTENDED_HEADING = "Intended heading"
COVER = "Hexes of the region’s terrain"
HISTOGRAM = "Share of runs by days taken"
