### An encounter card. "They" are always whoever is met.

card-hazard-number = Hazard { $number }
card-name = { $name } <aside><nobr>({ $count } of them)</nobr></aside>
card-back = Back to day { $number }

## Who sees whom

card-starts-in-range = It starts <b>within range</b>, and nobody is surprised.
card-both-surprised = Neither side sees the other until <b>within range</b>, and <b>both are surprised</b>.
card-surprised = The { -party } is <b>surprised within range</b>.
card-both-see = Both sides see each other at <b>{ $at }</b>.
card-party-sees = The { -party } sees them at <b>{ $at }</b>.
card-seen-already = They have already seen the { -party }.
card-they-see = They see the { -party } at { $at }.
card-they-see-later =
    { $stances ->
        [no] They do not see the { -party } until { $at }.
       *[yes] They keep coming, and do not see the { -party } until { $at }.
    }
card-they-never-see =
    { $stances ->
        [no] They do not see the { -party }, and are <b>surprised</b> within range.
       *[yes] They keep coming without seeing the { -party }, and are <b>surprised</b> within range.
    }
card-never-notices = They never notice the { -party }.
# The encounter is over before the players know of it.
card-unseen =
    { $how ->
        [slip] They see the { -party }, and <b>slip away unseen</b>.
        [watch] They <b>watch the { -party } unseen</b> from { $at }.
       *[unnoticed] The { -party } <b>never notices</b> them.
    }
card-unseen-in-camp =
    { $how ->
        [slip] <alert>If the { -party } is { -in-camp },</alert> they slip away unseen, and that is all.
        [watch] <alert>If the { -party } is { -in-camp },</alert> they watch unseen from { $at }, and that is all.
       *[unnoticed] <alert>If the { -party } is { -in-camp },</alert> neither side notices the other, and that is all.
    }
card-on-the-move = On the move:
card-first-box = Start at box { $number }.

## The same, where the players roll

card-sees-anyway = The { -party } sees them at <b>{ $at }</b>, with no need to roll.
card-rolls-to-see = The Lookout rolls { $target } to see them at <b>{ $at }</b>.
card-rolls-again = After a failure, the Lookout rolls { $target } at { $brackets }.
card-sees-at-last = Failing that, the { -party } sees them at <b>{ $at }</b>.
card-surprised-at-last = Failing that, the { -party } is <b>surprised within range</b>.
card-unseen-in-camp-by =
    { $how ->
        [slip] If the { -party } is { -in-camp } and has not seen them by { $at }, they slip away unseen.
        [watch] If the { -party } is { -in-camp } and has not seen them by { $at }, they watch unseen from there.
       *[unnoticed] If the { -party } is { -in-camp } and has not seen them by { $at }, neither side notices the other.
    }
card-draw-off = If they are still unseen at { $at }, they move away, and the players roll as for a chase without knowing why.
card-rolls-to-read = The Lookout rolls { $target } for each line that has two versions.
card-second-try = A second try is { $target }.

## What they do

card-stance =
    { $stance ->
        [approach] They <b>come closer</b>.
        [halt] They <b>stay where they are</b>.
       *[disengage] They <b>move away</b>.
    }
card-stance-once-seen =
    { $stance ->
        [approach] Once they see the { -party }, they <b>come closer</b>.
        [halt] Once they see the { -party }, they <b>stop</b>.
       *[disengage] Once they see the { -party }, they <b>move away</b>.
    }
card-stance-from =
    { $stance ->
        [approach] At { $at } they <b>come closer</b>.
        [halt] At { $at } they <b>stop</b>.
       *[disengage] At { $at } they <b>move away</b>.
    }

## What to read aloud

card-truth = { card-wrong } The Lookout should have seen: { $text }
card-wrong = <alert>For you alone: that last quotation is wrong.</alert>
card-mistake-clears = The mistake clears: <say>“{ $text }”</say>
card-read-on = Then read on: <say>“{ $text }”</say>
card-may-clear = If the mistake clears: <say>“{ $text }”</say>
card-if-mistaken =
    { $about ->
        [kind] <alert>If the Lookout mistakes who they are,</alert> read instead: <say>“{ $text }”</say>
       *[seeming] <alert>If the Lookout mistakes what they want,</alert> read instead: <say>“{ $text }”</say>
    }
