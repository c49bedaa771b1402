### The players' handouts, and the pages that they share with the GM's map.

## A day of travel. The players may have no GM at hand, so each term is explained before it is used.

handouts-day = A day of travel
handouts-jobs =
    { $brackets ->
        [no]
            Give out two jobs before you set off. The <b>Navigator</b> finds the way, and the <b>Quartermaster</b>
            counts the { -food }.
       *[yes]
            Give out three jobs before you set off. The <b>Navigator</b> finds the way, the <b>Lookout</b> watches for
            strangers, and the <b>Quartermaster</b> counts the { -food }.
    }
# $usual comes with its unit, and $by_road without.
handouts-step-way =
    { $paces ->
        [yes] <b>Choose your way and your pace.</b>
       *[no] <b>Choose your way.</b>
    }
    { $by_month ->
        [yes] The { -party } { -travels } for { $travel_hours } hours, from the time that the calendar gives for the month.
       *[no] The { -party } { -travels } for { $travel_hours } hours, from { $dawn_time } to { $dusk_time }.
    }
    Where the going is easy, that takes you { $usual }, or { $by_road } along a { -road }.
handouts-hex-size = Each { -hex } on the map is { $size } across.
handouts-slowed = Hard going and bad { -weather } slow you down.
handouts-step-navigator =
    <b>The Navigator makes one check</b> at { -dawn }. If it fails, the { -party } may take a wrong turn that day,
    and you will not be told when. { rule-no-roll }
handouts-step-lookout =
    { $brackets ->
        [no]
            <b>You may meet others,</b> { -by-day } or { -by-night }, and your game’s own rules say what happens then.
            Once a day you may also run into a hazard, which can hurt you, delay you or cost you { -food }.
       *[yes]
            <b>The Lookout keeps watch.</b> You may meet others, { -by-day } or { -by-night }, and the next page says what
            happens then. Once a day you may also run into a hazard, which can hurt you, delay you or cost you { -food }.
    }
handouts-step-dusk =
    <b>The day ends</b> when the { $travel_hours } hours are up. { rule-dusk } The Quartermaster crosses it off.
handouts-pace = Your pace
handouts-pace-lead = Each day you may choose one of these in place of your usual pace.
handouts-pace-name = <b>{ $name }.</b>
handouts-pace-unknown = Ask the GM where it can take you.
handouts-resting = Resting and pressing on
handouts-food = { CAPITAL(-food) }
handouts-set-out-with = You set out with { days } of { -food }.
handouts-restocking = You can stock up again at { $places }.
handouts-lost = If you are lost

## Meeting others

handouts-meeting = Meeting others
handouts-brackets =
    You usually see strangers long before you reach them. The gap between you is always one of four distances, called
    <b>brackets</b>. The closer you come, the more the Lookout can tell, and the harder it is to get away.
handouts-step-see = <b>Each side may see the other.</b> { rule-not-seeing }
handouts-step-judge =
    <b>The GM tells you what the Lookout makes of them.</b> The Lookout may be mistaken, and you will not be told so.
handouts-step-stance =
    <b>At each bracket, choose a stance.</b> To <b>approach</b> is to go towards them, to <b>halt</b> is to wait, and
    to <b>disengage</b> is to make off. They choose too, and the gap moves by one bracket. If you both halt, it is a
    <b>standoff</b>, and the gap stays as it is.
handouts-harder = Bad going or a quick foe makes the roll harder.

## Cards to cut out. Each is a sixth of a page.

handouts-cards = Cards to cut out
handouts-played-by = Played by { $blank }
handouts-bonus = Bonus { $bonus }
handouts-stance-outcome =
    { $theirs ->
        [approach]
            { $change ->
                [closer] If they approach, you come <b>closer</b>.
               *[check-further] If they approach, you must <b>run</b> from them.
            }
        [halt]
            { $change ->
                [closer] If they halt, you come <b>closer</b>.
                [further] If they halt, you get <b>further</b> apart.
               *[time-passes] If they halt, it is a <b>standoff</b>.
            }
       *[disengage]
            { $change ->
                [further] If they disengage, you get <b>further</b> apart.
               *[check-closer] If they disengage, you must <b>chase</b> them.
            }
    }
