### Each rule of the two procedures, worded once: rule-NAME, with a rule-NAME-title. A rule that needs more
### has one rule-NAME-long, which follows the short form among the site's rulings.
### Any message can use the region's numbers, such as $perception_dc and $travel_hours.

procedure-day = The travel day
procedure-brackets = Distance brackets
procedure-rare = If it comes up

## The travel day

rule-weather-title = { CAPITAL(-weather) }
rule-weather = Roll the chance that yesterday’s { -weather } will linger. Failing that, roll for new { -weather }.
rule-route-title = The way
rule-route =
    { $paces ->
        [yes] The players choose their way and their pace.
       *[no] The players choose their way.
    }
    The { -party } { -travels } for { $travel_hours } hours.
rule-navigation-title = Navigation
rule-navigation =
    The Navigator rolls once, against the target for the hardest { -terrain } on today’s way.
    { $system ->
        [osr] { rule-no-roll }
       *[d20] Add the Navigator’s bonus against a DC. { rule-no-roll }
    }
rule-navigation-long = A lost { -party } checks against the { -terrain } that it is really in.
rule-settled-title = Settled at { -dawn }
rule-settled = Navigation is settled at { -dawn }, by the players’ plan or else their first step, even if they later change their minds.
rule-no-roll =
    { $rivers ->
        [yes] A { -road } needs no roll, nor does a river that the { -party } can follow.
       *[no] A { -road } needs no roll.
    }{ $trails ->
        [yes] { " " }On a { -path }, the Navigator rolls as usual.
       *[no] { "" }
    }
rule-when-title = When
rule-when = If the Navigator fails, the { -party } takes a wrong turn. { rule-when-hour }
rule-when-hour = Roll d{ $travel_hours } to see how many hours after { -dawn } it comes.
rule-where-title = Which way
rule-where = Roll d6 to see which way the { -party } turns. It keeps that up until { -dusk }, unless it finds its way.
rule-why-title = Why
rule-why = Blame the { -weather } if the check would have passed on a fair day. Otherwise blame the { -terrain } ahead.
rule-why-long = A hazard that turns the { -party } comes before either. The day’s own d6 then gives the way.
rule-encounters-title = Encounters
rule-encounters = { rule-encounter-checks } Use the chance and the table for the { -terrain } where the { -party } really is.
rule-encounter-checks =
    { $cadence ->
        [watch]
            Check for an encounter in each { $watch_hours }-hour watch, and roll for its hour.{ $dusk_splits_watch ->
                [yes] { " " }If that is later than { -dusk }, it is a check { -by-night }.
               *[no] { "" }
            }
        [hex]
            { $on_hexes ->
                [no] Check for an encounter halfway along each { -link }, and once { -by-night }.
               *[yes] Check for an encounter on entering each { -hex }, and once { -by-night }.
            }
       *[counted]
            { $day_checks ->
                [0]
                    { $night_checks ->
                        [0] There are no encounter checks on the way.
                       *[other] Check for an encounter { times-by-night }, and roll d{ $night_hours } for its hour.
                    }
               *[other]
                    { $night_checks ->
                        [0] Check for an encounter { times-by-day }, and roll d{ $travel_hours } for its hour.
                       *[other] Check for an encounter { times-by-day } and { times-by-night }, and { roll-either-hour }.
                    }
            }
    }
roll-either-hour =
    { $even_day ->
        [yes] roll d{ $travel_hours } for its hour
       *[no] roll for its hour: d{ $travel_hours } after { -dawn }, or d{ $night_hours } after { -dusk }
    }
times-by-day =
    { $day_checks ->
        [1] once { -by-day }
        [2] twice { -by-day }
       *[other] { $day_checks } times { -by-day }
    }
times-by-night =
    { $night_checks ->
        [1] once { -by-night }
        [2] twice { -by-night }
       *[other] { $night_checks } times { -by-night }
    }
rule-hazards-title = Hazards
rule-hazards =
    { rule-hazard-check }
    { $navigation ->
        [no] Roll d{ $travel_hours } for its hour.
       *[yes] Roll d{ $travel_hours } for its hour, or use the hour of the wrong turn if there is one.
    }
