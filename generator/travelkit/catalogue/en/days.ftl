### The next days and the almanac.

## The first page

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
# A place, a hex or both.
next-spot = <b>{ $place }</b> ({ $hex })
next-is-at = The { -party } is at { $spot }.
next-is-in = The { -party } is in { $spot }.
next-part-way =
    { $on_hexes ->
        [yes] It has done <b>{ $done }</b> of the step to { $spot }.
       *[no] The { -party } is <b>{ $done }</b> out from { $origin }, on the way to { $spot }.
    }
next-is-lost = It is <alert>lost</alert>, and thinks that it is at { $spot }.
next-is-lost-on-link = It is <alert>lost</alert>, and does not know it.
next-heading-for = It is heading for { $spots }.
next-heading-for-in-turn = It is heading for { $spots }, in that order.
next-food = The { -party } has <b>{ days } of { -food }</b>.
next-tracked = { $thing }: <b>{ $amount }</b>.
next-cut-short = Later days are left out, since these have so many cards.
next-your-note = Your note:
next-lately = Lately:
next-lately-day = <b>{ $when }.</b> { $text }
next-key = Hours to enter:

## How to run a day and a card

guide-day = A day
guide-plan = <b>Read the { -weather }</b>, and ask where the { -party } is going.
guide-navigation-passes = Ignore it if the day does not mention it.
guide-navigator-rolls =
    If the day gives targets, the Navigator rolls once, against the highest on the way off the { -road }. A lost
    { -party } rolls for where it is.
guide-signposts =
    { $on_hexes ->
        [yes]
            <b>The signposts</b> on the next pages say where the { -party } is at each hour. Off them, count each
            { -hex }’s hours: on paper, in the day’s blank strip.
       *[no] <b>The signposts</b> on the next pages say where the { -party } is at each hour.
    }
guide-hours =
    { $on_hexes ->
        [yes]
            <b>Add up the day’s hours</b> for each { -hex } that the { -party } enters, from { $dawn_time }.
       *[no] <b>Find the hours</b> for the { -link } by its length, and count them from { $dawn_time }.
    }
guide-each-time =
    { $on_hexes ->
        [yes]
            <b>At each time in the grid,</b> look under the { -terrain } of the last { -hex } that the { -party } has
            really entered by then, even on a { -road }.
       *[no]
            <b>At each time in the grid,</b> look under the kind of { -terrain } that the { -party }’s { -link }
            crosses. At a place, use the { -link } that brought it there. For a wrong turn, use the { -link } that it is leaving by.
    }
guide-no-column = If that has no column, there is no encounter or hazard.
guide-nth-check =
    { $on_hexes ->
        [yes] A row for the 1st { -hex } entered, the 2nd and so on, counts from { -dawn }.
       *[no] Use a “halfway point” row as the { -party } passes the middle of a { -link }. If there is no such row, nothing happens.
    }
guide-number = A number is the card to run.
guide-list-on-paper = <paper>For a card or a hazard, turn to the page at the head of the column.</paper>
guide-list-on-screen = A card or a hazard leads to the first that is not ticked.
guide-dusk = <b>At { $dusk_time }</b> the { -party } meets anything due then, { -makes-camp } wherever it is and uses up a day of { -food }. Delays add up, and none lasts past this.
guide-part-way =
    { $on_hexes ->
        [yes] <b>A step that is half done</b> is half done tomorrow, but is wasted if the { -party } turns aside.
       *[no] <b>A { -link } that is half done</b> is half done tomorrow. Turning back takes the hours already done.
    }
guide-paces = <b>Changing pace</b> takes no time, and changes no card. What becomes of a boat or a mount is yours to say.
guide-one-boat = <b>In one boat,</b> nobody can split off to flee or chase. If one fails, all do.
guide-pace = <b>{ $pace }:</b> { $text }
guide-rivers = <b>Crossing a river</b> takes no time, and following one is no help unless the day says so.
guide-on-the-map = <b>Pencil the route</b> on the map. What the { -party } can see beyond its { -hex } is yours to say.
guide-lost =
    { $on_hexes ->
        [yes]
            <b>Lost.</b> The { -party } mistakes each { -hex } that it enters for the one that the players chose, though it sees its surroundings as they are. It finds its way
            on entering a { -hex } with a { -road } or a place that it knew already, and at { -dawn } unless the day says otherwise. If it stays lost at { -dawn }, it
            follows their directions from the wrong { -hex }. If nothing else has set it right by the time it thinks it has
            reached a place that it is making for, it finds its way and stops for the day.
       *[no]
            <b>Lost.</b> The { -party } finds its way at { -dawn }, unless the day says that it stays lost. { day-lost-on-a-link }
    }
