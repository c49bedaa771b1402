### The two sites, the index of the output folder, and the preview. The rules themselves are in rules.ftl.

## The frame of every page

site-name =
    { $for_gm ->
        [yes] GM’s travel reference
       *[no] Travel reference
    }
site-skip = Skip to the text
site-dark = Dark theme
site-dark-tip = Light or dark
site-menu = Menu
site-menu-name = Site
site-menu-close = Close the menu
site-this-region = This region
site-regions =
    { $count ->
        [1] The region
       *[other] Regions
    }
site-all-regions = All regions
site-its-rules = Its rules
site-standard-rules = The standard rules
site-the-rules = The rules
site-gm-only = GM only
site-standard-notice = This page gives the standard rules, which may not be yours. Read the rules of { $regions }.
site-next = Next: { $title }
site-footer-gm = For the GM only.
site-footer = Made with travelkit. <a:credits>Sources and credits</a>
site-at-a-glance = At a glance
site-step-by-step = Step by step

site-title-index = Overview
site-title-travel-day = { procedure-day }
site-title-distance-brackets = { procedure-brackets }
site-title-chases = Chases
site-title-modes = Land, sea and space
site-title-osr = OSR play
site-title-example = A worked example
site-title-rulings = Rulings
site-title-credits = Credits

## Overview

overview-title = Getting there, and who is on the way
overview-lede =
    { $brackets ->
        [no]
            A procedure for travel in tabletop games. It says where a day’s journey really leads, and what turns up on
            the way. Your own game’s rules say how each meeting goes.
       *[yes]
            Two procedures for travel in tabletop games. One says where a day’s journey really leads. The other turns a meeting
            into a string of choices, made while there is still time to run.
    }
overview-choose = Each region has its own rules and numbers, so start by choosing yours.
overview-travel-day = When, where and why competent travellers go wrong, and what it costs them.
overview-distance-brackets = From a distant speck to weapon range: look, judge, then approach, halt or disengage.
overview-playing-title = If you are playing
overview-roles =
    { $brackets ->
        [no] Choose a <strong>Navigator</strong>, who makes one check each day to keep everyone on their way.
       *[yes]
            Choose two people. The <strong>Navigator</strong> makes one check each day to keep everyone on their way. The
            <strong>Lookout</strong> tells everyone else what is out there, and is sometimes mistaken without knowing it.
    }
overview-choice =
    After that, you have one choice to make, again and again as strangers draw near: <strong>approach</strong>,
    <strong>halt</strong> or <strong>disengage</strong>. Waiting buys a better look, and spends the distance that you
    would need to get away.
overview-dice-title = Who rolls the dice
overview-players-roll =
    { $brackets ->
        [no] The players roll for the Navigator.
       *[yes]
            { $system ->
                [osr] The players roll for the Navigator, for running or chasing.
               *[d20] The players roll for the Navigator, for the Lookout, and for running or chasing.
            }
    }
    The GM’s pages give each target, and what follows a failure. Everything else was rolled before the game.
overview-all-rolled =
    { $system ->
        [osr] Everything was rolled before the game, with the { -party }’s own scores, so the GM has each result ready.
       *[d20] Everything was rolled before the game, with the { -party }’s own bonuses, so the GM has each result ready.
    }
    The players make the choices. These pages give the dice too, for any check that you would rather roll at the table.
overview-example =
    { $brackets ->
        [no] The <a:example>worked example</a> shows a journey from start to finish.
       *[yes] The <a:example>worked example</a> shows both procedures from start to finish.
    }

## The travel day. Each site-step-NAME follows the rule of that name.

site-day-lede =
    A day is { $travel_hours } hours on the move, from { -dawn }, and { $night_hours } at rest. A handful of dice
    say whether the { -party } keeps to its way and, if it does not, when it strays, which way and why.
