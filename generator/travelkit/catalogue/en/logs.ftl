### The journey logs, and what a hazard costs. <strong> marks what a GM must not miss.

## Where the party is. A message that is given a position can write { where } or { spot }.

spot =
    { $spot ->
        [place-in-hex] <b>{ $place }</b> ({ $hex })
        [hex] <b>{ $hex }</b> ({ $terrain })
       *[place] <b>{ $place }</b>
    }
where =
    { $off ->
        [right] { on-the-way }, but { $aside } off to the right
        [left] { on-the-way }, but { $aside } off to the left
        [astray] { on-the-way }, but off the { -link }
       *[no] { on-the-way }
    }
on-the-way =
    { $spot ->
        [hex] in { spot }
        [before-start] <b>{ $distance }</b> back beyond the start
        [before] <b>{ $distance }</b> back beyond { $origin }
        [past-goal] <b>{ $distance }</b> past the goal
        [past] <b>{ $distance }</b> past { $goal }
        [in-terrain] in { $terrain }
        [on-link] between { $origin } and { $goal }
        [level] level with { $goal }
        [between] <b>{ $distance }</b> from { $origin } towards { $goal }
        [into] <b>{ $distance }</b> into { $terrain }
        [edge] at the edge of { $terrain }
       *[place] at { spot }
    }

## A day's events

log-starts =
    { $lost ->
        [yes] The { -party } starts the day { where }, and is still <strong>lost</strong>.
       *[no] The { -party } starts the day { where }.
    }
log-reaches = The { -party } reaches { spot }.
log-is-now = The { -party } is now { where }.
log-enters =
    { $way ->
        [road] The { -party } follows the { -road } to { spot }.
        [trail] The { -party } follows the { -path } to { spot }.
        [river] The { -party } follows the river to { spot }.
       *[off-road] The { -party } enters { spot }.
    }
log-has-come =
    { $way ->
        [road] The { -party } has followed the { -road } through { $terrain }, and is now { where }.
        [river] The { -party } has followed the river through { $terrain }, and is now { where }.
       *[off-road] The { -party } has come through { $terrain }, and is now { where }.
    }
log-by-way-of = It comes by way of { $hexes }.
log-believes = It believes that it is { where }.
log-arrives = The { -party } <strong>arrives</strong> at { spot }.
log-arrives-at-the-end = The { -party } <strong>arrives</strong> at the end of its journey.
log-barred =
    { $barrier ->
        [weather] The { -party } <strong>stops for the day</strong>, held by the { -weather }.
        [edge] The { -party } <strong>stops for the day</strong> at the edge of the map.
       *[impassable] The { -party } <strong>stops for the day</strong>, as its way is barred by { $ahead }.
    }
log-camps = The { -party } { -makes-camp } { where }.
log-lost = It is <strong>lost</strong>.
log-lost-in-luck = It is <strong>lost</strong>, though by luck it is where it believes.
log-safe = { $place } is <b>safe</b>, so the { -party } meets nothing while it is stopped there.
log-food-left =
    { $days ->
        [0] It has <b>no { -food }</b> left.
       *[other] It has <b>{ days } of { -food }</b> left.
    }
log-restocks = The { -party } restocks at { $place }, and now has { days } of { -food }.
log-goes-without = The { -party } has <strong>no { -food }</strong>. There is nothing to be had here, so it goes without.
log-foraging =
    { $days ->
        [0] The { -party } spends { $foraging_hours } hours { -foraging }, and gains nothing.
       *[other] The { -party } spends { $foraging_hours } hours { -foraging }, and gains { days } of { -food }.
    }
log-forages =
    The { -party } has <strong>no { -food }</strong>.
    { $days ->
        [0] It spends { $foraging_hours } hours { -foraging }, and gains nothing.
       *[other] It spends { $foraging_hours } hours { -foraging }, and gains { days } of { -food }.
    }
# $name ends with a full stop of its own.
log-hazard = A <strong>hazard</strong> strikes: <b>{ $name }</b>
log-event =
    { $when ->
        [place] There is an <strong>event</strong> at { $place }: <b>{ $name }</b>
        [night] There is an <strong>event</strong> { -by-night }: <b>{ $name }</b>
       *[day] There is an <strong>event</strong>: <b>{ $name }</b>
    }