guide-stopped = <b>Stopping.</b> { rule-stopped } { rule-resting } What it misses never comes later. A pause on its way, or a stop for so many hours, is only a delay.
guide-rounding = <b>Round any odd time</b> to the nearest quarter of an hour, and round up if it is half way.
guide-by-night = <b>Setting out again before { -dawn }</b> counts as pressing on, and the next day starts at its usual time.
guide-on-a-link = <b>On a { -link },</b> the { -party } can go on or turn back, but cannot choose to leave it between places.
guide-on-entering =
    { $on_hexes ->
        [yes] <b>On entering</b> a place’s { -hex }, run its card before any other, even if the place stays hidden.
       *[no] <b>On entering</b> a place, run its card before any other.
    }
guide-food = <b>{ CAPITAL(-food) }.</b> { rule-foraging } { rule-hungry }
guide-restock = A place that has { -food } tops the { -party } up to { days }, if it has less, on arrival and at each { -dawn }. That leaves { $left } after { -dusk }.
guide-restock-any = A place that has { -food } restocks the { -party }.
guide-no-forage =
    <b>{ CAPITAL(-food) }.</b> There is nothing to find on the way in this region. A { -party } that runs out goes on without.
guide-secret = <b>Secret places.</b> { rule-secret-place }
    { $on_hexes ->
        [yes] Any search counts, and takes no time.
       *[no] Any search counts, and takes no time. A search at any place finds each secret { -link } from it.
    }
guide-events = Calendar events still come.
guide-pressing-on = <b>Pressing on.</b> { rule-pressing-on }
guide-card-after = <b>Encounters.</b> { rule-no-time } Any hours that the { -party } chooses to spend on one are a delay.
    Each card is a fresh meeting, unless it says “If already met”.
guide-fine = Finer points
guide-topic-way = Choosing a way
guide-topic-time = Time and delays
guide-topic-places = At a place
guide-topic-turns = Wrong turns
guide-topic-cards = On a card
guide-topic-rest = If nothing here fits
guide-rolled-dice = <b>A number before dice in parentheses</b> is what those dice rolled. It is not an average.
guide-hazard-costs = <b>A hazard</b> brings all of its costs, unless its card gives a choice. Its harm threatens everyone, unless it says who.
guide-anything-else =
    <b>Anything else</b> on a card or in play, such as hiring a guide, is story. It takes no time or { -food }, moves
    nobody along the way and changes no check, unless the card says so or you decide that it should.
guide-vague-plan = <b>A vague plan</b> means the quickest way to everywhere that the players mention, or that a guide leads them. If no signpost has that way, choose it by eye. A step counts as today’s if any part of it falls today.
guide-rumoured-place = <b>A secret place</b> can be a goal only once the players know its { -hex }, or have a guide to it.
guide-during-a-delay =
    <b>During a delay,</b> the { -party } has not stopped for the day, so everything comes as if it were on the move. A
    further delay adds to it. A wrong turn starts when it is over, even at { -dusk }.
guide-what-delays = <b>{ CAPITAL(-foraging) }, or a visit to a place,</b> is a delay if the { -party } means to go on that day.
guide-during-a-turn =
    <b>A wrong turn</b> never changes the pace. If a wrong turn ends the day’s travel early, the { -party } cannot press on after { -dusk }.
guide-pace-in-a-turn = <b>The players can change pace</b> during a wrong turn, even to enter ground that would have stopped them. The turn carries on.
guide-two-turns = <b>After two wrong turns,</b> read out only the later reason. If it was already lost, use the reason for the step that it was really about to take.
guide-turn-carried = <b>Time spent yesterday</b> on the step counts too. If the { -weather } has changed, count what that much would take today.
guide-turn-on-a-link =
    <b>What is printed for a wrong turn</b> holds whatever the players order, and whatever delays come before or after.
    Pressing on adds nothing to it.
    If the hours lost run past { -dusk }, the { -party } ends the day lost, and loses no more.
guide-lost-on-a-link =
    <b>While the { -party } is lost,</b> tell the players that it is making its usual progress. They learn where it really
    is when it finds its way. If its usual progress would bring it to where it is making for, it sees that the place is not there.
    It then finds its way and stops for the day, even if it was to end the day lost. Its hours are still as printed.
guide-trail-on-a-link =
    <b>The { -party } meets its own { -trail },</b> where a day speaks of that, as it finds its way or else at the end of the
    day. If the day says that it does not get that far, leave the quotation unread.
guide-told-day = <b>If a day’s list of times and its grid differ,</b> follow the list, for as long as the { -party } keeps to it.
guide-directions =
    <b>Directions</b> from someone who knows the way end a wrong turn, and put a lost { -party } right. Whether anyone
    gives them is yours to say. If the turn had stopped it for the day, it can then go on.