site-step-weather =
    What the day brings can slow the { -party }, shorten how far it sees and make its checks harder. It need not do the
    same everywhere. At its worst it keeps the { -party } where it is until tomorrow.
site-step-route =
    How far that takes it depends on its <a:pace>pace</a>. It may also <a:resting>rest</a> for the day, or
    <a:pressing_on>press on</a> after { -dusk }.
site-step-navigation =
    { $system ->
        [osr] The target is a chance in 6 of going wrong. { rule-navigator }
       *[d20] { rule-navigator }
    }
site-step-navigation-failure =
    { rule-navigation-long } A failure is nobody’s blunder: the dice that follow put the blame on the { -terrain } and
    the { -weather }.
site-step-when =
    Until that hour the { -party } { -travels } as planned. A low roll can waste the whole day, and a high one may cost
    very little.
site-step-where = The six results are under <a:turns>{ rulings-wrong-turns }</a>.
site-step-why =
    The reason is there to be described: a blocked way, a hidden landmark, a drift too slow to feel. The GM can tell it
    as scenery and let the players work out later what it meant.
site-step-encounters =
    Not everything on a table is dangerous. Whatever turns up is met through the <a:brackets>distance brackets</a>.
    { rule-no-time }
site-step-own-rules =
    Not everything on a table is dangerous. Your own game’s rules say how far off it is, who is surprised and how it
    reacts. { rule-no-time }
site-step-hazards =
    A <strong>disaster</strong> comes so fast that the only answers are to wait it out or turn aside. An
    <strong>obstacle</strong> bars the way to anyone unwilling to take a risk. A <strong>mishap</strong> is merely a
    nuisance. Each threatens one or more of these.
site-step-dusk = { rule-restocking }
site-threat = Threat
site-threat-does = What it does
site-threat-life = Life
site-threat-life-does = It does the harm that it describes.
site-threat-provisions = Provisions
site-threat-provisions-does = It costs gear, or days of { -food }.
site-threat-speed = Speed
site-threat-speed-does = It stops the { -party } for some hours, until { -dusk } at most.
site-threat-course = Course
site-threat-course-does = It <a:forced>forces a wrong turn</a>.
site-threat-mission = Mission
site-threat-mission-does = It endangers what the journey is for.
site-turns = When the Navigator fails, a d6 says which of these happens.
site-turns-pictures = In each picture the { -party } is at the dot and means to go north, along the dashed line.
site-lost = { rule-lost } So the GM keeps track of two positions: where it is, and where it thinks it is.
site-pace-title = Pace
site-pace = At its usual pace the { -party } covers { $distance } a day.
site-hex-size = A { -hex } is { $distance } across.
site-usual-paces = A region may set its own pace. These are the usual ones, in miles a day.
site-usual-paces-map = Map
site-usual-paces-small = Hexes under { $large_hex } miles
site-usual-paces-large = Larger hexes, and point crawls
site-any-paces-title = Other paces, and boats
site-any-paces =
    A region may offer other paces, such as a careful one. { rule-paces } A boat is a pace too. It can open water that
    is otherwise closed. { rule-rivers }
site-paces-title = Other paces
site-paces =
    { $on_foot ->
        [yes] The players choose a pace each day. A boat counts as a pace too.
       *[no] The players choose a pace each day.
    }
    A pace may have its own speed in some { -terrain }, or open what is otherwise closed; the GM has the hours.
site-pace-covers = Where the { -terrain } makes no difference, the { -party } covers { $distance } a day.
site-point-crawl =
    In a point crawl, the map is places with a { -link } from one to the next. The heading is the line of the { -link }.
    { rule-point-crawls }
site-hex-crawl-title = Hex crawls and point crawls
site-hex-crawl =
    This is a hex crawl, not a point crawl, so the { -party } is not tied to set routes. It may head for any
    neighbouring { -hex } that it can enter.

## Distance brackets