log-encounter =
    { $when ->
        [place] There is an <strong>encounter</strong> at { $place }: <b>{ $name }</b>
        [night] There is an <strong>encounter</strong> { -by-night }: <b>{ $name }</b>
        [camp] There is an <strong>encounter</strong> while the { -party } is stopped: <b>{ $name }</b>
       *[day] There is an <strong>encounter</strong>: <b>{ $name }</b>
    }
log-in-zone =
    { $along ->
        [yes] This is along { $zone }.
       *[no] This is in { $zone }.
    }
log-see-card = See <a:card>Card { $number }</a>.

## Navigation

log-navigation =
    { $passed ->
        [yes] The Navigator <b>passes</b> the check for { $terrain }.
       *[no] The Navigator <b>fails</b> the check for { $terrain }.
    }
log-nobody-stays-lost = Nobody stays lost in { $terrain }.
log-own-trail = The { -party } crosses its own { -trail }. <say>“{ -hint }”</say>
log-second-check =
    { $passed ->
        [yes] The Navigator <b>passes</b> a second check.
       *[no] The Navigator <b>fails</b> a second check.
    }
log-found =
    { $how ->
        [road] The { -party } comes to the { -road }, and <strong>finds its way</strong>.
        [river] The { -party } comes to the river, and <strong>finds its way</strong>.
        [place] The { -party } knows this place, and <strong>finds its way</strong>.
        [trail] The { -party } sees what it has done, and <strong>finds its way</strong>.
        [not-there] The { -party } should have arrived by now, and has not. It stops for the day, and <strong>finds its way</strong>.
       *[dawn] The { -party } works out where it is, and <strong>finds its way</strong>.
    }
log-wrong-turn = <strong>Wrong turn. { turn-happens }</strong>
log-meant-to-go = It meant to go { $heading }.
log-no-wrong-turn =
    { $why ->
        [arrived] The failed check brings no wrong turn, as the { -party } has already arrived.
        [stopped] The failed check brings no wrong turn, as the { -party } has stopped for the day.
        [road] The failed check brings no wrong turn, as the { -party } is following the { -road }.
        [river] The failed check brings no wrong turn, as the { -party } is following the river.
        [nobody-gets-lost] The failed check brings no wrong turn, as the { -party } is heading into { $terrain }, where nobody gets lost.
       *[dusk] The failed check brings no wrong turn, as the day’s travel is over.
    }
log-no-wrong-turn-at-a-stop =
    The failed check brings no wrong turn, as the { -party } is on its last step to { spot }, which it cannot
    fail to find.

## What a hazard costs

hazard-kind = ({ $kind })
hazard-harm = <b>Harm:</b> { $text }
hazard-gear = <b>Gear:</b> { $text }
hazard-setback = <b>Setback:</b> { $text }
hazard-costs-food = It costs { days } of { -food }.
hazard-costs-all-food = It costs { days } of { -food }, which is all there was.
hazard-no-food-to-spoil = The { -party } has no { -food } left for it to spoil.
hazard-forces-turn = It forces a wrong turn.
hazard-stops = The { -party } must stop for { hours }.
hazard-stops-till-dusk = The { -party } must stop for the rest of the day.
hazard-after-travel = It costs no time, as the day’s travel is over.
hazard-no-time = It costs no time.
hazard-goes-round = Going round it forces a wrong turn. The players could instead stop and { -shelter } for { hours }.
hazard-could-go-round = The players could instead go round, which forces a wrong turn. If they do, this is the turn: { turn-happens }
hazard-may-be-the-reason =
    <alert>If the grid also gives the { -party } a wrong turn at this hour,</alert> use only the grid’s turn, and stop
    reading here. This hazard is the reason for it.
hazard-may-be-the-reason-at =
    <alert>If it is { $time } and the grid gives the { -party } a wrong turn,</alert> use only the grid’s turn, and stop
    reading here. This hazard is the reason for it.
hazard-otherwise = <alert>Otherwise,</alert> read on.
hazard-delays = The { -party } <b>stops for { hours }</b>.
hazard-stops-or-turns = Either the { -party } <b>stops for { hours }</b>, or the players choose to go round. Any other cost stands.
hazard-if-going-round = Going round brings this wrong turn.
hazard-turns-anywhere = It forces a wrong turn, even on a { -road }.

## A day's heading and its last line