handouts-lookout = Lookout
handouts-lookout-rolls =
    { $system ->
        [osr] You do not roll. The GM tells you what you make out, and you may be mistaken.
       *[d20] If the GM asks, roll Perception. Often there is nothing to see.
    }
handouts-lookout-spot =
    <b>First, see them.</b>
    { $system ->
        [osr] The closer they come, the likelier you are to.
       *[d20] { rule-spot-dc }
    }
handouts-lookout-kind = <b>At Distant, tell friend from foe.</b> { bracket-signs }
handouts-lookout-seeming = <b>At Closing, tell if they are what they seem.</b> { bracket-signs }
handouts-navigator = Navigator
handouts-navigator-way = <b>At { -dawn }, say which way you are going.</b>
handouts-roll-d20 = If the GM asks, roll d20 and add your bonus.
handouts-roll-either = If the GM asks, roll d20 against a DC, or d6 against a target such as 3+.
handouts-roll-counted = If the GM asks, roll d6 and add nothing, since the GM’s target already counts your bonus.
handouts-roll-add = If the GM asks, roll d6 and add { $pips }, unless the GM’s target already counts your bonus.
handouts-roll-take-off = If the GM asks, roll d6 and take off { $pips }, unless the GM’s target already counts that.
handouts-roll-d6 = If the GM asks, roll d6 and add nothing.
handouts-navigator-harder = The harder the way, the higher you must roll.
handouts-navigator-fails = <b>If you fail,</b> the { -party } may veer, circle, double back or find no way on.
handouts-navigator-trail = <b>Watch for your own { -trail }.</b> { rule-own-trail }
handouts-navigator-keeps = You keep the map and the travel sheet.
handouts-quartermaster = Quartermaster
handouts-cross-off = <b>At { -dusk }, cross off a day of { -food }.</b> Cross off any that a hazard costs you too.
handouts-none-left = <b>Do not run out.</b> { rule-hungry }

## The calendar

handouts-calendar = Calendar
handouts-calendar-of-year =
    { $of_play ->
        [yes] Calendar for year { $year }
       *[no] Calendar for { $year }
    }
handouts-calendar-lead = Play starts on { $date }. Cross off each day as it ends.
handouts-calendar-later = Cross off each day as it ends.
handouts-feast-days = A day with a name of its own is in no week.
handouts-month-dawn = Travel starts at { $time }
handouts-other-dawns = Some months start at another hour: see the calendar.
# $full and $new are small pictures.
handouts-moon-key = { $moon } is full on days marked { $full } and new on days marked { $new }.
handouts-moon-picture =
    { $full ->
        [yes] full moon
       *[no] new moon
    }
handouts-weekdays = The days of the week are { $weekdays }.

## The travel sheet

handouts-sheet = Travel sheet
handouts-sheet-day = Day
handouts-sheet-weather = { CAPITAL(-weather) }
handouts-sheet-way = Which way we went
handouts-sheet-where = Where we think we are
handouts-sheet-food = { CAPITAL(-food) } left
handouts-sheet-events = What happened

## The pages that follow a map

handouts-map-to-draw = A map to draw
gazetteer-title = Gazetteer
gazetteer-notes = Notes
gazetteer-key = A bar in the margin marks your own notes, which the players do not have.
gazetteer-players-title = What you know
gazetteer-players-notes = What you have found out
gazetteer-region = The region
gazetteer-in-brief = In brief
gazetteer-places = Places
gazetteer-terrain = { CAPITAL(-terrain) }
gazetteer-in-hex = { CAPITAL(-hex) } { $label }.
gazetteer-zone = Marked { $letter } on the map.
gazetteer-zone-unseen = Not on the map yet.
gazetteer-secret = Secret.
gazetteer-restocks = Restocks { -food }.