guide-safe-place = <b>A safe place</b> is safe during a chosen pause too, from its first minute to its last. Its own card is still run on entering, and is met just outside.
guide-more-food =
    <b>{ CAPITAL(-food) }</b> can be topped up in passing. A { -party } that arrives after { -dusk } has already eaten, and keeps
    the full amount. There is no limit to what it can gain in other ways.
guide-what-is-met = <b>Seeing</b> counts as meeting.
guide-card = A card
guide-card-own-rules =
    <b>A card says what is met.</b> Read aloud anything in quotation marks; the rest is for you alone. Then run the
    meeting by your own game’s rules.
guide-distance = <b>{ $bracket }:</b> { bracket-length }.
guide-card-start =
    <b>Start where the { -party } first sees them,</b> and read out each quotation there. Ask whether the { -party } comes
    closer, stays or moves away. { guide-no-more-looks }
guide-no-more-looks = Hiding is staying: the card has settled all the looking.
guide-card-unaware = <b>Those who keep coming</b> without seeing the { -party } run straight into it, hidden or not, unless it moves away.
guide-keeping-on = <b>To keep going</b> is to come closer, and to go round is to move away.
guide-lookout = <b>The Lookout</b> is whoever keeps watch. The card has already made the Lookout’s rolls, unless it asks for one.
guide-in-range = <b>Within range,</b> your own game’s rules take over, even for running away.
guide-stragglers = <b>After a flight or a chase,</b> any who were left behind, or who got away and come back, start just out of range and are seen.
guide-card-start-almanac =
    <b>Use the opening that names today’s { -weather },</b> or else the one for “any”. Start where the { -party } first
    sees them, and read out each quotation there. Ask whether the { -party } comes closer, stays or moves away.
guide-card-closer = <b>If one side comes closer</b> and the other does not move away, go on one distance, and ask again.
guide-card-part = If neither comes closer, the encounter ends. It also ends within range, where the truth is out, or beyond where sight ends.
guide-card-answer = <b>If one side comes closer and the other moves away,</b> the line says how the flight or the chase ends.
guide-card-split = The players choose whether to split up; any who get away are just out of sight.
guide-members = The party is { $names }.
guide-card-caught = “Caught” means within range, even if only by chance.
guide-card-roll-instead =
    { $on_foot ->
        [yes] To roll it instead, everyone rolls until it ends: a pass gains that member one distance, and a failure loses one.
       *[no] To roll it instead, the helm rolls until it ends: a pass gains one distance, and a failure loses one.
    }
guide-card-roll = <b>If one side comes closer and the other moves away,</b> the players make the card’s roll. { rule-gain-a-distance }
guide-card-boxes =
    <b>If one side comes closer and the other moves away,</b> tick the card’s next box. Whoever keeps up gains one
    distance, and whoever lags loses one. { rule-boxes }
guide-card-together =
    { $half_is_enough ->
        [yes] The party may split up. Together, it gains only if at least half do.
       *[no] The party may split up. Together, it gains only if everyone does.
    }

## Places and signposts

places-title = Places and their signposts
places-lead-strips =
    { $on_hexes ->
        [yes]
            Each strip is one fair day of a way. Look under the time to see which { -hex } and { -terrain } the { -party } is
            in. On the line between two, it has entered the later one. A wide box means that the next { -hex } is slow to enter.
            Red dashes mean that it is following a { -road }{ $trails ->
                [yes] , and red dots a { -path }.
               *[no] .
            }
       *[no]
            Each strip is one fair day of a { -link }, and gives the hours done at each time. Red dashes mean that it is a
            { -road }.
    }
    <b>If the { -party } is early or late, or joins a way part way along,</b> put your pencil where it is, and count on
    along the heavy marks, which are an hour apart. A way’s next strip carries straight on.
places-turning-aside = If it turns aside, count { -hexes } in the day’s blank strip, unless you see a strip here that fits.
places-lead =
    { $on_hexes ->
        [yes]
            Each line says which { -terrain } the { -party } is in, and from what time, if it leaves at { $dawn_time } on a fair day.
            A later day’s line holds only if it spent the { -night } where the line says.
       *[no] The times are for leaving at { $dawn_time } on a fair day.
    }
    If it is late, every time is that much later.
places-left-out = Places that the { -party } cannot reach in these days are left out.
places-index = <b>Page numbers:</b>
places-here = From where the { -party } is now
place-site = { $hex }, { $terrain }.
key-title = What is in each { -hex }
key-lead = These places have no signposts. Each is secret unless it says that it is known.
key-entry = <b>{ $hex } { $name }.</b>
key-hex = <b>{ $hex }</b>
place-known = It is known.
# The name of an entry in a hex key that has none.
place-in-hex = { CAPITAL(-hex) } { $label }
place-zone = Zone { $letter }.
places-zones =
    { $drawn ->
        [yes] Where a strip is shaded, the { -party } is in the zone that has that letter on the map.
       *[no] The map marks each zone with its letter.
    }
    In a zone, use its own line at any time that has one, and the { -terrain } at other times.