rule-hazard-check = Check once for a hazard.
rule-dusk-title = { CAPITAL(-dusk) }
rule-dusk = The { -party } { -makes-camp } and uses up a day of { -food }.

## Moving

rule-usual-pace-title = The usual pace
rule-usual-pace =
    The source gives a slower pace for large { -hexes } than for small ones. We keep both, and count a
    { -hex } as large from a size of { $large_hex }.
rule-part-way-title = Part way
rule-part-way =
    The { -party } is in the last { -hex } that it finished entering. It picks up an unfinished step the next
    day, if it still means to go that way.
rule-point-crawls-title = Point crawls
rule-point-crawls =
    The day runs as it does on a map. The { -party } is so far along a { -link } and so far off it, and the
    { -terrain } on either side is the { -link }’s own.
rule-speed-title = Speed
rule-speed =
    Multiply the day’s distance by the speed of the { -terrain } being entered, or by { $road_speed } along a
    { -road }, and then by the speed of the { -weather }.
rule-paces-title = Paces
rule-paces = A pace multiplies every speed, on a { -road } too, and may make navigation harder or easier.
rule-trails-title = Along a { -path }
rule-trails =
    A { -path } replaces the speed of the { -terrain } with { $trail_speed }. It is not a { -road }: the Navigator
    rolls as usual, the { -party } can take a wrong turn, and coming to one does not set a lost { -party } right.
rule-rivers-title = Rivers
rule-rivers =
    A river counts as a { -road } in every rule, for a pace that can follow it. Where both run, the { -party }
    takes the quicker.
rule-no-way-title = No way through
rule-no-way =
    Where the speed is 0, the { -party } can enter only by { -road }, or at speed 1 to reach one of its own
    stops, which needs no navigation. Where the { -weather } would bring its speed to 0, it stops for the day.
rule-same-hour-title = In the same hour
rule-same-hour = Time is never rounded. Within one hour a step comes first, then a hazard, then a wrong turn, then an encounter.
rule-plan-title = The plan
rule-plan =
    The { -party } means to take the way through its stops that is quickest on a fair day, and part of a day
    counts as a planned day.{ $on_hexes ->
        [no] { "" }
       *[yes] { " " }Between equals it takes the step nearest its goal, and then the first clockwise from north.
    }
rule-arrival-title = Arrival
rule-arrival = Once no stop remains, reaching the destination ends the journey, even by accident.
rule-arrival-long = Its log ends there too.
rule-giving-up-title = Giving up
rule-giving-up = A journey is given up after { $give_up_factor } times its planned days and { $give_up_extra } more.
rule-stopped-title = Stopping
rule-stopped = A { -party } that has arrived, or has stopped for the day, rests for as long as it stays.
rule-stopped-long = Within one hour the step comes first, so it has arrived before that hour’s hazard.
rule-safe-title = Safe places
rule-safe = A { -party } that rests at a safe place meets no encounter or hazard.
rule-safe-long =
    Passing through is not stopping. The place’s own table is still checked on entering, and what it gives is
    met outside.
rule-secret-place-title = Secret places
rule-secret-place =
    { $on_hexes ->
        [yes] The { -party } finds a secret place if it enters the { -hex } looking for it, or if the GM says so.
       *[no] The { -party } finds a secret place if it comes there looking for it, or if the GM says so.
    }
rule-secret-place-long = A secret place that has { -food }, or is a safe place, is found even without looking.
rule-resting-title = Resting
rule-resting =
    A { -party } that rests takes no wrong turn, and may { -forage }. It meets encounters { -in-camp }, and of hazards
    only disasters.
rule-resting-long = The Navigator makes no check that day.
rule-pressing-on-title = Pressing on
rule-pressing-on =
    A { -party } that presses on after { -dusk } keeps its speed and any wrong turn, and meets encounters on
    the move; fatigue is your game’s own rule.
rule-odd-dice-title = A die that you lack
rule-odd-dice = For an hour, roll the next larger die that you have, and roll again if it is too high.

## Wrong turns