site-brackets-lede =
    Strangers are seen long before they are met. Four brackets stand in for the distance between the two sides. At each,
    the Lookout learns a little more and the { -party } chooses what to do about it.
site-ladder-title = The four brackets
site-ladder =
    The procedure is the same whether the { -party } is hunting or hunted. A course at an angle counts as either towards
    or away, whichever is nearer the truth.
site-step-start = { rule-wants } { rule-wants-long } Their dice stay behind the screen.
site-step-start-asking = Ask the Lookout for a roll even when nothing is there, so that being asked gives nothing away.
site-step-spot =
    { rule-again-long } Either side can see without being seen, and then it gets to choose while the other comes on
    blindly.
site-step-kind =
    A Lookout who is right sees what they show to the world, which may be a disguise. The GM tells a mistaken Lookout
    something else, in just the same voice.
site-step-seeming = This is the look that can see through false colours, and the last one before weapons reach.
site-step-stances =
    If you halt and they approach, for instance, the gap moves one bracket closer. Both sides choose afresh at every
    bracket.
site-step-movement = <a:chases>{ site-title-chases }</a> gives the chance of getting away.
site-step-end =
    Once they are Within range, put the brackets away and use your game’s own distances, turns and rules for surprise.

## Chases

chases-lede =
    When someone breaks off and flees, the <a:brackets>distance brackets</a> work outwards as well as they worked
    inwards.
chases-steps-title = How a chase goes
chases-running = Each side chooses a stance. { rule-movement }
chases-end = The quarry is caught if the gap closes to Within range. It escapes if the gap opens too far to see.
chases-split-title = Splitting the party
chases-split =
    So a meeting can end in two ways at once. The quick may get away while those who lag are caught, or may catch their
    quarry and wait for the rest to arrive. The larger the party, the more often it has to choose.
chases-aboard = One roll serves everyone aboard, so nobody is left behind.
chases-odds-title = The odds of escape
chases-odds =
    Against a pursuer who never gives up, it depends on the odds of passing one check and on how far that pursuer can
    see. Poor sight is the quarry’s best friend.
chases-sight = Sight ends at { $bracket }
chases-one-check = One check
chases-own-odds = These are this { -party }’s own odds of escape, when nothing makes the check harder.
chases-who = Who flees
chases-together = Everyone together
chases-alone = { $name } alone
chases-party = The { -party }

## Land, sea and space

modes-lede =
    The dice are the same however you travel. What changes is what the Lookout has to go by, who rolls to get away, and
    what things are called.
modes-signs-title = What the Lookout goes by
modes-movement-title = Who rolls to run or chase
modes-words-title = What things are called
# Each heads a row that gives the term of that name in every mode.
modes-word-travel = They
modes-word-road = Quickest by
modes-word-dawn = From
modes-word-dusk = Until
modes-word-camp = Stopping at
modes-word-food = Living on
modes-word-forage = When short, they
modes-word-trail = Followed by their
modes-crossing =
    Walkers cannot cross open water, nor ships land, unless the region says otherwise. A ship can always put in at the
    ports on its route. Each has its usual <a:pace>pace</a>.

## OSR play

osr-not-played = These are not the rules that are played here. <a:overview>The overview</a> leads to those.
osr-lede = Old-school games have no Perception skill. Both procedures run without one, on a d6 and the Strength score.
osr-looking-title = Looking
osr-looking = Nobody makes a check. Roll the die alone, with these chances of going wrong. { rule-second-look }
osr-bracket = Bracket
osr-chance = Chance
osr-wrong-title = What goes wrong
osr-wrong =
    { $bracket ->
        [distant] A side does not see the other, or the Lookout is mistaken about who they are.
        [closing] A side does not see the other, or the Lookout is mistaken about their manner.
       *[horizon] A side does not see the other.
    }
osr-movement = Strength decides all running and chasing. { rule-movement-check }
osr-navigation-title = The Navigator’s d6
osr-navigation =
    The Navigator rolls d6, and goes wrong on the chance given for the { -terrain }. Where a region gives a target for a
    d20 instead, add any points that make it harder, take off the Navigator’s bonus, and read the chance here.