signpost-zone =
    { $along ->
        [yes] Along { $zone }.
       *[no] In { $zone }.
    }
signpost-enters-zone = It reaches { $zone } at { $time }.
signpost-leaves-zone = It leaves { $zone } at { $time }.
place-safe = <b>Safe.</b>
place-has-food = Has { -food }.
place-secret = <alert>Secret.</alert>
place-for-gm = <alert>For you alone:</alert>
signpost-to = <b>{ $place }</b>
signpost-secret = <b>{ $place }</b> <aside>(secret)</aside>
signpost-secret-link = <b>{ $place }</b> <aside>(secret { -link })</aside>
signpost-hours = <alert>{ $hours }</alert>
strip-clock = The hours of the day
strip-blank = A blank day
strip-begun = { $done } towards { $hex }
strip-halfway = <nobr>Halfway <b>{ $time }</b></nobr>
strip-arrive = <nobr>Arrive <b>{ $time }</b></nobr>
day-clock = Off the signposts
day-clock-fair = Count a signpost’s hours, or what is left of a step, along the grey ruler of fair-day hours.
day-clock-fair-in = { day-clock-fair } It holds only for { $terrains }.
day-clock-fair-except = { day-clock-fair } It does not hold for { $terrains }.
signpost-hex = { $hex } at { $time }
signpost-halfway =
    { $later ->
        [yes] About halfway at <b>{ $time }</b>, on a later day.
       *[no] About halfway at <b>{ $time }</b>.
    }
signpost-at-pace = { $pace } only.
signpost-link =
    { $way ->
        [road] { $terrain }, { $distance }, by { -road }.
        [river] { $terrain }, { $distance }, by river.
       *[off-road] { $terrain }, { $distance }.
    }
signpost-first-leg =
    { $way ->
        [road] { $terrain } by { -road } <aside>({ $hexes })</aside>.
        [trail] { $terrain } by { -path } <aside>({ $hexes })</aside>.
        [river] { $terrain } by river <aside>({ $hexes })</aside>.
       *[off-road] { $terrain } <aside>({ $hexes })</aside>.
    }
signpost-leg = From <b>{ $time }</b>, { signpost-first-leg }
signpost-arrive =
    { $number ->
        [1] Arrive <b>{ $time }</b>
        [2] Arrive <b>{ $time }</b> next day
       [3] Arrive <b>{ $time }</b> on the third day
       *[other] Arrive <b>{ $time }</b> on day { $number } of the way
    }
signpost-camp = { CAPITAL(-night) } in <b>{ $hex }</b>
signpost-begun = Then { $done } towards { $terrain } <aside>({ $hex })</aside>.
signpost-day =
    { $number ->
        [2] <i>Second day:</i>
        [3] <i>Third day:</i>
       *[other] <i>Fourth day:</i>
    }
signpost-goes-on = The way goes on after that.
signpost-via = Go via { $via } for { $places }.
signpost-passes = The way to { $to } passes { $places }.
signpost-quicker = To reach { $to }, it is { $time } quicker to call at { $via }.

## A day

day-title = Day { $number }
day-continued = Day { $number }, continued
day-sight =
    { $sight ->
        [within-range] Nothing can be seen until it is within range.
       *[other] Nothing can be seen beyond { $sight }.
    }
day-weather-in = In { $terrain }: <say>“{ $text }”</say>
own-roll = <b>{ $label }:</b>{ "\u00A0" }{ $text }
day-event-at = At { $place }: { $text }
day-event = { $text } <aside>This is a calendar event.</aside>
day-first-title = If the { -party } keeps to its way
day-later-title = If the { -party } has kept to its way so far, and lost no other time
day-first-part-way =
    { $astray ->
        [yes] Allowing for its way back to the { -link }, the { -party } has done <b>{ $done }</b> of the { $whole } to { $spot }, in fair-day hours.
       *[no] The { -party } ends the day with <b>{ $done }</b> done of the { $whole } to { $spot }, in fair-day hours.
    }
