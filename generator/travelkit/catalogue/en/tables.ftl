### The GM screen and the reference tables, which share most of their tables.
### A -note is printed small, beside a table's title.

## The screen's panels

screen-country = { CAPITAL(-terrain) } and { -weather }
screen-to-roll = Tables to roll on
screen-country-and-to-roll = { CAPITAL(-terrain) }, { -weather } and tables to roll on
screen-others = Creatures and hazards
# Beside the title of a panel or a table that runs on from the one before.
screen-continued = continued
screen-rest-in-tables = The rest is in the reference tables.

## The procedures

screen-each-day = Each day
screen-each-encounter = Each encounter
screen-wrong-turns = Wrong turns
screen-wrong-turn = { CAPITAL($turn) }
screen-lost-and-found = Lost and found
screen-four-brackets = The four brackets
screen-stances-note = what happens to the gap
screen-party-rolls = What the players roll
# The headings over what each of them rolls, and over their own number for it.
screen-rolls = Rolls
screen-bonus =
    { $system ->
        [osr] Score
       *[d20] Bonus
    }
screen-navigator = Navigator
screen-navigator-roll = The target for the { -terrain }
screen-lookout = Lookout
screen-lookout-roll = Perception, DC { $perception_dc }
screen-helm = Helm

## The chapters of the reference tables

tables-standfirst =
    Use these when you want to roll your own dice. The odds are exact, then rounded to a whole percentage. A name
    written [like this] is another table to roll on.
tables-odds-count-gone = The odds still count what is gone, so the rest may be likelier than shown.
tables-travel = Travel
tables-weather = { CAPITAL(-weather) }
tables-own-rolls = Your own rolls
tables-other = Places and other tables
tables-bestiary = Bestiary
tables-hazards = Hazards

## Travel times. $unit is the GM's, such as Miles, and $pace is the name of a pace.

tables-hours-a-hex = Hours to enter a { -hex }
tables-hours-a-hex-at-pace = Hours to enter a { -hex } ({ $pace })
tables-distance-a-day = { $unit } a day
tables-distance-a-day-at-pace = { $unit } a day ({ $pace })
tables-hours-a-link = Hours along each { -link }
tables-hours-a-link-at-pace = Hours along each { -link } ({ $pace })
tables-target-note = and the Navigator’s target
tables-target-and-bonus-note = and the Navigator’s target, with their bonus counted
tables-pace-note = where it differs from the usual pace
tables-fails = fails { $chance }
tables-no-travel = no travel
tables-no-roll = no roll
# Heads a column for too many kinds of weather to name.
tables-other-weather = Any other
tables-any-weather = In any { -weather }
tables-way =
    { $way ->
        [trail] { CAPITAL(-path) }
        [river] River
        [port] Port
       *[road] { CAPITAL(-road) }
    }
tables-way-in =
    { $way ->
        [road] { CAPITAL(-road) } in { $terrain }
        [trail] { CAPITAL(-path) } in { $terrain }
        [river] River in { $terrain }
        [port] Port in { $terrain }
       *[off-road] { $terrain }
    }
tables-link = { $start } to { $end }
tables-link-by-road = { $terrain }, by { -road }
tables-halfway = halfway { $duration }
tables-paces = Paces

## Terrain and weather

tables-terrain = { CAPITAL(-terrain) }
tables-zones = Zones
tables-zones-note = all else is as in the { -terrain }
tables-zone-chance =
    { $check ->
        [day] Encounter { -by-day }: { $chance }.
        [night] Encounter { -by-night }: { $chance }.
       *[hazard] Hazard: { $chance }.
    }
tables-zone-chance-in =
    { $check ->
        [day] Encounter { -by-day } in { $terrains }: { $chance }.
        [night] Encounter { -by-night } in { $terrains }: { $chance }.
       *[hazard] Hazard in { $terrains }: { $chance }.
    }
tables-zone-encounters =
    { $by_day ->
        [yes] Encounters come from its own table.
       *[no] Encounters { -by-night } come from its own table.
    }
tables-zone-share =
    { $by_day ->
        [yes] An encounter has a { $share } chance to come from its own table, and otherwise comes from the { -terrain }’s.
       *[no] An encounter { -by-night } has a { $share } chance to come from its own table, and otherwise comes from the { -terrain }’s.
    }
tables-zone-hazards = Hazards come from its own table.
tables-zone-table =
    { $list ->
        [encounters] { $zone }: encounters
        [night] { $zone }: encounters { -by-night }
       *[hazards] { $zone }: hazards
    }