osr-target =
    { $system ->
        [osr] Target number
       *[d20] DC
    }
osr-chance-lost = Chance of going wrong
osr-or-less = { $target } or less
osr-or-more = { $target } or more

## The worked example's made-up country and strangers

example-origin = Ashford
    .ship = Gull Harbour
    .starship = Dock Nine
example-goal = High Cross
    .ship = Far Light
    .starship = Outer Relay
example-terrain = Open downs
    .ship = Open sea
    .starship = Open space
example-cause = One bare ridge looks just like the next.
    .ship = An uncharted current sets across the bow.
    .starship = The tracker locks on to the wrong star.
example-hazard = A swollen stream
    .ship = A split topsail
    .starship = A coolant leak
example-raiders = toll-takers
    .ship = corsairs
    .starship = claim-jumpers
example-horizon = Figures on the skyline.
    .ship = A sail, hull down.
    .starship = A faint contact.
example-disguise = Pedlars, with laden mules.
    .ship = A trader, under a friendly flag.
    .starship = An ore hauler’s transponder.
example-mistake = Shepherds.
    .ship = A fishing boat.
    .starship = A survey drone.
example-truth = The packs are stuffed with straw, and every hand is near a hilt.
    .ship = Too many hands on deck, and canvas thrown over the guns.
    .starship = The holds are empty, and the weapons are warm.
example-all-well = Nothing seems amiss.

## The worked example. A $target is such as "DC 12" or "3+ on d6".

example-lede =
    { $brackets ->
        [no]
            One short journey, by the rules on these pages and with every die in view. The country is made up, and gives
            nothing away.
       *[yes]
            One short journey and one meeting, by the rules on these pages and with every die in view. The country is made up,
            and gives nothing away.
    }
example-journey-title = The journey
example-journey =
    The { -party } means to { -travel } from { example-origin } to { example-goal }. The plan is { days }, with
    { hours } on the move.
    { $system ->
        [osr] The Navigator’s target is { $target }.
       *[d20] The Navigator’s target is { $target }, with a bonus of { $bonus }.
    }
    Every day is fair.
example-day = Day { $number }
example-d20 = The d20 shows { $face }, for a total of { $total } against { $target }.
example-die = The d{ $sides } shows { $face }, and the target is { $least } or more.
example-turn = The d{ $travel_hours } shows { $hour }, so the wrong turn comes now. The d6 shows { $face }.
example-meeting-title = The meeting
example-meeting =
    Suppose that an encounter check turns up { example-raiders } in disguise, who mean to approach. Sight reaches to the
    Horizon.
example-bonuses = The Lookout has { $ours } and they have { $theirs }.
example-players =
    The players will approach until they see something that they dislike. The words in quotation marks are all that the
    GM tells them.
example-passes = Perception comes to { $total }, which passes { $target }.
example-fails = Perception comes to { $total }, which fails { $target }.
example-fails-again = Perception comes to { $total }, which fails { $target } and changes nothing.
example-chance = The chance of going wrong is { $odds }, and the die shows { $face }.
example-question =
    { $question ->
        [they-spot] Do they see the { -party }?
        [spot] Does the Lookout see them?
        [kind] { rule-kind-title }
       *[seeming] { rule-seeming-title }
    }
example-second-look = The Lookout takes a second look at who they are.
example-right =
    { $question ->
        [they-spot] They do.
        [spot] The Lookout does.
       *[other] The Lookout is right.
    }
example-wrong =
    { $question ->
        [they-spot] They do not.
        [spot] The Lookout does not.
       *[other] The Lookout is mistaken.
    }
