### travelkit play.

play-title = { $region }: play
play-today = Today
play-record = Record and undo
play-print = Print the next days
play-solo = Hide what lies ahead
play-map = The day’s track, and where the { -party } can be sent
play-map-key = The red line is where the { -party } goes today, and its arrow is where it stops. The blue dashes are where it means to go.
play-map-part = This is only the part round the { -party }. To send it further, type where.
play-status-at = At { $time }:

## Instructions

play-orders = What does the { -party } do?
play-choose =
    { $placed ->
        [yes]
            { $on_hexes ->
                [yes] Click a place on the map, or one { -hex } after another.
               *[no] Click a place on the map, or one place after another.
            }
       *[no] Choose the { -terrain } that it is in, and follow it on your own map.
    }
play-from = From
play-pace = Pace
play-where =
    { $on_hexes ->
        [yes] Or type places or { -hexes }
       *[no] Or type places
    }
play-terrain = { CAPITAL(-terrain) }
play-by-road = By { -road }
play-go = Go
play-put = Put it there
play-put-tip = Moves the { -party } at once to the first place that you have clicked or typed.
play-rest = Stop and rest
play-forage = { CAPITAL(-forage) }
play-forage-tip = It takes { $foraging_hours } hours.
play-for-hours = Hours
play-wait = Wait
play-press-on = Press on after { -dusk }
play-back-a-stop = Take back the last click
play-take-back = Take back
play-from-here = Change from here
play-now = Now
play-go-round =
    { $going ->
        [yes] Stop instead
       *[no] Go round
    }
play-next = What happens next?
play-told-go = The { -party } makes for { $spots }.
play-told-through =
    { $by_road ->
        [yes] The { -party } follows a { -road } through <b>{ $terrain }</b>.
       *[no] The { -party } { -travels } through <b>{ $terrain }</b>.
    }
play-told-rest = The { -party } <b>rests</b> { where }.
play-told-put = You put the { -party } { where }, and it rests there.
play-told-wait = The { -party } <b>waits</b> for { hours }.
play-told-press-on = The { -party } <b>presses on</b> for { hours }. Fatigue is your game’s own rule.
play-cannot =
    { $why ->
        [no-way] The { -party } has no way there at that pace.
        [already-there] The { -party } is there already, or thinks that it is. Choose somewhere else.
        [has-foraged] The { -party } can { -forage } only once a day.
       *[too-late] { CAPITAL(-foraging) } takes { $foraging_hours } hours, and there are fewer than that before { -dusk }.
    }
play-no-such-name = That cannot be used: { $problem }
play-not-understood = That is more than one instruction can hold. Give at most 20 places, and at most 24 hours.
play-navigator-rolls = The Navigator rolls <b>{ $target }</b> for { $terrain }.
play-roll-again = Enter the Navigator’s rolls again
play-pass = Pass
play-fail = Fail

## A card

play-something = Something is there
play-something-met = There is an <strong>encounter</strong>.
play-nothing-new = <aside>There is nothing new to read out.</aside>
play-unseen = They have not seen the { -party }, and <b>keep coming</b>.
play-what-now = What does the { -party } do?
play-move =
    { $move ->
        [approach] Come closer
        [halt] Stay
        [disengage] Move away
        [pass] { play-pass }
        [fail] { play-fail }
        [together] Stay together
       *[split]
            { $topic ->
                [running] Some pass, and go on alone
               *[split] Split up
            }
    }
play-lookout-rolls =
    { $topic ->
        [spot] The Lookout rolls <b>{ $target }</b> to see them at { $at }.
        [kind] The Lookout rolls <b>{ $target }</b> to tell who they are.
       *[seeming] The Lookout rolls <b>{ $target }</b> to judge their manner.
    }
play-roll-to-run =
    { $fleeing ->
        [yes] To get away, roll <b>{ $roll }</b>.
       *[no] To keep up with them, roll <b>{ $roll }</b>.
    }{ $on_foot ->
        [yes] { " " }{ guide-card-together }
       *[no] { "" }
    }
play-running =
    { $passed ->
        [yes] The { -party } gains ground.
       *[no] The { -party } loses ground.
    }
play-some-lag =
    { $count ->
        [one] <b>{ $names }</b> lags.
       *[other] <b>{ $names }</b> lag.
    }
play-split = Together, the party loses ground. Does it split up?
play-left-behind =
    { $fleeing ->
        [yes] Those who failed are one distance nearer to them. What follows is for those who passed.
       *[no] Those who failed drop one distance behind. What follows is for those who passed.
    }
play-alone =
    { $end ->
        [within-range]
            { $count ->
                [one] { $names } comes <b>within range</b>.
               *[other] { $names } come <b>within range</b>.
            }
        [standoff] It is a <b>standoff</b> for { $names }.
       *[out-of-sight]
            { $count ->
                [one] { $names } ends up <b>out of sight</b> of them.
               *[other] { $names } end up <b>out of sight</b> of them.
            }
    }
play-ends =
    { $end ->
        [standoff] Neither side moves. It ends in a <b>standoff</b>.
       *[out-of-sight] The two sides <b>lose sight</b> of each other.
    }
play-ends-unseen = The { -party } <b>never notices</b> them.
play-in-range =
    { $party_aware ->
        [yes]
            { $other_aware ->
                [yes] They are <b>within range</b>.
               *[no] They are <b>within range</b>, and are <b>surprised</b>.
            }
       *[no]
            { $other_aware ->
                [yes] They are <b>within range</b>, and the { -party } is <b>surprised</b>.
               *[no] They are <b>within range</b>, and <b>both sides are surprised</b>.
            }
    }
play-undo-move = Take back that move
play-whole-card = The whole card

## Ending the day

play-places = Places today
play-end-title = The end of the day
play-ticks =
    { $list ->
        [found] Tick the places that the players have found
       *[gone] Tick anything that is gone for good, and cannot be met again
    }
play-tracked = What the { -party } has now
play-note = A note for the journal
play-end = End day { $number }
play-rest-days = { $place } is safe, so several days can pass at once.
play-days = Days
play-let-pass = Let them pass
play-passed = While the { -party } rested
play-passed-nothing = The calendar had nothing for those days.
play-changed =
    Nothing was saved, because the game had changed since this page was made, in another tab or in a file. This is
    how it stands now.
play-not-saved = Nothing was saved.
play-typed = You had typed this:
play-problems = Put this right, save the file, and load this page again.
play-load-again = Load it again

## The record

record-title = The record
record-lead =
    Correct anything here. After a game on paper, copy in its “After the game” box. This is kept in
    <code>{ $campaign }</code>, and the days that you play are written up in <code>{ $journal }</code>.
record-day = Day
record-season = Season
record-season-is = One of { $seasons }.
record-at = At
record-toward = Toward
record-hours-done = Hours done
record-thinks-at = Thinks it is at
record-heading-for = Heading for
record-pace = Pace
record-food = { CAPITAL(-food) }
record-gone = Gone
record-found = Found
record-explored = Explored
record-notes = Notes
record-ahead = Days ahead
record-save = Save the record
record-undo-title = Undo
record-undo-lead = Go back to the start of any day. That day and every later one are taken back, and your notes stay.
record-undo-to = Go back to the start of
record-undo = Undo
record-nothing-to-undo = No days have been played yet.

## The journal

journal-title = { $region }: the days played
journal-lead = This is for the GM alone. Add whatever you like, but leave the lines that start with “travelkit”, which undo needs.
journal-day =
    { $dated ->
        [yes] Day { $number }: { $date }
       *[no] Day { $number }
    }
journal-on-paper = This was played on paper.
journal-taken-back = That was taken back.