tables-column-day = Encounter { -by-day }
tables-column-night = Encounter { -by-night }
tables-column-hazard = Hazard
tables-column-foraging = { CAPITAL(-foraging) }
tables-forage-by-chance = { $chance } to find { days }
tables-column-sight = Can see to
tables-column-looking = { CAPITAL(looking-skill) }
tables-column-movement = { CAPITAL(movement-skill) }
tables-harder = { $points } harder
tables-easier = { $points } easier
tables-new-weather = Rolling new { -weather }
tables-lingers = Lingers
tables-weather-does = What it does
tables-weather-text = <say>{ $text }</say>
tables-weather-text-in = In { $terrain }: <say>{ $text }</say>

## What a pace does. $speed is a share of the usual speed, and $terrain is a list of names.

pace-speed =
    { $change ->
        [faster] The { -party } goes at { $speed } times the usual speed.
       *[slower] The { -party } goes at { $speed } speed.
    }
pace-river =
    { $change ->
        [faster] The { -party } can follow a river at { $speed } times the usual speed, with no need to navigate.
        [none] The { -party } can follow a river at full speed, with no need to navigate.
       *[slower] The { -party } can follow a river at { $speed } speed, with no need to navigate.
    }
pace-road =
    { $change ->
        [stopped] The { -party } cannot use a { -road }.
        [faster] The { -party } follows a { -road } at { $speed } times the usual speed.
        [none] The { -party } follows a { -road } at the usual speed for easy going.
       *[slower] The { -party } follows a { -road } at { $speed } speed.
    }
pace-crosses =
    { $change ->
        [faster] The { -party } crosses { $terrain } at { $speed } times the usual speed.
        [none] The { -party } crosses { $terrain } at full speed.
       *[slower] The { -party } crosses { $terrain } at { $speed } speed.
    }
pace-cannot-cross = The { -party } cannot cross { $terrain }.

## What weather does; a pace or a creature can make a check harder too.
## Each has an -in form, for the terrain in which the weather does something else.

effect-speed =
    { $change ->
        [stopped] Nobody can travel.
        [faster] Travel is at { $speed } times the usual speed.
       *[slower] Travel is at { $speed } speed.
    }
effect-speed-in =
    { $change ->
        [stopped] In { $terrain }, nobody can travel.
        [faster] In { $terrain }, travel is at { $speed } times the usual speed.
        [none] In { $terrain }, travel is at full speed.
       *[slower] In { $terrain }, travel is at { $speed } speed.
    }
effect-sight =
    { $sight ->
        [within-range] Nothing is seen until it is Within range.
       *[other] Nobody sees past { $sight }.
    }
effect-sight-in =
    { $sight ->
        [horizon] In { $terrain }, the view is clear.
        [within-range] In { $terrain }, nothing is seen until it is Within range.
       *[other] In { $terrain }, nobody sees past { $sight }.
    }
effect-navigation =
    { $change ->
        [easier] Navigation is { $points } easier.
       *[harder] Navigation is { $points } harder.
    }
effect-navigation-in =
    { $change ->
        [easier] In { $terrain }, navigation is { $points } easier.
        [none] In { $terrain }, navigation is no harder.
       *[harder] In { $terrain }, navigation is { $points } harder.
    }
effect-looking =
    { $change ->
        [easier] { CAPITAL(looking-skill) } is { $points } easier.
       *[harder] { CAPITAL(looking-skill) } is { $points } harder.
    }
effect-looking-in =
    { $change ->
        [easier] In { $terrain }, { looking-skill } is { $points } easier.
        [none] In { $terrain }, { looking-skill } is no harder.
       *[harder] In { $terrain }, { looking-skill } is { $points } harder.
    }
effect-movement =
    { $change ->
        [easier] { CAPITAL(movement-skill) } is { $points } easier.
       *[harder] { CAPITAL(movement-skill) } is { $points } harder.
    }
effect-movement-in =
    { $change ->
        [easier] In { $terrain }, { movement-skill } is { $points } easier.
        [none] In { $terrain }, { movement-skill } is no harder.
       *[harder] In { $terrain }, { movement-skill } is { $points } harder.
    }

## The titles of tables to roll on. $terrain lists where a table is used or, for all-but, where it is not.

tables-encounters-in =
    { $where ->
        [everywhere] Everywhere encounters
        [all-but] All but { $terrain } encounters
       *[named] { $terrain } encounters
    }
tables-night-in =
    { $where ->
        [everywhere] Everywhere { -by-night }
        [all-but] All but { $terrain } { -by-night }
       *[named] { $terrain } { -by-night }
    }