example-approach = Both sides approach, and the gap closes.
example-disengage = The { -party } disengages. { rule-movement-check }
example-keeps-up =
    { $on_foot ->
        [no] The helm rolls { $total } and passes.
       *[yes] { $name } rolls { $total } and keeps up.
    }
example-lags =
    { $on_foot ->
        [no] The helm rolls { $total } and fails.
       *[yes] { $name } rolls { $total } and lags.
    }
example-split = The players choose to split, and the gap opens for those who keep up.
example-gap-opens = The gap opens.
example-gap-closes = The gap closes.
example-caught = They are Within range.
example-all-escape = The { -party } gets out of sight.
example-one-escapes = { $name } gets out of sight.
example-others = For each of the others, the chase goes on from where they lagged.

## Rulings and credits

site-rulings-lede =
    { $brackets ->
        [no]
            A GM can settle a doubt at the table; a kit rolled in advance has to settle them all beforehand. These are the
            choices made where the <a:credits>source</a> is silent or at odds with itself. Overrule any you like.
       *[yes]
            A GM can settle a doubt at the table; a kit rolled in advance has to settle them all beforehand. These are the
            choices made where the <a:credits>two sources</a> are silent or at odds with themselves. Overrule any you like.
    }
credits-lede =
    { $brackets ->
        [no] The travel day is someone else’s invention, and the article is well worth reading.
       *[yes] Both procedures are other people’s inventions, and both articles are well worth reading.
    }
credits-sources-title =
    { $brackets ->
        [no] The procedure
       *[yes] The procedures
    }
credits-sources =
    Their rules and numbers are used here. The wording, the drawings and the <a:rulings>rulings</a> are travelkit’s, as
    are any mistakes.
credits-type-title = The type
credits-type = Both typefaces are used under the <a:licence>{ credit-font-licence }</a>.
credits-search-title = The search
credits-licence = { $title } is used under <a:licence>its own licence</a>.
# Each credit has what we owe to it, its author and its title. A title is not translated.
credit-brackets = { procedure-brackets }
credit-brackets-author = Dice Goblin
credit-brackets-title = Oh? You’re Approaching Me?
credit-day = { procedure-day }
credit-day-author = Hilltown
credit-day-title = Filling In the Procedures
credit-serif = Text
credit-serif-author = The Alegreya Project Authors
credit-serif-title = Alegreya
credit-sans = Tables and charts
credit-sans-author = The Alegreya Sans Project Authors
credit-sans-title = Alegreya Sans
credit-font-licence = SIL Open Font License 1.1
credit-minisearch = Finding
credit-minisearch-author = Luca Ongaro
credit-minisearch-title = MiniSearch
credit-snowball = Forms of words
credit-snowball-author = Martin Porter and others
credit-snowball-title = Snowball

## A region's own pages

region-system =
    { $system ->
        [osr] OSR rules
       *[d20] d20 rules
    }
region-notes = GM’s notes
region-rules =
    Read the rules as they are played here, for <a:day>the travel day</a>, <a:brackets>meeting strangers</a> and
    <a:chases>chases</a>, or go straight to <a:numbers>the numbers</a>.
region-rules-of-the-day =
    Read the rules for <a:day>the travel day</a> as they are played here, or go straight to <a:numbers>the numbers</a>.
region-print-title = To print
region-kit = One book of every piece below except the next days.
region-other-files =
    The charts are also drawings of their own, for <a:day>the day</a> and <a:brackets>the brackets</a>, and
    <a:data>kit.json</a> holds every roll as data.
region-day-files = The chart is also <a:day>a drawing of its own</a>, and <a:data>kit.json</a> holds every roll as data.
region-handouts = The handouts are in the players folder.
region-read-title = To read
region-page-public = players can read this
region-page-kicker =
    { $secret ->
        [yes] For the GM only
       *[no] Players can read this
    }
region-places =
    { $for_gm ->
        [yes] Places
       *[no] Known places
    }