day-told-hours-done = The { -party } has done <b>{ $done }</b> of the { $whole } to { $spot }.
day-see-hazard = See <a:card>Hazard { $number }</a>.
day-first-rests = What follows its arrival holds only if it stays there.
day-first-quiet = It meets nothing more today unless it sets out again.
day-grid-title = Wherever it goes
day-nothing = Nothing happens today, wherever the { -party } goes.
day-hours = Hours to enter
day-link-hours = Hours
day-link-unchanged = as usual
day-link-time = <nobr>{ $length }:</nobr> <nobr><b>{ $time }</b></nobr>
day-link-closed = <nobr>{ $length }:</nobr> no way
day-no-way = no way
day-by-trail = Along a { -path }, a { -hex } takes <b>{ $time }</b>, but that counts as off the { -road }.
day-by-way =
    { $way ->
        [trail] { day-by-trail }
        [road] Along a { -road }, a { -hex } takes <b>{ $time }</b>.
        [river] Along a river, a { -hex } takes <b>{ $time }</b>.
       *[port] A place on ground marked “no way” can still be entered, in <b>{ $time }</b>.
    }
    .ship =
        { $way ->
            [road] Along a { -road }, a { -hex } takes <b>{ $time }</b>.
            [trail] { day-by-trail }
            [river] Along a river, a { -hex } takes <b>{ $time }</b>.
           *[port] Away from the { -road }, a step into port takes <b>{ $time }</b>, and only if the ship is making for it.
        }
day-way-closed =
    { $way ->
        [road] There is no moving by { -road } today.
        [trail] There is no moving by { -path } today.
        [river] There is no moving by river today.
       *[port] Where there is no way, not even a named place can be entered today.
    }
day-way-barred =
    { $way ->
        [trail] There is no going by { -path }.
       *[road] There is no going by { -road }.
    }
day-way-in = In { $terrain } it is { $time }.
day-way-label =
    { $way ->
        [road] By { -road }
       *[river] By river
    }
day-at-pace = <b>{ $pace }:</b> { $text }
day-signposts-wrong = <alert>The signposts’ times are wrong in today’s { -weather }.</alert> Follow the same way, but take the hours from the grid below.
day-signposts-wrong-in =
    { $on_hexes ->
        [yes] <alert>The signposts’ times are wrong today, but only for steps into { $terrains }.</alert>
       *[no] <alert>The signposts’ times are wrong today, but only in { $terrains }.</alert>
    }
    Take those hours from the grid below.
day-signposts-right-in =
    { $on_hexes ->
        [yes] <alert>The signposts’ times are wrong today, except for steps into { $terrains }.</alert>
       *[no] <alert>The signposts’ times are wrong today, except in { $terrains }.</alert>
    }
    Take the hours from the grid below.
day-hour-elsewhere = Where the times are wrong, an hour today counts as { $hour } of a fair day.
day-hour-counts-as =
    { $on_hexes ->
        [yes] On a step into { $terrains }, an hour today counts as { $hour } of a fair day.
       *[no] In { $terrains }, an hour today counts as { $hour } of a fair day.
    }
day-own-dawn = <alert>Today’s travel is from { $dawn_time } to { $dusk_time },</alert> not from { $other } as in the rules.
day-signposts-shifted =
    { $later ->
        [yes] Everything on a signpost comes <b>{ $time } later</b> than it says.
       *[no] Everything on a signpost comes <b>{ $time } earlier</b> than it says.
    }
day-no-moving = <alert>There is no moving in today’s { -weather }, so the { -party } rests.</alert>
day-signposts-differ =
    <alert>The signposts’ times are wrong in today’s { -weather }.</alert> By { $dusk_time }, the { -party } gets as far as a
    signpost has it at <b>{ $time }</b>. An hour today counts as { $hour } of a fair day.{ $has_rows ->
        [yes] { " " }Each row below says what time to look for on the signpost.
       *[no] { "" }
    }
day-signpost-time = Signpost time { $time }.
day-signpost-next-day = { $time } next day
day-night = { CAPITAL(-night) }, { $time }
day-next-morning = next morning
day-before-dawn = next morning, just before { -dawn }
day-nth-check =
    { $on_hexes ->
        [yes]
            { $ordinal ->
                [one] { $number }st { -hex } entered
                [two] { $number }nd { -hex } entered
                [few] { $number }rd { -hex } entered
               *[other] { $number }th { -hex } entered
            }
       *[no]
            { $ordinal ->
                [one] { $number }st halfway point today
                [two] { $number }nd halfway point today
                [few] { $number }rd halfway point today
               *[other] { $number }th halfway point today
            }
    }
day-hazard-at = { $time }, hazard
day-disaster = { $name } (disaster)
day-hazard-at-dusk = <alert>Ignore any stop or wrong turn on its card.</alert>
day-hazard-moves = <alert>If navigation fails, use this row at <b>{ $time }</b> instead.</alert>
day-on-entering = On entering
day-zone =
    { $along ->
        [yes] Along <b>{ $zone }</b> ({ $letter }): { $entry }.
       *[no] In <b>{ $zone }</b> ({ $letter }): { $entry }.
    }