rule-no-wrong-turn-title = No wrong turn after all
rule-no-wrong-turn =
    A wrong turn comes to nothing on a roll of { $travel_hours }, or if by then the { -party } has stopped, is
    following a { -road }, or is heading into { -terrain } where nobody gets lost.
rule-no-wrong-turn-long = The step under way decides, and not where it began. A day has one wrong turn at most.
rule-right-and-left-title = Right and left
rule-right-and-left = They are measured from the step that the { -party } is making at that hour.
rule-veering-title = Veering
rule-veering =
    The source veers by 45°, but a { -hex } turns by 60°. So three steps in four are taken one side over, and
    the second goes straight ahead.
rule-circling-title = Circling
rule-circling =
    A circle starts two sides round, and turns one more after each hour’s worth of { -hexes } at the usual
    pace, or after every { -hex } if they are large.
rule-half-steps-title = Half-finished steps
rule-half-steps =
    A { -party } that veers or finds no way on keeps the part of a step that it has made. One that circles or
    doubles back does not.
rule-barred-title = Barred
rule-barred = The edge of the map, or a { -hex } that cannot be entered, stops the { -party } for the day as soon as it is the next step,
    lost or not. That does not find the way.
turn-happens =
    { $turn ->
        [veer-right] The { -party } veers right.
        [circle-right] The { -party } circles right.
        [backward] The { -party } doubles back.
        [circle-left] The { -party } circles left.
        [veer-left] The { -party } veers left.
       *[forward] The { -party } finds no way on.
    }
turn-leads-on-hexes =
    { $turn ->
        [veer-right] With its old heading as ahead, it moves ahead-right, ahead, ahead-right, ahead-right, and then the same four again.
        [circle-right] With its old heading as ahead, it moves back-right, back, back-left, ahead-left, and so on round, { turn-leg } at a time.
        [backward] It goes back the way it came, and then straight on.
        [circle-left] With its old heading as ahead, it moves back-left, back, back-right, ahead-right, and so on round, { turn-leg } at a time.
        [veer-left] With its old heading as ahead, it moves ahead-left, ahead, ahead-left, ahead-left, and then the same four again.
       *[forward] { turn-no-further }
    }
turn-leg =
    { $leg ->
        [one] { $leg } { -hex }
       *[other] { $leg } { -hexes }
    }
turn-leads-on-links =
    { $turn ->
        [veer-right] It drifts off to the right until { -dusk }, and only { $gain } of each hour of that counts towards arriving.
        [circle-right] { turn-circle-on-links }
        [backward] It goes back the way it came, and each hour of that undoes an hour of the { -link }.
        [circle-left] { turn-circle-on-links }
        [veer-left] It drifts off to the left until { -dusk }, and only { $gain } of each hour of that counts towards arriving.
       *[forward] { turn-no-further }
    }
turn-circle-on-links = It gains no ground while it circles, and first crosses its own { -trail } after about 3 hours.
turn-no-further = It gets no further today.

## Being lost

rule-lost-title = Lost
rule-lost = The { -party } is lost once a wrong turn has taken it off its way. { rule-lost-belief }
rule-lost-belief = It believes that it is still on its route, and keeps to that route’s directions from the wrong place.
rule-believed-title = Where it thinks it is
rule-believed = A lost { -party } takes each { -hex } that it enters for the next one on its plan.
rule-found-title = Finding the way
rule-found = { rule-found-lead } { rule-found-dawn } { rule-found-landmark } { rule-found-trail } { rule-found-not-there }
rule-found-lead = A lost { -party } finds its way when any of these happens.
rule-found-dawn = The Navigator passes the check at { -dawn }.
rule-found-landmark = The { -party } comes to a { -road } or a place that it knows.
rule-found-trail = The { -party } crosses its own { -trail }, and the Navigator passes a second check.
rule-found-not-there = The { -party } should have arrived and has not. It then stops for the day.
rule-hint-title = Its own { -trail }
rule-hint = { rule-own-trail } Read out: “{ -hint }”
rule-own-trail =
    The first time that circling or doubling back brings the { -party } onto its own { -trail } that day, the
    Navigator gets a second check.