region-place-supplies = supplies
region-place-secret = secret
region-terrain = { CAPITAL(-terrain) }
region-tabletop =
    For a virtual tabletop, there is <a:picture>a picture of the map</a>, { $width } by { $height } pixels.
    Set the grid’s size to { $size } pixels.
    { $pointy ->
        [yes]
            { $second_is_shifted ->
                [yes] Its hexes are in rows, and the second row sits further right than the first.
               *[no] Its hexes are in rows, and the first row sits further right than the second.
            }
       *[no]
            { $second_is_shifted ->
                [yes] Its hexes are in columns, and the second column sits lower than the first.
               *[no] Its hexes are in columns, and the first column sits lower than the second.
            }
    }
region-numbers-title = The numbers here
region-hours-title = Hours of travel
region-hours = The { -party } { -travels } from { $dawn_time } to { $dusk_time }.
region-hours-by-month = The { -party } { -travels } for { $travel_hours } hours a day.
region-month-dawn = In { $months }, it sets out at { $time }.
region-checks-title = Encounter checks
region-perception-title = Perception
region-perception =
    { $system ->
        [osr] Nobody makes a check. { rule-spot }
       *[d20] { rule-spot }
    }
    The chance that the Lookout is mistaken is the same.
region-running-title = Getting away
region-bonuses-title = Bonuses
region-bonuses =
    The Navigator has { $navigator }.
    { $system ->
        [osr] The GM’s targets already count it, so add nothing to the d6.
       *[d20]
            { $brackets ->
                [no] That is added to each check against a DC.
               *[yes] The Lookout has { $lookout }.
            }
    }
region-skill =
    { $on_foot ->
        [no] The helm has { $score }.
       *[yes] { $name } has { $score }.
    }

## The index of the output folder, and the lists of pieces

output-title = Your travel kit
output-first-title = For a first game, print only “{ piece-next }”
output-first = Those sheets have each day’s travel and encounters, wherever the party goes.
output-first-map =
    { $has_map ->
        [yes] The sheets include a map.
       *[no] The sheets have no map.
    }
output-first-dice =
    { $players_roll ->
        [yes] The players roll their own checks, so bring dice.
       *[no] You need no dice for the travel.
    }
output-printing =
    Print at actual size (100%), not “fit to page”. Everything reads well in black and white. For another paper size,
    build with <code>--paper a4</code> or <code>--paper letter</code>.
output-players-title = The players folder
output-players =
    <strong>Safe to share or publish.</strong> It holds the rules, the handouts and only what you have made public.
output-gm-title = The gm folder
output-gm = <strong>Keep it to yourself,</strong> and this page too. It holds your notes, secret places and every roll.
output-paper = { $paper } paper
output-column-piece = Piece
output-column-paper = Paper
output-column-open = Open
# $landscape and $portrait are how many of the pages lie each way.
output-extent =
    { $landscape ->
        [0] { output-pages } on { output-sheets }, portrait
       *[other]
            { $portrait ->
                [0] { output-pages } on { output-sheets }, landscape
               *[other] { output-pages } on { output-sheets }, portrait and landscape
            }
    }
