"""What the site's search knows of English, and what it says."""

from travelkit.region.terms import OPEN_BRACKETS, Bracket
from travelkit.wording.labels import label

STEMMER = "EnglishStemmer"
STEMMER_FILE = "vendor/snowball/english-stemmer.js"
# The ends of stems that the stemmer leaves unlike their singulars.
PLURAL_ENDINGS = {
    "wolv": "wolf", "elv": "elf", "dwarv": "dwarf", "thiev": "thief", "calv": "calf", "knive": "knife",
    "men": "man", "mice": "mous", "gees": "goos", "oxen": "ox", "children": "child", "teeth": "tooth",
}  # fmt: skip
# Each kind is left out of a query that has other words: first those of grammar, then those of any rule.
COMMON_WORDS = (
    "a about am an and are at be being by can could did do does for from get gets getting go goes happen "
    "happens has have how i if in is it its make many me much my need of on or our per s should someone t "
    "the their them there they to us we what when where which who why will with work works would you your",
    "check checks dc dcs roll rolling rolls rule rules save skill target test tests throw",
)
SENTENCES = {
    "none": "Nothing found",
    "one": "1 result",
    "many": "{number} results",
    "best": "The best {shown} of {number} results",
    "corrected": "No page has “{typed}”, so these results are for “{instead}”.",
    "begun": "No page has “{typed}”, so these results are for words that start with it.",
    "some_words": "Nothing has all of those words, so each of these results has only some.",
}

_BRACKETS = ", ".join(label(bracket) for bracket in (*OPEN_BRACKETS, Bracket.WITHIN_RANGE))
# What players call each rule, besides its heading, by its address among the rules. A skill from another
# system or mode is here too, so that it leads to the check that this region makes in its place.
KNOWN_AS = {
    "index.html#playing": "roles, jobs",
    "index.html#who-rolls": "who rolls, dice",
    "travel-day.html#weather": "weather, conditions",
    "travel-day.html#route": "route, travel time, hours of travel",
    "travel-day.html#navigation": "navigator, navigation bonus, survival, orienteering, pathfinding",
    "travel-day.html#encounters": "random encounter, wandering monster, night encounter, encounter chance",
    "travel-day.html#hazards": "disaster, obstacle, mishap, danger",
    "travel-day.html#dusk": "camp, making camp, end of the day, nightfall",
    "travel-day.html#wrong-turns": "veer, circle, double back, off course, fail navigation, navigation fails",
    "travel-day.html#lost": "find the way, find our way again, find the way back, unlost",
    "travel-day.html#pace": "speed, travel speed, travel pace, movement rate, how far, how fast, road, "
    "miles a day, distance a day",
    "travel-day.html#hungry": "food, rations, stores, supplies, forage, fish, salvage, hunt, hunger, hungry, "
    "starve, starvation, out of food, run out of food, quartermaster",
    "travel-day.html#resting": "rest day, long rest, sleep",
    "travel-day.html#pressing-on": "night travel, travel by night, push on, fatigue, exhaustion, "
    "forced march",
    "distance-brackets.html#ladder": f"{_BRACKETS}, brackets, range, how far away",
    "distance-brackets.html#start": "encounter distance, starting distance, sight, visibility, darkness",
    "distance-brackets.html#spot": "perception, passive perception, spot, notice, see, lookout, keep watch, "
    "stealth, sneak, hide",
    "distance-brackets.html#kind": "identify, mistaken",
    "distance-brackets.html#seeming": "insight, disguise, intent",
    "distance-brackets.html#stances": "approach, halt, disengage, reaction",
    "distance-brackets.html#movement": "movement, athletics, strength, sailing, piloting, helm, group, "
    "group athletics, group strength, run, run away, flee, escape, retreat, evasion, pursuit, keep up",
    "distance-brackets.html#end": "standoff, surprise, ambush, combat, initiative",
    "distance-brackets.html#second-look": "retry, try again, reroll",
    "distance-brackets.html#harder": "modifier, penalty, difficulty, advantage, disadvantage",
    "chases.html#laggards": "split, split up, left behind",
    "chases.html#odds": "chance of escape, chance to escape, escape odds",
}
