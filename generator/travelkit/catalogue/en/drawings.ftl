### The words on maps, flowcharts and other drawings. Room is short on all of them.
### A message that ends in -picture is not printed: a screen reader says it in place of the drawing.

## The sheets of a map

map-title = Map
map-key = Key
map-overview = Overview of { $count } sheets
# $first and $last are the numbers of hexes.
map-hex-sheet = Sheet { $number } of { $count }: { $first } to { $last }
map-crawl-sheet = Sheet { $number } of { $count }: from { $place }
map-unnamed-places = Places with no room for a name
map-blank-picture = Blank hex sheet
# A place that has links on another sheet too.
map-place-continues = { $place } (continues)

## A map's key

# The letter on the compass.
map-north = N
map-hex-size = 1 { -hex } = { $size }
map-distances = Distance in { $unit }
map-link-hours = { $hours } ({ $length })
map-hours-and-distances = Hours on a fair day (distance in { $unit })
map-impassable = { $terrain } (impassable)
map-only-at-pace = { $terrain } (only by { $paces })
map-unexplored = Not yet explored
map-road =
    { $secret ->
        [yes] Secret { -road }
       *[no] { CAPITAL(-road) }
    }
map-trail = { CAPITAL(-path) }
map-link =
    { $secret ->
        [yes] Secret { -link }
       *[no] { CAPITAL(-link) }
    }
map-river =
    { $secret ->
        [yes] Secret river
       *[no] River
    }
map-river-as-route = River (a route by { $paces })
map-canyon = Canyon
map-border = Border
map-place =
    { $secret ->
        [yes] Secret place
       *[no] Known place
    }
map-symbol-site = Site
map-symbol-house = House
map-symbol-village = Village
map-symbol-town = Town
map-symbol-city = City
map-symbol-tower = Tower
map-symbol-keep = Keep
map-symbol-castle = Castle
map-symbol-shrine = Shrine
map-symbol-temple = Temple
map-symbol-pyramid = Pyramid
map-symbol-ruin = Ruin
map-symbol-cave = Cave
map-symbol-mine = Mine
map-symbol-camp = Camp
map-symbol-bridge = Bridge
map-symbol-stones = Stones
map-symbol-port = Port
map-symbol-lighthouse = Lighthouse
map-symbol-wreck = Wreck
map-symbol-station = Station
map-symbol-planet = Planet
map-symbol-derelict = Derelict
map-symbol-beacon = Beacon
map-symbol-gate = Gate

## The maps in a journey's log

map-route = Route map
map-route-part = Part { $number } of { $count } of the route
map-route-diagram = Route diagram
map-planned-route = Planned route
map-true-route = Where the { -party } went
map-believed-route = Where it thought it was
map-end-of-day = Where that day ended

## The map of the next days

map-reach-picture = A map of where the { -party } is
map-party-here = The { -party }
map-party-toward = Part way to { $to }
map-party-on-link = The { -party }, on its way
map-party-thinks = Where it thinks it is
map-party-here-and-thinks = The { -party }, and where it thinks it is
map-party-thinks-going = Where it thinks it is going
map-north-arrow = North
map-compass-n = { map-north }
map-compass-ne = NE
map-compass-e = E
map-compass-se = SE
map-compass-s = S
map-compass-sw = SW
map-compass-w = W
map-compass-nw = NW
map-nearest-only = This is only what lies near the { -party }. The GM’s map has the rest.
map-place-in-hex = { $place } ({ $hex })
map-names-left-out = There is no room here to name { $places }.
map-many-names-left-out = Some places have no room for a name here. The GM’s map names them.

## Smaller drawings

drawing-cover-picture = Hexes of the region’s terrain
drawing-histogram-picture = Share of runs by days taken
drawing-rose-picture = Wrong turns
drawing-intended-heading = Intended heading
# A stance, a wrong turn or a change in the gap, standing alone.
drawing-term = { CAPITAL($term) }

## The flowchart of a day. A box has a heading, and most have a rule under it.

chart-day-picture = { procedure-day }, as a flowchart
chart-yes = Yes
chart-no = No
chart-dawn = { CAPITAL(-dawn) }
chart-on-the-way = On the way
chart-wherever = Wherever it really is
chart-next-day = The next day
chart-weather = Roll the { -weather }
chart-navigation = Does the Navigator pass?
chart-when = A wrong turn is coming
chart-where = Which way? Roll d6
chart-turn = { $roll } { CAPITAL($turn) }
chart-travel = The { -party } keeps to its way
chart-found = Does it find its way?
chart-found-note = Either of these will do. { rule-found-landmark } { rule-found-trail }
chart-lost = The { -party } is lost
chart-checks = Encounters and hazards
chart-checks-note = { rule-encounter-checks } { rule-hazard-check }
chart-day-ends = The day ends

## The flowchart of the brackets

chart-brackets-picture = { procedure-brackets }, as a flowchart
chart-start = Start as far off as anyone can see
chart-start-note = { rule-night-sight } Any further, and they are out of sight.
# Over the two rails of the ladder.
chart-party = The { -party }
chart-they = They
# What settles bracket-question.
chart-rung =
    { $bracket ->
        [horizon] { rule-spot }
        [distant] { rule-kind-check }
        [closing] { rule-seeming-check }
       *[within-range] { rule-surprise }
    }
chart-each-bracket = At each bracket
chart-next-bracket = Again at the new bracket
chart-look = Look
chart-look-note = Settle who sees whom, and then this bracket’s own question.
chart-choose = Choose stances
chart-pass =
    { $half_is_enough ->
        [yes] Half keep up
       *[no] All keep up
    }
    .ship = A pass
    .starship = A pass
chart-pass-note = The { -party } gains ground.
chart-split =
    { $half_is_enough ->
        [yes] Fewer keep up
       *[no] Some lag
    }
chart-split-note = The party splits, or stays together and loses ground.
chart-fail = All lag
    .ship = A failure
    .starship = A failure
chart-fail-note = The { -party } loses ground.