log-day = Day { $number }
log-event-at = <b>{ $time }:</b>
log-watch = Watch { $number }
log-card = Card { $number }
log-card-time =
    { $night ->
        [yes] Day { $number }, { -by-night }, at { $time }
       *[no] Day { $number } at { $time }
    }
weather-in-terrain = <b>In { $terrain }:</b> <say>{ $text }</say>
moon-is =
    { $phase ->
        [new] { $moon } is new.
       *[full] { $moon } is full.
    }
almanac-day =
    { $named ->
        [date] { $date } (day { $number })
        [season] { $season }, day { $number }
       *[number] day { $number }
    }
log-food-at-dusk = At { -dusk } the { -party } has { days } of { -food } left.
log-not-in-almanac =
    Today is <b>{ almanac-day }</b>, which is not in the almanac.
    { $named ->
        [season] To travel anywhere else, print “The next days” from this day and season.
       *[other] To travel anywhere else, print “The next days” from this day.
    }
log-almanac-today =
    { $arrived ->
        [yes] To go on from here, turn to the almanac, where today is <a:day><b>{ almanac-day }</b></a>.
       *[no] If the players leave the route, turn to the almanac, where today is <a:day><b>{ almanac-day }</b></a>.
    }
log-almanac-tomorrow =
    { $arrived ->
        [yes] To go on from here, use the almanac’s <a:day><b>{ almanac-day }</b></a> for tomorrow.
       *[no] If the players leave the route, use the almanac’s <a:day><b>{ almanac-day }</b></a> for tomorrow.
    }

## The plan, the forecast and the costs

log-run = { $journey }, run { $run }
log-travels = The { -party } travels from { $origin } to { $goal }.
log-travels-via = The { -party } travels from { $origin }, by way of { $via }, to { $goal }.
log-crosses-each = The { -party } crosses each kind of { -terrain } in turn.
log-sets-out = It sets out on { $date }.
log-season = The season is { $season }.
log-pace = Its pace is <b>{ $pace }</b>.
log-plans =
    { $food ->
        [one] It plans on <b>{ days }</b>, and carries { $food } day of { -food }.
       *[other] It plans on <b>{ days }</b>, and carries { $food } days of { -food }.
    }
log-this-time =
    { $arrived ->
        [yes] This time it arrives on <b><nobr>day { $number }</nobr></b>.
       *[no] This time it has still not arrived by <b><nobr>day { $number }</nobr></b>.
    }
forecast-title = Forecast <aside>from rolling this journey { $runs } times</aside>
forecast-days = How many days it takes
forecast-over = More than half the time, the journey takes <b>over { days }</b>.
forecast-median = Half the time, the journey takes at most <b>{ days }</b>.
forecast-usual = Nine times in ten, it takes at most <b>{ days }</b>.
forecast-gives-up = The { -party } gives up <b>{ $share }</b> of the time.
forecast-lost = The { -party } gets lost on the way <b>{ $share }</b> of the time.
forecast-food = Nine times in ten, it is enough to carry <b>{ days } of { -food }</b>.
costs-title = What it cost <aside>against the plan</aside>
costs-gives-up = The { -party } <b>gives up</b> short of its goal, { days } after it was due.
# $more is yes if the journey took more than was planned.
costs-days =
    { $days ->
        [0] The { -party } arrives <b>on time</b>.
       *[other]
            { $more ->
                [yes] The { -party } arrives <b>{ days } late</b>.
               *[no] The { -party } arrives <b>{ days } early</b>.
            }
    }
costs-food =
    { $days ->
        [0] It needs no extra { -food }.
       *[other]
            { $more ->
                [yes] It needs <b>{ days } of extra { -food }</b>.
               *[no] It saves <b>{ days } of { -food }</b>.
            }
    }
costs-checks =
    { $checks ->
        [0] It faces no extra encounter checks.
       *[other]
            { $more ->
                [yes] It faces <b>{ encounter-checks } more</b> than planned.
               *[no] It faces <b>{ encounter-checks } fewer</b> than planned.
            }
    }
encounter-checks =
    { $checks ->
        [one] { $checks } encounter check
       *[other] { $checks } encounter checks
    }
costs-astray-often = It goes off its way on <b>{ days }</b>. Each of them says where it ends.
costs-astray = It goes off its way on <a:day>day { $number }</a>, and ends that day { where }.