output-pages =
    { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
output-sheets =
    { $sheets ->
        [one] { $sheets } sheet
       *[other] { $sheets } sheets
    }
output-kit = Whole kit
output-kit-purpose = One book of all but the next days and the handouts.
output-kit-printing = Print on both sides, or read it on a tablet.
output-pdf = PDF
output-pdf-of = { $title }, PDF
output-web = Web
output-web-of = { $title }, web page
output-no-pdfs =
    This region was built without PDFs. Your browser can print its web pages. For pages laid out for paper, run
    <code>travelkit build</code> without <code>--no-pdf</code>.

## The preview

preview-failed = The last save could not be built. Put this right and save again.
preview-warned = The kit was built, but check this.
preview-stopped = The preview has stopped, so this page no longer follows your saves. Run travelkit serve again.
preview-missing-title = No such page
preview-missing = It may have been renamed or deleted, or not built yet. It will show here if a later save brings it.
preview-nearest = Go to the nearest list of pages

## The search

search = Search
search-results =
    { $count ->
        [0] Nothing found
        [one] { $count } result
       *[other] { $count } results
    }
search-best = The best { $shown } of { $number } results
search-corrected = No page has “{ $typed }”, so these results are for “{ $instead }”.
search-begun = No page has “{ $typed }”, so these results are for words that start with it.
search-some-words = Nothing has all of those words, so each of these results has only some.

## What the search knows of the language. None of it is shown, so write your own rather than translate it.

# The ends of stems that the stemmer leaves unlike their singulars, each as plural:singular.
search-plural-endings =
    wolv:wolf elv:elf dwarv:dwarf thiev:thief calv:calf knive:knife men:man mice:mous gees:goos oxen:ox children:child
    teeth:tooth
# Each kind is left out of a query that has other words: first those of grammar, then those of any rule.
search-grammar-words =
    a about am an and are at be being by can could did do does for from get gets getting go goes happen happens has have
    how i if in is it its make many me much my need of on or our per s should someone t the their them there they to us
    we what when where which who why will with work works would you your
search-rule-words = check checks dc dcs roll rolling rolls rule rules save skill target test tests throw

## What players call each rule besides its heading, with commas between, by its page and anchor. A skill from another
## system or mode is here too, so that it leads to the check that this region makes in its place.

known-as-index-playing = roles, jobs
known-as-index-who-rolls = who rolls, dice
known-as-travel-day-weather = weather, conditions
known-as-travel-day-route = route, travel time, hours of travel
known-as-travel-day-navigation = navigator, navigation bonus, survival, orienteering, pathfinding
known-as-travel-day-encounters =
    { $brackets ->
        [no] random encounter, wandering monster, night encounter, encounter chance, surprise, reaction, flee
       *[yes] random encounter, wandering monster, night encounter, encounter chance
    }
known-as-travel-day-hazards = disaster, obstacle, mishap, danger
known-as-travel-day-dusk = camp, making camp, end of the day, nightfall
known-as-travel-day-wrong-turns = veer, circle, double back, off course, fail navigation, navigation fails
known-as-travel-day-lost = find the way, find our way again, find the way back, unlost
known-as-travel-day-pace =
    speed, travel speed, travel pace, movement rate, how far, how fast, road, miles a day, distance a day
known-as-travel-day-hungry =
    food, rations, stores, supplies, forage, fish, salvage, hunt, hunger, hungry, starve, starvation, out of food, run
    out of food, quartermaster
known-as-travel-day-resting = rest day, long rest, sleep
known-as-travel-day-pressing-on = night travel, travel by night, push on, fatigue, exhaustion, forced march
known-as-distance-brackets-ladder =
    { bracket-horizon }, { bracket-distant }, { bracket-closing }, { bracket-within-range }, brackets, range, how far
    away
known-as-distance-brackets-start = encounter distance, starting distance, sight, visibility, darkness
known-as-distance-brackets-spot =
    perception, passive perception, spot, notice, see, lookout, keep watch, stealth, sneak, hide
known-as-distance-brackets-kind = identify, mistaken
known-as-distance-brackets-seeming = insight, disguise, intent
known-as-distance-brackets-stances = approach, halt, disengage, reaction
known-as-distance-brackets-movement =
    movement, athletics, strength, sailing, piloting, helm, group, group athletics, group strength, run, run away, flee,
    escape, retreat, evasion, pursuit, keep up
known-as-distance-brackets-end = standoff, surprise, ambush, combat, initiative
known-as-distance-brackets-second-look = retry, try again, reroll
known-as-distance-brackets-harder = modifier, penalty, difficulty, advantage, disadvantage
known-as-chases-laggards = split, split up, left behind
known-as-chases-odds = chance of escape, chance to escape, escape odds