rule-new-plan-title = A new plan
rule-new-plan =
    A { -party } that finds its way plans again from where it really is, and leaves out any stop that it
    believes it has passed.
rule-still-lost-title = Still lost
rule-still-lost =
    A lost { -party } that fails at { -dawn } stays lost, and follows its old plan from the wrong place until
    the new wrong turn.

## Encounters, hazards and food

rule-link-checks-title = One check a { -link }
rule-link-checks = Where encounters go by distance, each { -link } has one check, halfway along.
rule-place-title = Places
rule-place = When the { -party } enters a place that has its own table, check once on that table too.
rule-place-long = That holds on arrival as well, and once a day at most.
rule-zone-title = Zones
rule-zone = In a zone, use its own chances and tables. For whatever it lacks, use those of the { -terrain }.
rule-zone-long =
    { $on_hexes ->
        [yes] The { -party } is in a zone whenever its { -hex } is, even if the zone follows a { -road } and the { -party } does not.
       *[no] The { -party } is in a zone whenever its { -link } is.
    }
    Where zones overlap only one counts: one that follows a { $trails ->
        [yes] { -road }, a { -path }
       *[no] { -road }
    } or a river, or else the smaller.
rule-no-time-title = Encounters take no time
rule-no-time =
    { $on_hexes ->
        [yes] An encounter takes no travel time, and a { -party } that flees, chases or scatters stays in its { -hex }.
       *[no] An encounter takes no travel time, and a { -party } that flees or chases gains or loses no ground.
    }
rule-no-time-long = However the players handle it, the rest of the day still stands.
rule-wrong-weather-title = A hazard in the wrong { -weather }
rule-wrong-weather =
    A hazard that belongs to other { -weather } does not happen, and no other takes its place. In the almanac
    it is ticked off all the same.
rule-every-cost-title = Every cost counts
rule-every-cost = A hazard does all that it lists, though a delay ends at { -dusk }. If it lists nothing, the GM decides.
rule-forced-title = Turned by a hazard
rule-forced =
    A hazard can force a wrong turn, even on a { -road }, but a day has only one. A disaster that can delay or
    turn the { -party } turns it if a wrong turn is due now, and otherwise delays it.
rule-forced-long = Unless a wrong turn is due, the hazard has a d6 of its own.
rule-foraging-title = { CAPITAL(-foraging) }
rule-foraging = The { -party } may { -forage } once a day, if it can spare { $foraging_hours } hours before { -dusk }.
rule-hungry-title = No { -food }
rule-hungry =
    A { -party } that starts the day with no { -food } spends { $foraging_hours } hours { -foraging }, or goes
    on without if there is nothing to find.
rule-restocking-title = Restocking
rule-restocking = Entering a place that has { -food }, or starting the day there, restores what the { -party } set out with.

## Checks

rule-passing-title = Passing
rule-passing = A check passes when the d20 and its bonus reach the DC. A natural 1 or 20 is nothing special.
rule-chances-title = Chances
rule-chances = A chance such as 2-in-6 comes up when a d6 shows that number or less.
rule-any-die-title = One roll, any die
rule-any-die = A check that is rolled ahead of time can be read on any die, so one roll serves every kind of { -terrain }.
rule-harder-title = Harder checks
rule-harder =
    { $brackets ->
        [no]
            Add up the points by which the { -terrain } and the { -weather } make navigation harder.
            { $system ->
                [osr] Every { $points_per_pip } points add 1 to the chance of going wrong.
               *[d20] Raise its DC by that much.
            }
       *[yes]
            Add up the points by which the { -terrain }, the { -weather } and the encounter make a check harder.
            { $system ->
                [osr] Add them to a Strength roll. On a d6, every { $points_per_pip } points add 1 to the chance of going wrong.
               *[d20] Raise its DC by that much, whichever side rolls.
            }
    }
rule-harder-long =
    Against a chance in 6, the points are rounded to the nearest { $points_per_pip }, and take it to
    { $most_pips }-in-6 at most. They do nothing where nobody ever gets lost.