day-zone-instead =
    { $along ->
        [yes] Along <b>{ $zone }</b> ({ $letter }), instead: { $entry }.
       *[no] In <b>{ $zone }</b> ({ $letter }), instead: { $entry }.
    }
day-zone-but = But in its { $terrains }: { $entry }.
day-zone-nothing = nothing
day-place-entry = { $place }: { $entry }.
day-foraging = { CAPITAL(-foraging) } finds
day-forage =
    { $days ->
        [0] nothing
       *[other] { days }
    }
day-forage-in = In { $terrains }, { -foraging } finds { day-forage }.
day-pencil-at = Ends in { -hex }
day-pencil-toward = Part way to
day-pencil-hours-done = Fair-day hours done
day-pencil-thinks-at = Thinks it is at
day-pencil-last-place = Last place
day-pencil-lost = Lost?
day-pencil-food = { CAPITAL(-food) }

## Navigation

day-navigator = Navigator
day-at-paces =
    { $usual ->
        [only] At the usual pace
       *[other] At the pace { $paces }
    }
day-fails = <b>Navigation fails</b> if the plan at { -dawn } has a step today, off the { -road }, into { $terrains }.
day-fails-at = { day-at-paces }, <b>navigation fails</b> if the plan at { -dawn } has a step today, off the { -road }, into { $terrains }.
day-stays-lost =
    <b>If the { -party } starts the day lost</b> in { $terrains }, navigation fails and it stays lost. Anywhere else, it
    finds its way and navigation passes.
day-stays-lost-anywhere = <b>If the { -party } starts the day lost,</b> navigation fails and it stays lost.
day-stays-lost-at =
    { day-at-paces }, a { -party } that <b>starts the day lost</b> in { $terrains } fails at navigation and stays
    lost. Anywhere else, it finds its way.
day-finds-its-way = <b>If the { -party } starts the day lost,</b> it finds its way now.
day-rolls-to-be-found = <b>If the { -party } starts the day lost,</b> it finds its way if the Navigator passes, or if there is no target.
day-lost-on-a-link = If it stays lost, it counts its hours as usual, but stops for the day an hour short of arriving, and finds its way then.
day-read-the-reason = Once it has found its way, read out the reason from the day of its wrong turn, unless a hazard caused that.
day-only-moves-hazard = That brings no wrong turn today, and only changes the hazard’s hour.
day-wrong-turn =
    { $rivers ->
        [yes] <b>If navigation failed,</b> the { -party } takes a wrong turn now, unless it has stopped for the day or is following a { -road } or river.
       *[no] <b>If navigation failed,</b> the { -party } takes a wrong turn now, unless it has stopped for the day or is following a { -road }.
    }
day-wrong-turn-then =
    { $rivers ->
        [yes] The { -party } then takes a wrong turn, unless it has stopped for the day or is following a { -road } or river.
       *[no] The { -party } then takes a wrong turn, unless it has stopped for the day or is following a { -road }.
    }
day-step-decides = It is following one only if the step that it is on, or is about to take, runs along it.
day-never-lost = There is none on a step into { $terrains }.
day-hazard-comes-first = <b>If navigation failed,</b> first run the hazard from the row for { $time }, wherever the { -party } is now.
turn-no-way-on = It stops for the day where it is, keeps the hours done of its step, and is no more lost than before.
turn-goes-back = It goes back the way it came, and then straight on, until { -dusk } or until it finds its way.
turn-pick-a-drawing = Use the drawing for the step that it meant to take from the bold { -hex }.
# Above one of those drawings.
turn-heading = Going { $heading }
turn-see-the-steps = Then follow the box “{ lost-title }”, which comes after the day’s grid.
turn-follows =
    Turn the drawing so that its dashed arrow is the step that it meant to take.
    Whichever way the players choose, it follows the solid arrows instead, over and over, until { -dusk } or until it finds
    its way. Each step takes its usual hours, by { $trails ->
        [yes] { -road } or { -path }
       *[no] { -road }
    } if one runs that way.
turn-keeps = <b>Time already spent on that step counts towards step 1,</b> and any left over towards step 2.
turn-at-once = If that is enough for a whole step, move the { -party } as soon as any delay is over.
turn-trail-no-help = Crossing its own { -trail } after this turn does not help it.
turn-wastes = <b>Time already spent on the step that it meant to take is wasted.</b>
turn-circle-leg = Each arrow stands for { turn-leg } in a line.
turn-then-lost =
    { $on_hexes ->
        [yes] Once it enters a { -hex } with no { -road } and no place that it knows, it is <b>lost</b>. Pencil in a step that is unfinished at { -dusk }, but it counts only if it is also tomorrow’s first.
       *[no] It is <b>lost</b> from the moment that it turns.
    }