tables-hazards-in =
    { $where ->
        [everywhere] Everywhere hazards
        [all-but] All but { $terrain } hazards
       *[named] { $terrain } hazards
    }
tables-after-weather = The day after { $weather }
tables-reasons-in-terrain = Reasons for a wrong turn in { $terrain }
tables-reasons-in-weather = Reasons for a wrong turn in { $weather }
tables-reasons-in-both = Reasons for a wrong turn in { $terrain }, in { $weather }
# A table with no name, inside a row of another.
tables-inner = { $table }, row { $row }
tables-each-day = { $name }, each day
tables-each-encounter = { $name }, each encounter
tables-each-encounter-in = { $name }, each encounter in { $terrain }
tables-plain-rows-want = What anything with no entry does
# The chance of rolling on a table at all, and the die to roll on it.
tables-chance-note =
    { $always ->
        [yes] always
       *[no] { $chance } chance
    }
tables-chance-and-die-note = { tables-chance-note }, { $die }

## Their rows

tables-result = Result
tables-chance = Chance
tables-roll-die = Roll { $die }.
tables-roll-again = Roll again.
tables-roll-on = Roll on { $table }.
# What is between $paper and $end is left out on a screen.
tables-roll-on-page = Roll on { $table }<paper>, page { $page }</paper>.
tables-no-encounter = Nothing is met.
tables-no-hazard = Nothing happens.
tables-row-gone = (gone, so roll again)
tables-row-unique = (only once)
tables-row-only = (only { $when })
tables-if-unfit =
    { $odds ->
        [yes] If a row does not fit the day, start the whole roll again. Each chance is for the days when its row fits, and is highest when fewest others do.
       *[no] If a row does not fit the day, start the whole roll again.
    }
tables-chance-range = { $least }–{ $most }
# Each follows "only".
limit-season = in { $seasons }
limit-weather = in { $weather }
limit-time =
    { $time ->
        [night] { -by-night }
       *[day] { -by-day }
    }
limit-moon =
    { $phase ->
        [new] when { $moons } is new
       *[full] when { $moons } is full
    }
limit-any-moon =
    { $phase ->
        [new] at new moon
       *[full] at full moon
    }
tables-only-in = (only in { $weather })
tables-only-for = (only for { $turns })
tables-only-in-and-for = (only in { $weather }, for { $turns })

## Creatures

# Not printed: the words that alphabetical order skips at the start of a name. For l’, write l.
tables-articles = a an the
screen-wants-note = once they see the { -party }
screen-usual-wants =
    { $others ->
        [yes] Any other creature of the bestiary
       *[no] Any creature of the bestiary
    }
tables-usual-wants = Any creature that has no motives of its own below
screen-anything = Anything
screen-anything-else = Anything else
tables-gone = <alert>Gone, and cannot come up again.</alert>
tables-unique = <b>Comes up only once.</b>
tables-harmless = Harmless.
tables-number = There are { $number }.
tables-hit-points = Hit points { $hp }.
tables-perception = Perception { $bonus }.
tables-never-notices = Never notices.
tables-they-want = They want
# $first, $second and $third are stances.
tables-one-stance = They <b>{ $first }</b>.
tables-two-stances = They <b>{ $first }</b>, then <b>{ $second }</b> from { $bracket }.
tables-three-stances = They <b>{ $first }</b>, then <b>{ $second }</b> from Distant, then <b>{ $third }</b> from Closing.
tables-if-mistaken = <aside>If the Lookout is mistaken,</aside> { read-aloud }

## Hazards. $hours can be dice.

screen-hazards-do = What hazards do
screen-gm-decides = You decide what it does.
tables-hazard-kind = { CAPITAL($kind) }
tables-costs-hours = It costs { hours }.
tables-costs-hours-or-turn = It costs { hours }, or forces a wrong turn.

## Odds

tables-chases = Running and chasing
tables-chases-note = on a fair day, against someone who never gives up
tables-chases-roll = The roll
tables-chases-gains = The { -party } gains ground
tables-chases-escapes = It gets away from { $chase_start }
tables-chases-split = Someone does, if it splits
tables-chases-each = Each keeps up
tables-endings = How encounters end in { $terrain }
tables-endings-note = on a fair day, if the { -party } holds one stance
tables-stance-held =
    { $stance ->
        [approach] If the { -party } approaches
        [halt] If it halts
       *[disengage] If it disengages
    }
tables-split-ending =
    { $stance ->
        [approach] someone reaches them if it splits
       *[disengage] someone gets away if it splits
    }