rule-navigator-title = The Navigator’s bonus
rule-navigator =
    { $system ->
        [osr] The bonus is taken off the points that make navigation harder.
       *[d20]
            The bonus counts everywhere. Where getting lost is a chance in 6, a Navigator with a bonus rolls
            against the DC that gives the nearest odds at +0.
    }
    It changes nothing where getting lost is certain or impossible.
rule-dc-on-d6-title = Navigation on a d6
rule-dc-on-d6 =
    A target for a d20 becomes a chance in 6 of getting lost. Take 1 from it, multiply by 6, divide by 20 and
    round halves up, to at most { $most_pips }.

## Seeing each other

rule-start-title = Where it starts
rule-start =
    Start at the furthest bracket that the { -terrain } and { -weather } let anyone see. { rule-night-sight }
    Roll to see what they want.
rule-night-sight = { CAPITAL(-by-night) }, that is { $night_sight } at best.
rule-spot-title = Who sees whom?
rule-spot =
    { $system ->
        [osr] Roll for each side that has not yet seen the other. The chance that it does not see is { odds-by-bracket }.
       *[d20] { rule-spot-dc } After a failure, the chance that it does not see is { odds-by-bracket }.
    }
rule-spot-long = These chances hold for both sides alike.
rule-spot-dc =
    A side that has not yet seen the other rolls Perception, DC { $perception_dc } at the first bracket and
    DC { $retry_dc } at each closer one.
odds-by-bracket = { $horizon_odds } at Horizon, { $distant_odds } at Distant and { $closing_odds } at Closing
rule-kind-title = Friend or foe?
rule-kind = Once the { -party } sees them at Distant or closer, the Lookout tells who they are. { rule-kind-check }
rule-kind-check =
    { $system ->
        [osr] The chance that the Lookout is mistaken is { $distant_odds }.
       *[d20] { rule-lookout-dc } After a failure, the Lookout is mistaken { $distant_odds }.
    }
rule-lookout-dc = That is Perception, DC { $perception_dc }.
rule-seeming-title = Are they what they seem?
rule-seeming = At Closing, the Lookout also judges their manner. { rule-seeming-check }
rule-seeming-check =
    { $system ->
        [osr] The chance that the Lookout is mistaken is { $closing_odds }.
       *[d20] { rule-lookout-dc } After a failure, the Lookout is mistaken { $closing_odds }.
    }
rule-second-look-title = A second look
rule-second-look =
    { $system ->
        [osr] The Lookout tells friend from foe once, and does not try again at Closing.
       *[d20]
            A Lookout who failed to tell who they are at Distant rolls again at Closing, DC { $retry_dc }. On a
            pass the Lookout is right; a failure changes nothing.
    }
rule-again-title = The same bracket again
rule-again = Coming back to a bracket brings no new look for anyone.
rule-again-long = A side that has seen the other never loses track of it.
rule-at-once-title = Starting Within range
rule-at-once = Nobody rolls, and nobody is surprised.
rule-surprise-title = Surprise
rule-surprise = A side that comes Within range without having seen the other is surprised.
rule-never-notices-title = Things that never notice
rule-never-notices = Something that never notices the { -party } keeps its own stance and is never surprised.
# What the Lookout goes by at each bracket, and how far off it is.
bracket-signs =
    { $bracket ->
        [horizon] The Lookout goes by shapes: people or beasts.
        [distant] The Lookout goes by colours and arms.
        [closing] The Lookout goes by bearing and manner.
       *[within-range] They are in bow range.
    }
    .ship =
        { $bracket ->
            [horizon] The Lookout goes by sails.
            [distant] The Lookout goes by their flag.
            [closing] The Lookout goes by crew and readied weapons.
           *[within-range] They are in cannon range.
        }
    .starship =
        { $bracket ->
            [horizon] The Lookout goes by a sensor contact.
            [distant] The Lookout goes by their signal.
            [closing] The Lookout goes by a close scan.
           *[within-range] They are in weapon range.
        }