turn-costs = You need not plot that: the row “{ turn-result-label }” says what it costs.
turn-due-to-arrive = If it expects to arrive today, it finds its way at that hour, when the place is not there. The cost in hours stands.
turn-result-label = After the wrong turn
turn-not-here-yet = You will not need this: the { -party } cannot be here by { $time }.
turn-result =
    { $ahead ->
        [yes] It gains only { $time } more today, and ends the day lost.
       *[no] It loses { $time } of what it had done, and ends the day lost.
    }
turn-result-in = In { $terrains }: { $text }
turn-result-at = At { $time }: { $text }
turn-result-level = It gains nothing more today, and ends the day lost.
turn-result-too-late = It gains nothing more today, but is no more lost than before.
turn-result-found = It loses { $time }, and finds its way.
turn-result-on-a-pass = On a pass, it loses only { $time }.
turn-where-it-was =
    { $on_hexes ->
        [yes] in any { -hex } that it has entered today or earlier
       *[no] even an earlier day’s
    }
turn-own-trail = The first time that it comes back onto its own { -trail }, { turn-where-it-was }, read out: <say>“{ -hint }”</say>
turn-own-trail-after-hazard = <b>Only if a hazard makes the { -party } circle or double back:</b> when it comes onto its own { -trail },
    { turn-where-it-was }, read out: <say>“{ -hint }”</say>
turn-trail-finds = It then finds its way.
turn-trail-too-far = After this wrong turn, though, the day ends before it gets that far.
turn-trail-fails-anywhere = It stays lost all the same.
turn-trail-fails = It then finds its way, unless it is in { $terrains }.
turn-trail-fails-at = { day-at-paces }, it then finds its way unless it is in { $terrains }.
turn-trail-rolls = The Navigator then rolls again for where it is, and a pass finds the way.
turn-reason-label = Why, by the { -terrain } that it meant to enter
turn-reason-later =
    Read out the reason for the wrong turn only when the { -party } finds its way, or when it stops for the day if it
    is not lost by then. Suspecting is not enough to find it.
turn-reason = Why: <say>“{ $text }”</say>
turn-reason-kept = <b>Do not read out the reason until it finds its way:</b> <say>“{ $text }”</say>
turn-reason-now = Now read out why it went wrong: <say>“{ $text }”</say>
turn-reason-in = Why, heading into <b>{ $terrains }</b>: <say>“{ $text }”</say>

## The box under a day on which the party can be lost

lost-title = Off course
lost-only-after-a-hazard = Today you need this box only if a hazard’s card brings a wrong turn.
lost-moving = <b>Move the { -party }</b> as the wrong turn says, and not as the players say, until it stops for the day or finds its way.
lost-drawing-again = At the end of a drawing’s solid arrows, start the same shape again.
lost-usual-hours =
    Each step takes its usual hours, by { $trails ->
        [yes] { -road } or { -path }
       *[no] { -road }
    } if one runs that way.
lost-directions = <b>Move the { -party }</b> by the players’ directions, but from the { -hex } that it is really in.
lost-directions-until-the-turn = If it stayed lost at { -dawn }, it follows the players’ directions from the wrong { -hex } until a wrong turn comes.
lost-barred-place =
    A place on ground marked “no way” also stops the { -party }, unless that place was its goal. The players see only
    the ground, and find the place if they go there tomorrow.
lost-barred =
    <b>If its next step is off the map,</b> or into a { -hex } that cannot be entered, it stops for the day at once, lost or
    not. Tell the players that they can find no way on.
lost-barred-keeps = If it is step 1 of a veer that is blocked, the { -party } keeps the hours done of the step that it meant to take.
lost-once = <b>It is lost</b> once it enters a { -hex } with no { -road } and no place that it knows.
lost-already = <b>It is lost,</b> and does not know it.
lost-mistakes =
    It mistakes each { -hex } for the one that the players chose, but describe what it really sees. Announce a new { -hex }
    only when it really enters one, and blame hard going if that is late. Keep both routes in pencil.
lost-no-help = The players can suspect it, or stop, but neither finds the way.
lost-found = <b>It finds its way</b> as soon as one of these happens. If two would find it at once, use the upper one. Then tell the players where they are.
lost-found-on-a-road = It enters a { -hex } with a { -road }, or with a place that it knew already.
lost-found-on-a-river = It enters a { -hex } with a river, at a pace that can use one.
lost-found-on-its-trail =
    While circling or doubling back, it first comes onto its own { -trail }, { turn-where-it-was }. Read out:
    <say>“{ -hint }”</say>
lost-on-its-trail =
    <b>Its own { -trail } is no help today.</b> While circling or doubling back, it may come onto its own { -trail },
    { turn-where-it-was }. The first time, read out: <say>“{ -hint }”</say>
