"""The headings and sentences of the screen, the reference tables and the gazetteer, for `Words.fill`."""

from travelkit.routing.speed import Way

CONTINUED = "continued"
REST_IN_TABLES = "The rest is in the reference tables."
NOTHING = "–"

# The screen's panels.
COUNTRY_PANEL = "{W.terrain} and {w.weather}"
TABLES_PANEL = "Tables to roll on"
COUNTRY_AND_TABLES_PANEL = "{W.terrain}, {w.weather} and tables to roll on"
OTHERS_PANEL = "Creatures and hazards"

# The procedures.
EACH_DAY = "Each day"
EACH_ENCOUNTER = "Each encounter"
WRONG_TURNS = "Wrong turns"
LOST_AND_FOUND = "Lost and found"
FINDS_ITS_WAY = "It finds its way when any of these happens."
FOUR_BRACKETS = "The four brackets"
SIGNS = "The Lookout goes by {signs}."
IN_RANGE = "They are in {signs}."
STANCES = "Stances"
STANCES_NOTE = "what happens to the gap"
PARTY_ROLLS = "What the players roll"
PARTY_HEAD = ("", "Rolls", "Bonus")
PARTY_HEAD_OSR = ("", "Rolls", "Score")
LOOKOUT = "Lookout"
LOOKOUT_ROLL = "Perception, DC {dc}"
NAVIGATOR = "Navigator"
NAVIGATOR_ROLL = "The target for the {w.terrain}"
HELM = "Helm"

# Travel times.
TRAVEL = "Travel"
HOURS_A_HEX = "Hours to enter a {w.hex}"
DISTANCE_A_DAY = "{unit} a day"
AT_PACE = "{title} ({pace})"
WITH_TARGET = "and the Navigator’s target"
WITH_TARGET_AND_BONUS = "and the Navigator’s target, with their bonus counted"
WHERE_PACE_DIFFERS = "where it differs from the usual pace"
FAILS = "fails {chance}"
NO_TRAVEL = "no travel"
NO_ROLL = "no roll"
OTHER_WEATHER = "Any other"
WAYS = {Way.ROAD: "{W.road}", Way.RIVER: "River", Way.PORT: "Port"}
WAYS_IN = {
    Way.OFF_ROAD: "{terrain}",
    Way.ROAD: "{W.road} in {terrain}",
    Way.RIVER: "River in {terrain}",
    Way.PORT: "Port in {terrain}",
}
HOURS_A_LINK = "Hours along each {w.link}"
HALFWAY = "halfway {hours}"
LINK = "{start} to {end}"
LINK_BY_ROAD = "{terrain}, by {w.road}"
PACES = "Paces"

# Terrain and weather.
TERRAIN = "{W.terrain}"
SIGHT = "Can see to"
ENCOUNTER_BY_DAY = "Encounter {w.by_day}"
ENCOUNTER_BY_NIGHT = "Encounter {w.by_night}"
HAZARD = "Hazard"
FORAGING = "{W.foraging}"
HARDER = "{points} harder"
EASIER = "{points} easier"
WEATHER = "{W.weather}"
NEW_WEATHER = "Rolling new {w.weather}"
LINGERS = "Lingers"
WEATHER_DOES = "What it does"
WEATHER_IN = "In {terrain}: {text}"
AFTER_WEATHER = "The day after {weather}"

# Tables to roll on.
ROLL_HEAD = ("Result", "Chance")
ROLL_ON = "Roll on {table}."
ON_PAGE = ", page {page}"
ROLL_AGAIN = "Roll again."
NO_ENCOUNTER = "Nothing is met."
NO_HAZARD = "Nothing happens."
ROLL_DIE = "Roll {die}."
HAPPENS = "{chance} chance"
ALWAYS_HAPPENS = "always"
GONE = "gone, so roll again"
UNIQUE = "only once"
ONLY_IN = "only in {weather}"
ONLY_FOR = "only for {turns}"
ONLY_IN_AND_FOR = "only in {weather}, for {turns}"
EVERYWHERE = "Everywhere"
MOST_TERRAIN = "All but {others}"
ENCOUNTERS_IN = "{where} encounters"
NIGHT_IN = "{where} {w.by_night}"
HAZARDS_IN = "{where} hazards"
REASONS_IN = "Reasons for a wrong turn in {where}"
REASONS_IN_BOTH = "Reasons for a wrong turn in {terrain}, in {weather}"
INNER_TABLE = "{table}, row {row}"
FOR_EACH_DAY = "{label}, each day"
FOR_EACH_ENCOUNTER = "{label}, each encounter"
OWN_ROLLS = "Your own rolls"
OTHER_TABLES = "Places and other tables"
PLAIN_ROWS_WANT = "What anything with no entry wants"

# The other side.
OTHERS = "What they want"
OTHERS_NOTE = "once they see the {w.party}"
ANYTHING = "Anything"
ANYTHING_ELSE = "Anything else"
PERCEPTION = "Perception {bonus}."
NEVER_NOTICES = "Never notices."
CHANGES_STANCE = "{before}, then {stance} from {bracket}"
WANTS = "{text} They {stances}."
WANTS_NO_TEXT = "They {stances}."

# Hazards.
HAZARDS_DO = "What hazards do"
GM_DECIDES = "You decide what it does."
DAYS = ("day", "days")

# Odds.
CHASES = "Running and chasing"
CHASES_NOTE = "on a fair day, against someone who never gives up"
CHASES_HEAD = ("", "The roll", "The {w.party} gains ground", "It gets away from {start}")
CHASES_SPLIT_HEAD = ("Someone does, if it splits", "Each keeps up")
HOW_IT_ENDS = "How encounters end in {terrain}"
HOW_IT_ENDS_NOTE = "on a fair day, if the {w.party} holds one stance"
STANCE_HELD = ("If the {w.party} approaches", "If it halts", "If it disengages")
SPLIT_REACHES = "someone reaches them if it splits"
SPLIT_ESCAPES = "someone gets away if it splits"
CHANCE = "Chance"

# The gazetteer.
REGION = "The region"
IN_BRIEF = "In brief"
PLACES = "Places"
IN_HEX = "{W.hex} {label}."
SECRET = "Secret."
RESTOCKS = "Restocks {w.food}."
