### The next days and the almanac.

## The next days

next-span =
    { $count ->
        [one] Day { $first }
       *[other] Days { $first } to { $last }
    }
next-subtitle =
    { $named ->
        [date] { $region }. { next-span }, from { $date }
        [season] { $region }. { next-span }, { $season }
       *[number] { $region }. { next-span }
    }
next-starts-at = The { -party } starts at <b>{ $place }</b>.
next-starts-at-in = The { -party } starts at <b>{ $place }</b> ({ $hex }).
next-starts-in = The { -party } starts in <b>{ $hex }</b>.
next-food = The { -party } has <b>{ days } of { -food }</b>.
next-holds-all = These sheets hold all that the { -party } can meet, unless it presses on after { -dusk }.
next-cut-short = Later days are left out, since these have so many cards.
next-places = Places in reach
next-restocks = One that has { -food } restocks the { -party } to { days }.
next-place-hex = ({ $hex })
next-place-hex-food = ({ $hex }, has { -food })
next-place-food = (has { -food })
next-place-no-food = (no { -food })
next-secret = Secret.
next-for-gm = For the GM:
next-number-leads = A number is the card or hazard to run. It is printed under that day.
next-running-a-card =
    Running a card <aside>Read aloud from the bracket where the { -party } first sees them. Read a mistaken line
    as if it were true.</aside>
next-back = Back to day { $number }
next-hazard = Hazard { $number }
after-title = After the game
after-lead = Fill this in, type it into the region’s YAML, and build again. Add to the lists that are there, with commas between the names.
after-day = the next day to play
after-season = now { $season }
after-at = where the { -party } really is
after-food = days of { -food } left
after-gone = who or what cannot come up again
after-such-as = such as { $ids }
after-so-far = so far { $ids }
after-found = secret places that they now know, such as { $ids }
after-explored = { -hexes } that they have seen
after-explored-links = any secret { -link } that they now know, as “here to there”
only-once = This comes up only once.
if-met =
    { $instead ->
        [number] This comes up only once. If it already has, use <a:entry>{ $number }</a> instead.
        [card] This comes up only once. If it already has, take the next card.
        [hazard] This comes up only once. If it already has, take the next hazard.
       *[nothing] This comes up only once. If it already has, nothing happens.
    }
if-met-by-name =
    { $instead ->
        [number] If the { -party } has already met { $names }, use <a:entry>{ $number }</a> instead.
        [card] If the { -party } has already met { $names }, take the next card.
        [hazard] If the { -party } has already met { $names }, take the next hazard.
       *[nothing] If the { -party } has already met { $names }, nothing happens.
    }

## How to read a day and a card

guide-day = Running a day <aside>Read down one column.</aside>
guide-weather =
    { $paces ->
        [yes] <b>Read the { -weather }</b>, and ask for the route and pace.
       *[no] <b>Read the { -weather }</b>, and ask for the route.
    }
    { $on_hexes ->
        [no] Cross off the hours as it goes.
       *[yes] The { -party } is in a new { -hex } as soon as its hours are spent.
    }
guide-navigation =
    { $players_roll ->
        [yes] { rule-navigation }
       *[no] <b>Navigation fails</b> if the { -party } plans to travel at all today in { -terrain } marked <b>×</b>, except by { -road }. Otherwise it passes.
    }
guide-each-time = <b>At each time</b>, look under the { -terrain } the { -party } is really in, even on a { -road }.
guide-dusk = <b>At { $dusk_time }</b> any delay ends. { rule-dusk } { rule-part-way }
guide-dot-on-paper = At a dot, turn to the page at the head of the column.
guide-dot-on-screen = A dot leads to that { -terrain }’s first unticked card or hazard.
guide-example = An example
guide-example-label = Example
guide-example-day = <b>Say the { -party } spends this day in { $terrain }.</b>
guide-example-row =
    { $kind ->
        [navigation] Navigation fails.
        [wrong-turn] It takes the wrong turn at { $time }.
        [hazard] A hazard strikes at { $time }.
        [hex-encounter]
            { $on_hexes ->
                [no] It has an encounter halfway along its first { -link }.
               *[yes] It has an encounter in its first { -hex }.
            }
       *[encounter] It has an encounter at { $time }.
    }
guide-example-quiet = Nothing happens to it.
guide-card = Running a card <aside>Find today’s line, then read aloud from that bracket down.</aside>
guide-example-card = <b>Say the view is clear, and the { -party } disengages at every bracket.</b>
guide-gets-away = It gets away.
guide-caught = It is caught within range.
guide-caught-together = Together, it is caught within range. { $names } could get away alone.
guide-mistaken = The mistaken line is what the Lookout wrongly believes. Read it out as if it were true.
guide-gap =
    The gap is a bracket: Horizon, Distant, Closing or Within range. Each choice moves it by one, until it is
    within range or out of sight. Until they see the { -party }, they count as approaching.
guide-run =
    { $players_roll ->
        [yes] <b>To run or chase</b>, the players make the card’s roll.
       *[no] <b>To run or chase</b>, tick the card’s next box, reusing the boxes if need be.
    }
    { rule-movement-result }
guide-reminder =
    Until they see the { -party } they keep coming, as if approaching.
    { $players_roll ->
        [yes] If one side approaches and the other disengages, the players roll.
       *[no] If one side approaches and the other disengages, tick a box.
    }
    { rule-movement-result } Otherwise any approach closes one bracket, and any disengaging opens one; if both halt, time passes.

## The almanac

almanac-days = Days { $first } to { $last }
almanac-season-days = { $season }: days { $first } to { $last }
almanac-the-days = The days
almanac-read-down = Find the column, and read down.
almanac-season-begins = { $season } begins.
almanac-card = { $list } { $number }
almanac-by-night = { $list } { -by-night }
almanac-take-card = Take the first unticked card. When all are ticked, start again.
almanac-nothing-left = Nothing is left to meet here.
almanac-hazards = { $terrain } hazards
almanac-take-hazard = Take the first unticked one, and start again when all are ticked.
almanac-other-weather = If it is only for other { -weather }, tick it, and nothing happens.
almanac-only-in = Only in { $weather }.
almanac-reasons = Why the { -party } takes a wrong turn <aside>Take the first that fits.</aside>
almanac-forage-tries = <b>{ CAPITAL(-foraging) }</b> finds this many days of { -food }:
almanac-forage =
    { $days ->
        [0] <b>{ CAPITAL(-foraging) }</b> finds nothing here.
       *[other] <b>{ CAPITAL(-foraging) }</b> finds { days } of { -food }.
    }