lost-found-not-there = It thinks that it has reached a place or landmark that it is making for, and sees that it is not there. It then stops for the day.
lost-found-by-asking = Someone who knows the way gives it directions.
lost-found-at-dawn = The next day begins, unless that day says that it stays lost.
lost-reason =
    <b>Read out the reason</b> when it finds its way, or when it stops for the day if it is not lost by then. A turn that
    a hazard caused needs no other reason.
lost-at-dusk =
    <b>When it stops,</b> at { -dusk } or after pressing on, pencil in any unfinished step. It counts only if it is also
    tomorrow’s first. Tell the players where it leads only once the { -party } knows where it is.

## After the game

after-title = After the game
after-lead =
    Fill this in from the last day’s pencil line, and leave out any line that stays blank. To get the next
    sheets, run <code>travelkit play</code> and type it into the form there. Or copy it into the <b>campaign</b>
    section of your region’s files, and run <code>travelkit build</code>.
after-day = The number of the next day to play.
after-season = The season, which is now { $season }.
after-at =
    { $on_hexes ->
        [yes] The place or { -hex } where the { -party } really is.
       *[no] The place where the { -party } is, or that it last left.
    }
after-toward =
    { $on_hexes ->
        [yes] If it is part way, the next { -hex }.
       *[no] If it is part way, the place ahead.
    }
after-hours-done = The hours that it has done of that, as on a fair day.
after-thinks-at =
    { $on_hexes ->
        [yes] Only if it is lost, the { -hex } where it thinks it is.
       *[no] Only if it is lost, the place that it thinks it is making for.
    }
after-heading-for = Where it means to go next, if you know.
after-pace = Only if it will not go at its usual pace, write { $paces }.
after-food = The days of { -food } left.
after-tracked = How much is left.
after-gone = One-off encounters that have been met, whether or not they live.
after-found = Secret places that the players have seen, or now know the way to.
after-explored =
    { $on_hexes ->
        [yes] The { -hexes } for the players’ map. Leave out any that the { -party } entered while lost, until it finds its way.
       *[no] Any secret { -link } that the players now know, as “here to there”.
    }
after-notes = Anything that you want on the next first page.
after-notes-if-lost = If the { -party } is lost, add the reason for its wrong turn, to read out next time.
after-such-as = On these sheets, those are: { $ids }.
after-none-here = There are none on these sheets.
after-on-card = { $id } (short for “{ $name }”)
after-keep = Add to the list that is there.
after-ahead = How many days to print, which is now { $days }.
after-save = Save as campaign.yaml

## The almanac

almanac-days = Days { $first } to { $last }
almanac-season-days = { $season }: days { $first } to { $last }
almanac-season-is = It is { $season }.
almanac-season-begins = { $season } begins.
almanac-page-of =
    { $list ->
        [cards] Cards, page
        [night] { CAPITAL(-night) } cards, page
       *[hazards] Hazards, page
    }
almanac-mark =
    { $list ->
        [cards] Card
        [night] { CAPITAL(-night) } card
       *[hazards] Hazard
    }
almanac-place-entry = <a:cards>{ $place }</a><paper> (page { $page })</paper>
almanac-zone-mark = { $mark }<paper> (page { $page })</paper>
# Before a card's number. $letter marks the zone on the map.
almanac-zone-label = Zone { $letter }
almanac-zone-label-in = { $letter }: { $terrains }
almanac-zone-in = { $zone }, in { $terrains }
almanac-places = There is an encounter at { $places }.
almanac-card = { $list } { $number }
almanac-by-night = { $list } { -by-night }
almanac-take-card = Take the first unticked card. When all are ticked, start again.
almanac-nothing-left = Nothing is left to meet here.
almanac-hazards = { $terrain } hazards
almanac-take-hazard = Take the first unticked one, and start again when all are ticked.
almanac-other-weather = If it is only for other { -weather }, tick it, and nothing happens.
almanac-only = Only { $when }. Otherwise tick it, and take the next one.
almanac-none-fits = If none fits the day, roll on the table instead.
almanac-only-in = Only in { $weather }.
almanac-reminder =
    If one side comes closer and the other does not move away, go on one distance. If neither comes closer, they part.
    { $players_roll ->
        [yes] If one comes closer and the other moves away, the players roll.
       *[no] If one comes closer and the other moves away, tick a box: whoever keeps up gains a distance.
    }
guide-example = An example
guide-example-label = Example
guide-example-card = <b>Say the view is clear, and the { -party } moves away at every distance.</b>
guide-gets-away = It gets away.
guide-caught = It is caught within range.
guide-caught-together = Together, it is caught within range. { $names } could get away alone.