card-if-lookout-fails = <alert>If the Lookout fails,</alert> read instead: <say>“{ $text }”</say>
card-mistakes-kind = The Lookout mistakes who they are.
card-mistakes-kind-for-now = The Lookout mistakes who they are, and the mistake clears at Closing.
card-mistakes-seeming = The Lookout mistakes what they want.
card-distant-if-unread = <aside>Read the Distant line first, if you have not.</aside>
card-distant-again = <aside>Roll for the Distant line first if it is unread, or try again if it was failed.</aside>

## Running and chasing. $names is the shorter list, and $count is its length.

card-flee =
    { $result ->
        [all] <b>Flee:</b> everyone gets away.
        [none] <b>Flee:</b> everyone is caught.
        [scatter] <b>Flee:</b> everyone gets away if the party splits up, and is caught if it does not.
        [only]
            { $count ->
                [one] <b>Flee:</b> only { $names } gets away, by leaving the rest.
               *[other] <b>Flee:</b> only { $names } get away, by leaving the rest.
            }
       *[but]
            { $count ->
                [one] <b>Flee:</b> { $names } is caught. If the rest wait, all are.
               *[other] <b>Flee:</b> { $names } are caught. If the rest wait, all are.
            }
    }
card-flee-as-one =
    { $result ->
        [all] <b>Flee:</b> the { -party } gets away.
       *[none] <b>Flee:</b> the { -party } is caught.
    }
card-chase =
    { $result ->
        [all] <b>Chase:</b> everyone catches them.
        [none] <b>Chase:</b> they get away.
        [scatter] <b>Chase:</b> everyone catches them, but only if the party splits up.
        [only]
            { $count ->
                [one] <b>Chase:</b> only { $names } catches them, by leaving the rest.
               *[other] <b>Chase:</b> only { $names } catch them, by leaving the rest.
            }
       *[but] <b>Chase:</b> the { -party } catches them only by leaving { $names } behind.
    }
card-chase-as-one =
    { $result ->
        [all] <b>Chase:</b> the { -party } catches them.
       *[none] <b>Chase:</b> they get away.
    }
card-in-range-cue = In range
card-flee-cue = Flee
card-chase-cue = Chase
card-flee-or-chase-cue = Running
card-box =
    { $result ->
        [all] All keep up.
        [none] All lag.
        [only] Only { $names } keeps up.
       *[but]
            { $count ->
                [one] { $names } lags.
               *[other] { $names } lag.
            }
    }
card-box-as-one =
    { $result ->
        [all] The { -party } keeps up.
       *[none] The { -party } lags.
    }
card-box-enough = Enough keep up.
card-roll = Roll <b>{ $roll }</b>.
card-roll-instead = To roll it instead: { $roll }.
card-edge = Sight ends at { $edge }.
card-when = { $when }: { $text }
card-in = In { $terrains }

## The times at which part of an almanac card holds

card-times-day = { $weather } { -by-day }
card-times-night = { $weather } { -by-night }
card-times-any =
    { $days ->
        [every]
            { $nights ->
                [other] any day, or any other { -night }
               *[none] any day
            }
        [other]
            { $nights ->
                [other] any other time
                [every] any { -night }, or any other day
               *[none] any other day
            }
       *[none]
            { $nights ->
                [every] any { -night }
               *[other] any other { -night }
            }
    }
card-times-or = { $first }, or { $second }

## The rest

card-hit-points =
    { $more ->
        [yes] <nobr>Hit points:</nobr> { $points }, and the same again for the rest.
       *[no] <nobr>Hit points:</nobr> { $points }.
    }
card-unique = This comes up only once.
card-if-met =
    { $instead ->
        [number] If already met, use <a:entry>{ $number }</a> instead.
        [next] If already met, take the next one instead.
       *[nothing] If already met, nothing happens.
    }
card-if-met-by-name =
    { $instead ->
        [number] If the { -party } has already met { $names }, use <a:entry>{ $number }</a> instead.
        [next] If the { -party } has already met { $names }, take the next one instead.
       *[nothing] If the { -party } has already met { $names }, nothing happens.
    }