bracket-length =
    { $bracket ->
        [horizon] about 4 km, or 2½ miles
        [distant] 1 km or more
        [closing] just out of shot
       *[within-range] near enough to shoot
    }
    .starship =
        { $bracket ->
            [horizon] edge of sensors
            [distant] signal range
            [closing] scan range
           *[within-range] weapons can bear
        }
bracket-question =
    { $bracket ->
        [horizon] { rule-spot-title }
        [distant] { rule-kind-title }
        [closing] { rule-seeming-title }
       *[within-range] The truth is out.
    }

## Closing and getting away

rule-stances-title = Stances
rule-stances =
    At each bracket, each side chooses to approach, halt or disengage, and the gap moves one bracket closer or
    further. { rule-not-seeing }
rule-stances-long = The stances work at the Horizon as they do at any other bracket.
rule-not-seeing = A side that does not see the other approaches. { CAPITAL(-in-camp) }, the { -party } halts instead.
stance-of-party =
    { $stance ->
        [approach] The { -party } approaches
        [halt] The { -party } halts
       *[disengage] The { -party } disengages
    }
stance-of-others =
    { $stance ->
        [approach] They approach
        [halt] They halt
       *[disengage] They disengage
    }
rule-wants-title = What they want
rule-wants = What the other side wants is rolled once. It may give them a new stance on first reaching a closer bracket.
rule-wants-long = They act on it once they see the { -party }.
rule-movement-title = Running or chasing
rule-movement = If one side approaches and the other disengages, only the { -party } rolls. { rule-movement-check } { rule-movement-result }
rule-movement-long =
    { $system ->
        [osr]
            { $on_foot ->
                [no] The first member rolls for the ship. Any harder points are added to the die.
               *[yes] Any harder points are added to the die.
            }
       *[d20] The gap moves by one bracket either way.
    }
rule-movement-check = Each member rolls { usual-movement-roll }, and keeps up on a pass.
    .ship = Whoever has the helm rolls { usual-movement-roll }.
    .starship = Whoever has the helm rolls { usual-movement-roll }.
usual-movement-roll =
    { $system ->
        [osr] d20 at or under Strength
       *[d20] { -skill }, DC { $movement_dc }
    }
# The same with its harder points: $dc in d20 play, and $added to the die in OSR play.
movement-roll =
    { $system ->
        [osr] d20{ $added } at or under Strength
       *[d20] { -skill }, DC { $dc }
    }
rule-movement-result =
    { $on_foot ->
        [no] On a pass the gap moves the { -party }’s way, and on a failure it moves their way.
       *[yes]
            { $half_is_enough ->
                [yes] If at least half keep up, the gap moves the party’s way. If none do, it moves their way.
               *[no] If all keep up, the gap moves the party’s way. If none do, it moves their way.
            }
    }
rule-gain-a-distance = Whoever passes gains one distance, and whoever fails loses one.
rule-split-title = If some lag
rule-split =
    { $half_is_enough ->
        [yes] If some keep up, but fewer than half, the players choose.
       *[no] If only some keep up, the players choose.
    }
    The party can stay together, and the gap moves the other side’s way. Or it can split, and those who keep up
    go on alone, each on their own rolls.
rule-split-long =
    Those who lag lose ground, so the encounter can end differently for each. A check made before the party
    sees the other side is made together.
rule-boxes-title = Running out of boxes
rule-boxes = If a card’s boxes for running or chasing run out, start again at the first.
rule-chase-title = Breaking away
rule-chase = When someone flees from a fight, start at { $chase_start }. Each side sees the other.
rule-chase-long = So nobody rolls to see or to judge.
rule-end-title = The end
rule-end =
    It ends Within range, where the truth is out and a side that has not seen the other is surprised. It also
    ends when the gap opens too far to see, or in a standoff when both sides halt.
rule-end-long = Where sight ends at Closing, one bracket further is enough. A standoff needs both sides to keep to their halt.

## The headings of the site's rulings

rulings-checks = Checks
rulings-seeing = Seeing each other
rulings-closing = Closing and getting away
rulings-moving = Moving
rulings-wrong-turns = Wrong turns
rulings-lost = Being lost
rulings-trouble = Encounters, hazards and { -food }
