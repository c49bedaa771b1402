### The words that many messages share, and how numbers are written.
### An attribute named for a mode, .ship or .starship, takes the place of its message or term in that mode.

# Where the rules for plurals, lists and numbers come from.
locale = en-GB

## What each mode calls things. Themes know these as w.party, w.by_night and so on.

-party = party
    .ship = ship
    .starship = ship
-travel = march
    .ship = sail
    .starship = burn
-travels = marches
    .ship = sails
    .starship = burns
-hex = hex
    .starship = sector
-hexes = hexes
    .starship = sectors
-terrain = terrain
    .ship = waters
    .starship = space
-road = road
    .ship = sea lane
    .starship = beacon lane
# A line of the map. -trail is what the party leaves behind it.
-path = trail
    .ship = charted course
    .starship = charted course
-link = route
    .ship = passage
-weather = weather
    .starship = conditions
-dawn = dawn
    .starship = drive start
-dusk = dusk
    .starship = drive cut
-night = night
    .starship = off-shift
-by-day = by day
    .starship = on shift
-by-night = by night
    .starship = off shift
-camp = camp
    .ship = night’s berth
    .starship = hold point
-makes-camp = makes camp
    .ship = heaves to
    .starship = cuts its drive
-in-camp = in camp
    .ship = hove to
    .starship = at rest
-food = food
    .ship = stores
    .starship = supplies
-forage = forage
    .ship = fish
    .starship = salvage
-foraging = foraging
    .ship = fishing
    .starship = salvaging
-shelter = shelter
    .ship = ride it out
    .starship = power down
-trail = trail
    .ship = wake
    .starship = ion trail
-skill = Athletics
    .ship = Sailing
    .starship = Piloting
# Read aloud when the party crosses its own trail.
-hint = There are bootprints here, a whole party’s worth. One heel has a notch in it, just like yours.
    .ship = A cask bobs past the bow, with your own cooper’s mark on it. You have been this way.
    .starship = Sensors show a fresh ion trail across your course. The drive signature is your own.
# Read aloud when no reason for a wrong turn fits.
-no-cause = The lie of the land bends the way a little at a time.
    .ship = A set in the water carries the ship off her reckoning.
    .starship = A small drift in the gyros grows with every hour.
movement-skill =
    { $system ->
        [osr] Strength
       *[d20] { -skill }
    }
looking-skill =
    { $system ->
        [osr] keeping watch
       *[d20] Perception
    }

## The game's fixed terms, as they read inside a sentence.

mode-foot = On foot
mode-ship = At sea
mode-starship = In space
paper-a4 = A4
paper-letter = Letter
bracket-horizon = Horizon
bracket-distant = Distant
bracket-closing = Closing
bracket-within-range = Within range
stance-approach = approach
stance-halt = halt
stance-disengage = disengage
gap-change-closer = closer
gap-change-further = further
gap-change-time-passes = standoff
gap-change-check-closer = chasing
gap-change-check-further = running
ending-within-range = within range
ending-out-of-sight = out of sight
ending-standoff = standoff
hazard-kind-mishap = mishap
hazard-kind-obstacle = obstacle
hazard-kind-disaster = disaster
phase-full = full
phase-new = new
wrong-turn-forward = no way on
wrong-turn-veer-right = veer right
wrong-turn-circle-right = circle right
wrong-turn-backward = double back
wrong-turn-circle-left = circle left
wrong-turn-veer-left = veer left
compass-n = north
compass-ne = north-east
compass-e = east
compass-se = south-east
compass-s = south
compass-sw = south-west
compass-w = west
compass-nw = north-west

## Numbers. A message that has $days or $hours can write { days } or { hours }.

days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
clock = { $hours }:{ $minutes }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $padded }
            }
    }
rough-hours = { $hours } h
# $unit is as the GM typed it, in the plural.
distance =
    { $count ->
        [one]
            { $kind ->
                [miles] { $count } mile
                [kilometres] { $count } kilometre
                [kilometers] { $count } kilometer
                [leagues] { $count } league
                [watches] { $count } watch
                [parsecs] { $count } parsec
                [light-seconds] { $count } light-second
                [light-years] { $count } light-year
               *[other] { $count } { $unit }
            }
       *[other] { $count } { $unit }
    }
date = { $day } { $month }
# A calendar with no year of its own counts the years of play.
date-and-year =
    { $of_play ->
        [yes] { $date }, year { $year }
       *[no] { $date } { $year }
    }
weekday-and-date = { $weekday }, { $date }
die-letter = d
chance = { $hits }-in-{ $sides }
chance-always = always
chance-never = never
target-dc = DC { $target }
target-under = d20 ≤ { $target }
target-on-die = { $target }+ on d{ $sides }
target-cannot-fail = cannot fail
target-always-fails = always fails
read-aloud = <say>“{ $text }”</say>
